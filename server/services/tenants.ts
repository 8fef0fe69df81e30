import { ORG_KEY_FORM } from '../../shared/api/links';
import { FEATURES, type Feature } from '../../shared/api/permissions';
import type { TenantKind } from '../../shared/api/rights';
import { ApiError, invalid } from '../errors';
import type { Records } from '../store/records';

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
  /** Absent where it is not known, and then nothing is held back. */
  features?: Feature[];
  link?: VendorLink;
  /** The vendor's organisations whose records have been imported into it. */
  vendorOrgs?: string[];
}

const FIRST_ORG_ID = 1001;

export function featuresOf(tenant: Tenant): readonly Feature[] {
  return tenant.features ?? FEATURES;
}

function checkOrgKey(key: string): void {
  if (!ORG_KEY_FORM.test(key)) {
    throw invalid(`"${key}" is not an org key. Use up to 64 letters, digits, dashes and underscores.`, 'org');
  }
}

export class Tenants {
  constructor(private readonly records: Records<Tenant>) {}

  get(key: string): Tenant | undefined {
    const tenant = this.records.get(key);
    return tenant?.isUnlinked ? undefined : tenant;
  }

  byId(id: number): Tenant | undefined {
    return this.records.all().find((tenant) => tenant.id === id && !tenant.isUnlinked);
  }

  all(): Tenant[] {
    return this.records
      .all()
      .filter(({ isUnlinked }) => !isUnlinked)
      .sort((a, b) => a.id - b.id);
  }

  customersOf(key: string): Tenant[] {
    return this.all().filter(({ parentKey }) => parentKey === key);
  }

  async unlink({ key, id, name }: Tenant): Promise<void> {
    await this.records.put(key, { key, id, name, kind: 'linked', isUnlinked: true });
  }

  /** A key is either linked or held here, never both. */
  checkKind(key: string, linked: boolean): void {
    checkOrgKey(key);
    const kind = this.records.get(key)?.kind;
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
    return this.records.put(tenant.key, { ...tenant, id });
  }
}
