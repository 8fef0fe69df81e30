/** What a person or a key is given: roles in its home tenant, and access profiles for anywhere else. */
import { declareCall } from './call';
import type { Stamps, WireRole } from './roles';

const here = { scope: 'tenant', home: 'merlon' } as const;
const reads = { ...here, access: 'read', method: 'GET', permission: 'merlon.users:READ' } as const;
const writes = { ...here, access: 'write', permission: 'merlon.users:UPDATE' } as const;
const GRANTS = '/access/v2/orgs/{org}/grants';
const GRANT = `${GRANTS}/{principalUrn}`;

export const MAX_PROFILES = 50;

/** After an org key, it means every tenant that this one manages, now or later, but not this one itself. */
export const CHILDREN = ':CHILDREN';
export const ORG_PREFIX = 'psc:org:';

export function orgUrn(place: string): string {
  return ORG_PREFIX + place;
}

/** An org key, with `CHILDREN` if the URN has it. */
export function placeOf(urn: string): string {
  return urn.slice(ORG_PREFIX.length);
}

export function orgOf(place: string): string {
  return place.endsWith(CHILDREN) ? place.slice(0, -CHILDREN.length) : place;
}

export function userUrn(org: string, loginId: number): string {
  return `psc:user:${org}:${loginId}`;
}

export interface ProfileTerms {
  profile_uuid?: string | null;
  orgs: { allow: string[] };
  roles: string[];
  /** The vendor writes 0 for no end. */
  conditions?: { expiration?: string | 0 | null; disabled?: boolean } | null;
}

export interface WireProfile extends ProfileTerms {
  profile_uuid: string;
  can_manage: boolean;
  /** How many of its tenants are left out, because the caller has no access to them. */
  hidden_orgs: number;
}

export interface GrantTerms {
  /** They hold in the home tenant, with no end. */
  roles?: string[] | null;
  profiles?: ProfileTerms[] | null;
  /** If given, a change is refused when someone else's came first. */
  version?: number | null;
}

export interface WireGrant extends Stamps {
  principal: string;
  principal_name: string;
  org_ref: string;
  roles: string[];
  profiles: WireProfile[];
  /** The names of the roles that it mentions, by URN. */
  role_names: Record<string, string>;
  version: number;
  can_manage: boolean;
}

interface OfGrant {
  params: { principalUrn: string };
}

interface OfProfile {
  params: { principalUrn: string; profileUuid: string };
}

/** Principals with no grant are left out. */
export const fetchGrants = declareCall<{
  body: { principal: string; org_ref: string }[];
  answer: { results: WireGrant[] };
}>({ ...reads, method: 'POST', path: '/access/v2/grants/_fetch' });

export const getGrant = declareCall<OfGrant & { answer: WireGrant }>({ ...reads, path: GRANT });

export const addGrant = declareCall<{ body: GrantTerms & { principal: string }; answer: WireGrant }>({
  ...writes,
  method: 'POST',
  path: GRANTS,
});

export const updateGrant = declareCall<OfGrant & { body: GrantTerms; answer: WireGrant }>({
  ...writes,
  method: 'PUT',
  path: GRANT,
});

export const deleteGrant = declareCall<OfGrant & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: GRANT,
});

export const addProfile = declareCall<OfGrant & { body: ProfileTerms; answer: WireProfile }>({
  ...writes,
  method: 'POST',
  path: `${GRANT}/profiles`,
});

/** `version` is the grant's. */
export const updateProfile = declareCall<
  OfProfile & { body: ProfileTerms & Pick<GrantTerms, 'version'>; answer: WireProfile }
>({
  ...writes,
  method: 'PUT',
  path: `${GRANT}/profiles/{profileUuid}`,
});

export const deleteProfile = declareCall<OfProfile & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${GRANT}/profiles/{profileUuid}`,
});

export type PrincipalType = 'USER' | 'API_KEY';

/** The roles that the caller may give, by org key and `<key>:CHILDREN`. `userId` is the caller's, or `me`. */
export const getPermittedRoles = declareCall<{
  params: { userId: number | 'me' };
  query: { type?: PrincipalType };
  answer: { results: Record<string, WireRole[]> };
}>({ ...reads, permission: undefined, path: '/access/v3/orgs/{org}/users/{userId}/roles/permitted' });

/** `orgKeys` is separated by commas. Tenants that the caller lacks are left out. */
export const translateOrgs = declareCall<{
  query: { orgKeys?: string };
  answer: { organizations: { orgKey: string; orgId: number; orgName: string }[] };
}>({ ...reads, permission: undefined, path: '/appservices/v5/orgs/translate' });
