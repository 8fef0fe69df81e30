/** Putting out those whose home is another tenant. */
import type { Core } from '../../core';
import type { Grant, Holder } from './holders';
import { stamped } from './stamps';

function namesTenant({ grant }: Holder, org: string): boolean {
  return grant?.profiles.some(({ places }) => places.includes(org)) ?? false;
}

/** A profile that named only this tenant goes altogether. */
export function grantWithout({ grant }: Holder, org: string, by: string): Grant | undefined {
  if (!grant) return undefined;
  const profiles = grant.profiles
    .map((profile) => ({ ...profile, places: profile.places.filter((place) => place !== org) }))
    .filter(({ places }) => places.length > 0);
  return { ...grant, profiles, ...stamped(by, grant) };
}

/** When an MSSP stops managing a tenant, its people and keys must lose it, even where a profile names it. */
export async function putOutAll(
  { users, apiKeys }: Core,
  org: string,
  home: string,
  by: string,
): Promise<void> {
  const isIn = (holder: Holder): boolean => namesTenant(holder, org);
  await Promise.all([
    ...users
      .at(home)
      .filter(isIn)
      .map((user) => users.update(user, { grant: grantWithout(user, org, by) })),
    ...apiKeys
      .at(home)
      .filter(isIn)
      .map((key) => apiKeys.update(key, { grant: grantWithout(key, org, by) })),
  ]);
}
