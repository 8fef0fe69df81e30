/** Roles, the subroles they are built from, and previewing the console as one. */
import { declareCall, type Call } from './call';
import type { Permission, Role } from './permissions';

export const MAX_ROLE_NAME_LENGTH = 60;
export const MAX_ROLE_DESCRIPTION_LENGTH = 500;

const reads = {
  method: 'GET',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'merlon.roles:READ',
} as const;
const tenantWrites = {
  access: 'write',
  scope: 'tenant',
  home: 'merlon',
  permission: 'merlon.roles:UPDATE',
} as const;
const serverWrites = { access: 'write', scope: 'server', home: 'merlon' } as const;
const ROLE = '/access/v2/roles/{roleUrn}';

export function builtInUrn(role: Role): string {
  return `psc:role::${role.toUpperCase()}`;
}

export interface Stamps {
  created_by: string;
  updated_by: string;
  create_time: string;
  update_time: string;
}

export interface WireRole extends Partial<Stamps> {
  urn: string;
  /** `psc:org:<key>`, or null for a role that every tenant has. */
  scoped: string | null;
  name: string;
  desc: string;
  disabled: boolean;
  capabilities: ('built-in' | 'subrole')[];
  version: number;
  /** What it comes to, after its subroles, overrides and denials. */
  permissions: Permission[];
  /** The people and keys that have it, among the tenants that the caller may know of. */
  holder_count?: number;
  can_manage: boolean;
}

/** What a role says of permissions itself. A denial wins over each of its subroles. */
export interface OwnPermissions {
  allow: Permission[];
  deny: Permission[];
}

export interface SubroleLink {
  child_urn: string;
  disabled: boolean;
}

/** Withholds part of one subrole from one role. Version 0 means that there is none yet. */
export interface Override {
  urn: string;
  child_urn: string;
  withheld: Permission[];
  version: number;
}

export interface RoleDetails {
  name: string;
  desc: string;
  disabled: boolean;
}

export interface NewRole extends RoleDetails {
  permissions?: OwnPermissions;
  subroles?: SubroleLink[];
}

/** A change that names a version is refused if someone else's came first. */
interface Versioned {
  version?: number;
}

interface OfRole {
  params: { roleUrn: string };
}

interface OfOverride {
  params: { roleUrn: string; childUrn: string };
}

export interface RoleCalls {
  list: Call<{ answer: { results: WireRole[] } }>;
  add: Call<{ body: NewRole; answer: WireRole }>;
  update: Call<OfRole & { body: RoleDetails & Versioned; answer: WireRole }>;
  /** 409 `ROLE_IN_USE` while anyone has it. */
  remove: Call<OfRole & { answer: undefined }>;
  getOwn: Call<OfRole & { answer: OwnPermissions & { version: number } }>;
  setOwn: Call<OfRole & { body: OwnPermissions & Versioned; answer: WireRole }>;
  getEffective: Call<OfRole & { answer: { permissions: Permission[] } }>;
}

function roleCalls(place: string, writes: typeof tenantWrites | typeof serverWrites): RoleCalls {
  const all = `/access/v2${place}/roles`;
  const one = `${all}/{roleUrn}`;
  return {
    list: { ...reads, path: all },
    add: { ...writes, method: 'POST', path: all },
    update: { ...writes, method: 'PUT', path: one },
    remove: { ...writes, method: 'DELETE', path: one },
    getOwn: { ...reads, path: `${one}/permissions/list` },
    setOwn: { ...writes, method: 'POST', path: `${one}/permissions/list` },
    getEffective: { ...reads, path: `/access/v2/caches${place}/roles/{roleUrn}/permissions` },
  };
}

/** Every tenant reads these, and only the operator changes them. Subroles are changed through them too. */
export const GLOBAL_ROLES = /* @__PURE__ */ roleCalls('', serverWrites);
export const TENANT_ROLES = /* @__PURE__ */ roleCalls('/orgs/{org}', tenantWrites);

export const listSubroles = declareCall<{ answer: { results: WireRole[] } }>({
  ...reads,
  path: '/access/v2/subroles',
});

export const addSubrole = declareCall<{ body: NewRole; answer: WireRole }>({
  ...serverWrites,
  method: 'POST',
  path: '/access/v2/subroles',
});

export const getSubroleLinks = declareCall<OfRole & { answer: { results: SubroleLink[]; version: number } }>({
  ...reads,
  path: `${ROLE}/subroles/list`,
});

export const setSubroleLinks = declareCall<
  OfRole & { body: { subroles: SubroleLink[] } & Versioned; answer: WireRole }
>({ ...tenantWrites, method: 'POST', path: `${ROLE}/subroles/list` });

export const getOverride = declareCall<OfOverride & { answer: Override }>({
  ...reads,
  path: `${ROLE}/overrides/{childUrn}`,
});

type OverrideChange = OfOverride & { body: Pick<Override, 'withheld'> & Versioned; answer: Override };

export const addRoleOverride = declareCall<OverrideChange>({
  ...tenantWrites,
  method: 'POST',
  path: `${ROLE}/overrides/{childUrn}`,
});

export const updateRoleOverride = declareCall<OverrideChange>({
  ...tenantWrites,
  method: 'PUT',
  path: `${ROLE}/overrides/{childUrn}`,
});

/** Every permission that this server knows. */
export const listPermissions = declareCall<{ answer: { permissions: Permission[] } }>({
  ...reads,
  path: '/access/v2/permissions',
});

/** Anyone may ask for their own. Other people's need `merlon.users:READ`. */
export const getUserPermissions = declareCall<{
  params: { userId: number };
  query: { targetOrgKey?: string };
  answer: { permissions: Permission[] };
}>({ ...reads, permission: undefined, path: '/access/v2/orgs/{org}/users/{userId}/permissions' });

/** Until it is ended, the session holds only what both the person and the role do. */
export const startEmulation = declareCall<{ body: { role_urn: string }; answer: undefined }>({
  ...reads,
  access: 'write',
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/emulation',
});

export const endEmulation = declareCall<{ answer: undefined }>({
  access: 'write',
  scope: 'self',
  home: 'merlon',
  method: 'DELETE',
  path: '/merlon/v1/emulation',
});
