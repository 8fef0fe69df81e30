import { fetchGrants, orgUrn, userUrn, type WireGrant } from '../../shared/api/grants';
import { listUsers, type WireUser } from '../../shared/api/users';
import type { Client } from '../../shared/client/client';
import { visible } from '../../shared/ui/text';

export interface Person extends WireUser {
  principal: string;
  /** Known only for members. */
  grant: WireGrant | undefined;
}

export function nameOf({ first_name, last_name, email }: WireUser): string {
  return visible(`${first_name} ${last_name}`.trim() || email);
}

export function wayOf({ auth_method, has_codes }: WireUser): 'PASSWORD' | 'withCodes' | 'SSO' {
  return auth_method === 'PASSWORD' && has_codes ? 'withCodes' : auth_method;
}

export async function loadPeople(client: Client, org: string, signal: AbortSignal): Promise<Person[]> {
  const { users } = await client.call(listUsers, {}, signal);
  const people = users.map((user) => ({ ...user, principal: userUrn(org, user.login_id) }));
  const body = people
    .filter(({ kind }) => kind === 'MEMBER')
    .map(({ principal }) => ({ principal, org_ref: orgUrn(org) }));
  const { results } = await client.call(fetchGrants, { body }, signal);
  const grants = new Map(results.map((grant) => [grant.principal, grant]));
  return people.map((person) => ({ ...person, grant: grants.get(person.principal) }));
}
