/** May they? */
import { ALL_CALLS } from '../../shared/api/all-calls';
import { callId, type Call } from '../../shared/api/call';
import { refusalOf, type Rights } from '../../shared/api/rights';
import { getContext, getFeatureFlags } from '../../shared/api/tenants';
import { WIDGET_CALLS } from '../../shared/api/widget-calls.generated';
import { extensionCalls } from '../../shared/hashes/calls';
import { ApiError } from '../errors';
import type { Caller } from './callers';
import { contractOf } from './contracts/all';
import type { EmbedClaims } from './embed-tokens';

/** What every widget's frame asks, whichever widget it is. */
const FRAME_CALLS = [getContext, getFeatureFlags].map(callId);

const ACTIONS = new Map(ALL_CALLS.filter(({ action }) => action).map((call) => [callId(call), call.action]));
const EXTENSION_CALLS = extensionCalls().map(callId);

export function needsOperator(): ApiError {
  return new ApiError(403, 'NEEDS_OPERATOR', 'Only the server’s operator may do this.');
}

function callsOf({ widgets, device_ids, actions = [] }: EmbedClaims): string[] {
  const isNamed = (id: string): boolean =>
    !ACTIONS.has(id) || actions.some((name) => name === ACTIONS.get(id));
  const ids = [...FRAME_CALLS, ...widgets.flatMap((widget) => WIDGET_CALLS[widget] ?? [])].filter(isNamed);
  return device_ids ? ids.filter((id) => contractOf(id).confine) : ids;
}

export function rightsIn(caller: Caller, org: string): Rights | undefined {
  const permissions = caller.holdings(org);
  if (!permissions) return undefined;
  if (caller.kind === 'embed') {
    const { access, actions = [] } = caller.claims;
    return { permissions, access, actions, calls: callsOf(caller.claims) };
  }
  const personal = caller.kind === 'key' && caller.key.personal;
  return personal
    ? { permissions, access: personal.access, calls: EXTENSION_CALLS }
    : { permissions, access: 'write' };
}

export function checkRights(rights: Rights, call: Call, body?: unknown): void {
  const refusal = refusalOf(rights, call, body);
  if (!refusal) return;
  if (refusal.code === 'MISSING_PERMISSION') {
    throw new ApiError(403, refusal.code, `Your role lacks the permission ${refusal.permission}.`);
  }
  if (refusal.code === 'READ_ONLY_TOKEN')
    throw new ApiError(403, refusal.code, 'This token or key may only read.');
  throw outsideToken();
}

function outsideToken(): ApiError {
  return new ApiError(
    403,
    'WIDGET_NOT_LISTED',
    'This call is beyond the widgets, actions and devices that the token or key is for.',
  );
}

/** The checks for every scope that involve no particular tenant. */
export function checkScope(call: Call, caller: Caller, loginId: string | undefined): void {
  if (call.scope !== 'tenant' && caller.kind === 'embed') throw outsideToken();
  if (caller.kind === 'key' && caller.key.personal && !EXTENSION_CALLS.includes(callId(call)))
    throw outsideToken();
  if (call.scope === 'server' && !caller.isOperator) throw needsOperator();
  if (call.scope !== 'self' && loginId === undefined) return;
  if (caller.kind !== 'session' || (loginId !== undefined && loginId !== String(caller.user.id))) {
    throw new ApiError(
      403,
      'NOT_YOUR_ACCOUNT',
      'Only a signed-in person may do this, for their own account.',
    );
  }
}
