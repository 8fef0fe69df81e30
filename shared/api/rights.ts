import { callId, type Call, type NamedAction, type Shape } from './call';
import type { Permission } from './permissions';

export type TenantKind = 'linked' | 'local' | 'demo';

/** What one caller may do in one tenant. */
export interface Rights {
  permissions: readonly Permission[];
  access: 'read' | 'write';
  /** Set for embed tokens: the only calls allowed, by id. */
  calls?: readonly string[];
  /** Set for embed tokens: the actions that they name. */
  actions?: readonly NamedAction[];
}

export type Refusal =
  | { code: 'WIDGET_NOT_LISTED' }
  | { code: 'READ_ONLY_TOKEN' }
  | { code: 'MISSING_PERMISSION'; permission: Permission };

/** The gateway and the interface both ask this, so that buttons and the server cannot disagree. */
export function refusalOf<S extends Shape>(
  rights: Rights,
  call: Call<S>,
  body?: S['body'],
): Refusal | undefined {
  if (rights.calls && !rights.calls.includes(callId(call))) return { code: 'WIDGET_NOT_LISTED' };
  if (call.access === 'write' && rights.access === 'read') return { code: 'READ_ONLY_TOKEN' };
  const action = body === undefined ? undefined : call.bodyAction?.(body);
  if (action && rights.actions && !rights.actions.includes(action)) return { code: 'WIDGET_NOT_LISTED' };
  const forBody = body === undefined ? [] : (call.bodyPermissions?.(body) ?? []);
  const needed = call.permission ? [call.permission, ...forBody] : forBody;
  const permission = needed.find((name) => !rights.permissions.includes(name));
  return permission && { code: 'MISSING_PERMISSION', permission };
}
