/** The roles that exist, and what each comes to. */
import { ROLE_NAMES, ROLES, type Permission, type Role } from '../../../shared/api/permissions';
import { builtInUrn, type OwnPermissions } from '../../../shared/api/roles';
import { isJapanese } from '../../../shared/translations/locale';
import type { Records } from '../../store/records';
import type { Stamp } from './stamps';

export interface Inclusion {
  urn: string;
  isDisabled: boolean;
  override?: { withheld: Permission[]; version: number };
}

export interface StoredRole extends OwnPermissions {
  urn: string;
  name: string;
  description: string;
  /** Absent on a role that every tenant has. */
  org?: string;
  kind: 'built-in' | 'custom' | 'subrole';
  isDisabled: boolean;
  /** Subroles and built-in roles, which include nothing themselves, so there can be no cycle. */
  includes: Inclusion[];
  stamp?: Stamp;
}

const BUILT_IN_WORDS: Record<Role, [name: string, japanese: string, description: string]> = {
  viewer: ['Viewer', '閲覧者', 'Searches and reads, and changes nothing.'],
  analyst: ['Analyst', 'アナリスト', 'Works alerts and responds to threats.'],
  admin: ['Administrator', '管理者', 'Everything in the tenant, with its people, roles and keys.'],
};

const BUILT_IN = ROLE_NAMES.map((role): StoredRole => {
  const [name, , description] = BUILT_IN_WORDS[role];
  const own = { allow: [...ROLES[role]], deny: [], includes: [] };
  return { urn: builtInUrn(role), name, description, kind: 'built-in', isDisabled: false, ...own };
});

const JAPANESE_NAMES = new Map(ROLE_NAMES.map((role) => [builtInUrn(role), BUILT_IN_WORDS[role][1]]));

/** The roles at one moment. It never changes, so that a change can be tried on a copy first. */
export class RoleBook {
  private readonly byUrn: Map<string, StoredRole>;
  private readonly worked = new Map<string, Permission[]>();

  constructor(stored: StoredRole[]) {
    this.byUrn = new Map([...BUILT_IN, ...stored].map((role) => [role.urn, role]));
  }

  get(urn: string): StoredRole | undefined {
    return this.byUrn.get(urn);
  }

  all(): StoredRole[] {
    return [...this.byUrn.values()];
  }

  /** Those that the people and keys of a tenant can be given. */
  offeredIn(org: string): StoredRole[] {
    return this.all().filter((role) => role.kind !== 'subrole' && (role.org ?? org) === org);
  }

  /** Only a built-in role's name follows the locale. The audit trail keeps the English. */
  nameOf(urn: string, locale = 'en'): string {
    return (isJapanese(locale) ? JAPANESE_NAMES.get(urn) : undefined) ?? this.get(urn)?.name ?? urn;
  }

  with(role: StoredRole): RoleBook {
    return new RoleBook([...this.all(), role]);
  }

  /** What the role gives while it is turned on. */
  permissionsOf(urn: string): Permission[] {
    const role = this.get(urn);
    if (!role) return [];
    const permissions = this.worked.get(urn) ?? this.workOut(role);
    this.worked.set(urn, permissions);
    return permissions;
  }

  private workOut({ allow, deny, includes }: StoredRole): Permission[] {
    const included = includes.flatMap(({ urn, isDisabled, override }) => {
      if (isDisabled || this.get(urn)?.isDisabled) return [];
      return this.permissionsOf(urn).filter((name) => !override?.withheld.includes(name));
    });
    const given = new Set([...allow, ...included]);
    return ROLES.admin.filter((name) => given.has(name) && !deny.includes(name));
  }
}

export class Roles {
  book: RoleBook;

  constructor(private readonly records: Records<StoredRole>) {
    this.book = new RoleBook(records.all());
  }

  save(role: StoredRole): Promise<unknown> {
    return this.following(this.records.put(role.urn, role));
  }

  remove(urn: string): Promise<unknown> {
    return this.following(this.records.remove(urn));
  }

  /** Memory has changed by now, and changes back if the write fails. */
  private following(write: Promise<unknown>): Promise<unknown> {
    const reread = (): void => void (this.book = new RoleBook(this.records.all()));
    reread();
    return write.finally(reread);
  }
}
