/** An access profile as a form holds it. */
import { orgUrn, placeOf, type ProfileTerms } from '../../api/grants';
import { isoTime } from '../../time/relative';
import { instantOf, wallClock } from '../../time/zone';

export interface ProfileDraft {
  id?: string | null;
  roles: string[];
  places: string[];
  /** A wall-clock time to the minute, or empty. */
  until: string;
  /** The stored end, which stands exactly as it is unless `until` is edited. */
  stored?: { until: string; expiration: string };
  isDisabled: boolean;
}

export function homeDraft(org: string, roles: string[] = []): ProfileDraft {
  return { roles, places: [org], until: '', isDisabled: false };
}

export function draftOf(
  { profile_uuid: id, roles, orgs, conditions }: ProfileTerms,
  zone: string,
): ProfileDraft {
  const expiration = conditions?.expiration;
  const stored = expiration
    ? { expiration, until: wallClock(Date.parse(expiration), zone).slice(0, 16) }
    : undefined;
  return {
    id,
    roles,
    places: orgs.allow.map(placeOf),
    until: stored?.until ?? '',
    stored,
    isDisabled: conditions?.disabled ?? false,
  };
}

export function hasUsableEnd({ until, stored }: ProfileDraft, zone: string, now: number): boolean {
  return until === '' || until === stored?.until || instantOf(until, zone) > now;
}

export function termsOf(
  { id, roles, places, until, stored, isDisabled }: ProfileDraft,
  zone: string,
): ProfileTerms {
  const expiration =
    until === '' ? 0 : until === stored?.until ? stored.expiration : isoTime(instantOf(until, zone));
  return {
    profile_uuid: id,
    roles,
    orgs: { allow: places.map(orgUrn) },
    conditions: { expiration, disabled: isDisabled },
  };
}

/** One role, in the home tenant alone and with no conditions, needs no profile. */
export function plainRoleOf(
  { roles, places, until, isDisabled }: ProfileDraft,
  org: string,
): string | undefined {
  return roles.length === 1 && places.join() === org && !until && !isDisabled ? roles[0] : undefined;
}
