import { callId, type Call } from '../../shared/api/call';
import type { Core } from '../core';
import { ApiError, causeOf } from '../errors';
import type { Passage } from './admit';
import { contractOf } from './contracts/all';

/** Being asked for a second step is no failure, and strangers must not be able to fill the trail. */
const UNRECORDED = ['CODE_REQUIRED', 'TOO_MANY_ATTEMPTS'];

/** A change to a person's own account is filed under their home tenant. */
function orgOf(call: Call, { tenant, note, caller }: Passage): string | undefined {
  if (note.org !== undefined) return note.org ?? undefined;
  if (call.scope === 'tenant') return tenant?.key;
  return caller?.kind === 'session' ? caller.user.homeOrg : undefined;
}

/** A key that is tried from the wrong address may have leaked, so even a read is recorded, a few times over. */
async function auditStrayKey(core: Core, { caller, ip, path }: Passage, failure: ApiError): Promise<void> {
  if (caller?.kind !== 'key' || !core.throttle.allows(`stray ${caller.id}`, 5)) return;
  const description = `Not done (${failure.message}): Used the API key "${caller.name}" (${caller.key.id})`;
  await core.auditTrail.record(caller.key.homeOrg, {
    actor: caller.name,
    actor_ip: ip,
    description,
    request_url: path,
    flagged: true,
  });
}

/** Records a request that changed something or, with `failure`, that tried to. */
export async function audit(core: Core, call: Call, passage: Passage, failure?: unknown): Promise<void> {
  if (failure instanceof ApiError && failure.code === 'ADDRESS_NOT_ALLOWED')
    return auditStrayKey(core, passage, failure);
  const { caller, exchange, note } = passage;
  const contract = contractOf(callId(call));
  const actor = note.actor ?? caller?.name;
  const isUnrecorded = failure instanceof ApiError && UNRECORDED.includes(failure.code);
  if (!contract.audit || isUnrecorded || (!actor && !exchange)) return;
  const emulation = call.scope === 'tenant' && caller?.kind === 'session' ? caller.pass.emulation : undefined;
  const preview = emulation ? ` (while previewing "${core.roles.book.nameOf(emulation.urn)}")` : '';
  const action = (note.words ?? (exchange ? contract.audit(exchange) : callId(call))) + preview;
  await core.auditTrail.record(orgOf(call, passage), {
    actor: actor ?? 'Anonymous',
    actor_ip: passage.ip,
    description: failure ? `Not done (${causeOf(failure)}): ${action}` : action,
    request_url: passage.path,
    flagged: failure !== undefined,
    verbose: contract.isVerbose && !failure,
  });
}
