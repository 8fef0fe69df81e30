import { ORG_KEY_FORM } from '../../shared/api/links';
import type { Feature } from '../../shared/api/permissions';
import type { TenantKind } from '../../shared/api/rights';
import { ApiError, invalid } from '../errors';
import type { Records } from '../store/records';
import { entitledTo, isSwitchedOn, type Flags, type Registration } from './entitlements/terms';

export interface VendorLink {
  url: string;
  sealedKey: string;
  /** It was linked from the console, so it may not lead to a private address. */
  isPublicOnly?: boolean;
}

export interface Tenant {
  key: string;
  id: number;
  name: string;
  kind: TenantKind;
  parentKey?: string;
  /** It gave itself to its parent, and can take itself back. */
  isDelegated?: boolean;
  /** It is hidden, but keeps its key and number, so that no other tenant can inherit what was granted in it. */
  isUnlinked?: boolean;
  /** It was deprovisioned. It is hidden in the same way, and its key can never be used again. */
  isRetired?: boolean;
  /** What it came with. Absent where that is not known, and then nothing is held back. Ask `featuresOf`. */
  features?: Feature[];
  /** Once it has one, its entitlements take the place of `features`. */
  registration?: Registration;
  flags?: Flags;
  /** Never stored with it. `Tenants` adds them. */
  serverFlags?: Flags;
  domain?: string;
  /** Absent on a paid contract. */
  trial?: 'RUNNING' | 'ENDED';
  retentionDays?: number;
  /** The id of the request that will delete it. */
  deprovisioning?: string;
  /** The sample data that made it a demo tenant, and the time that the records are relative to. */
  sample?: { id: string; now: number; isDone: boolean };
  withheldKits?: string[];
  link?: VendorLink;
  /** The vendor's organisations whose records have been imported into it. */
  vendorOrgs?: string[];
}

const FIRST_ORG_ID = 1001;
const SERVER = 'server';

/** What it is entitled to now, less what a flag withholds. */
export function featuresOf(tenant: Tenant): readonly Feature[] {
  return entitledTo(tenant).filter((feature) => isSwitchedOn(tenant, feature));
}

function checkOrgKey(key: string): void {
  if (!ORG_KEY_FORM.test(key)) {
    throw invalid(`"${key}" is not an org key. Use up to 64 letters, digits, dashes and underscores.`, 'org');
  }
}

export class Tenants {
  constructor(
    private readonly records: Records<Tenant>,
    private readonly flags: Records<Flags>,
  ) {}

  get serverFlags(): Flags | undefined {
    return this.flags.get(SERVER);
  }

  setServerFlags(flags: Flags): Promise<Flags> {
    return this.flags.put(SERVER, flags);
  }

  private withServerFlags(tenant: Tenant): Tenant {
    const { serverFlags } = this;
    return serverFlags ? { ...tenant, serverFlags } : tenant;
  }

  get(key: string): Tenant | undefined {
    const tenant = this.records.get(key);
    return !tenant || tenant.isUnlinked ? undefined : this.withServerFlags(tenant);
  }

  byId(id: number): Tenant | undefined {
    const found = this.records.all().find((tenant) => tenant.id === id);
    return found && this.get(found.key);
  }

  all(): Tenant[] {
    return this.records
      .all()
      .filter(({ isUnlinked }) => !isUnlinked)
      .map((tenant) => this.withServerFlags(tenant))
      .sort((a, b) => a.id - b.id);
  }

  customersOf(key: string): Tenant[] {
    return this.all().filter(({ parentKey }) => parentKey === key);
  }

  async unlink({ key, id, name }: Tenant): Promise<void> {
    await this.records.put(key, { key, id, name, kind: 'linked', isUnlinked: true });
  }

  async retire(key: string): Promise<void> {
    const tenant = this.records.get(key);
    if (!tenant) return;
    const { id, name, kind } = tenant;
    await this.records.put(key, { key, id, name, kind, isUnlinked: true, isRetired: true });
  }

  /** Keys that differ only in case could not be told apart in a list, or in a search. */
  checkIsNew(key: string, field: string): void {
    const twin = this.all().find((tenant) => tenant.key.toLowerCase() === key.toLowerCase());
    if (twin)
      throw new ApiError(409, 'DUPLICATE_NAME', `There is already a tenant ${twin.key}.`, {
        members: { field },
      });
  }

  /** A key is either linked or held here, never both. */
  checkKind(key: string, linked: boolean): void {
    checkOrgKey(key);
    const { kind, isRetired } = this.records.get(key) ?? {};
    if (isRetired) throw new ApiError(409, 'KEY_RETIRED', `${key} was deprovisioned. Use another key.`);
    if (!kind || (kind === 'linked') === linked) return;
    const action = linked ? 'be linked' : 'take imports';
    throw new ApiError(
      409,
      'WRONG_TENANT_KIND',
      `${key} is a ${kind} tenant, so it cannot ${action}. Use another key.`,
    );
  }

  save(tenant: Omit<Tenant, 'id'>): Promise<Tenant> {
    this.checkKind(tenant.key, tenant.kind === 'linked');
    const id =
      this.records.get(tenant.key)?.id ??
      Math.max(FIRST_ORG_ID, ...this.records.all().map((other) => other.id + 1));
    const saved = this.records.put(tenant.key, { ...tenant, id, serverFlags: undefined });
    return saved.then((stored) => this.withServerFlags(stored));
  }
}
