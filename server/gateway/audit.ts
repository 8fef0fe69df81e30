import { callId, type Call } from '../../shared/api/call';
import type { Core } from '../core';
import { ApiError, causeOf } from '../errors';
import type { Passage } from './admit';
import { contractOf } from './contracts/all';

/** A change to a person's own account is filed under their first tenant. */
function orgOf(call: Call, { tenant, actor, caller }: Passage): string | undefined {
  if (call.scope === 'tenant') return tenant?.key;
  return actor ? actor.org : caller?.kind === 'session' ? caller.user.grants[0]?.org : undefined;
}

/** Records a request that changed something or, with `failure`, that tried to. */
export async function audit(core: Core, call: Call, passage: Passage, failure?: unknown): Promise<void> {
  const contract = contractOf(callId(call));
  const actor = passage.actor?.name ?? passage.caller?.name;
  const isThrottled = failure instanceof ApiError && failure.code === 'TOO_MANY_ATTEMPTS';
  // Strangers must not be able to fill the trail, so theirs are kept only within the limits on attempts.
  if (!contract.audit || isThrottled || (!actor && !passage.exchange)) return;
  const action = passage.exchange ? contract.audit(passage.exchange) : callId(call);
  await core.auditTrail.record(orgOf(call, passage), {
    actor: actor ?? 'Anonymous',
    actor_ip: passage.ip,
    description: failure ? `Not done (${causeOf(failure)}): ${action}` : action,
    request_url: passage.path,
    flagged: failure !== undefined,
  });
}
