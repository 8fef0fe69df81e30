/** The roles that a tenant sees, and the calls that each is changed by. */
import {
  GLOBAL_ROLES,
  listSubroles,
  TENANT_ROLES,
  type RoleCalls,
  type WireRole,
} from '../../shared/api/roles';
import type { Client } from '../../shared/client/client';

export type Kind = 'builtIn' | 'subrole' | 'own' | 'global';

export function kindOf({ capabilities, scoped }: WireRole): Kind {
  if (capabilities.includes('built-in')) return 'builtIn';
  return capabilities.includes('subrole') ? 'subrole' : scoped ? 'own' : 'global';
}

export function callsFor({ scoped }: WireRole): RoleCalls {
  return scoped ? TENANT_ROLES : GLOBAL_ROLES;
}

export async function loadRoles(client: Client, signal: AbortSignal): Promise<WireRole[]> {
  const lists = await Promise.all(
    [GLOBAL_ROLES, TENANT_ROLES].map(({ list }) => client.call(list, {}, signal)),
  );
  return lists.flatMap(({ results }) => results);
}

/** What a role can include: the built-in roles, and the subroles. */
export async function loadParts(client: Client, signal: AbortSignal): Promise<WireRole[]> {
  const lists = await Promise.all(
    [GLOBAL_ROLES.list, listSubroles].map((call) => client.call(call, {}, signal)),
  );
  return lists.flatMap(({ results }) => results).filter((role) => kindOf(role) !== 'global');
}
