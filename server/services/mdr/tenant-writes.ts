/** Changes that are the customer's to see. They go to the tenant by public calls before Merlon records anything. */
import { updateWorkflow, type WorkflowChange } from '../../../shared/api/alerts';
import { getJob } from '../../../shared/api/jobs';
import { poll, type Pace } from '../../../shared/client/poll';
import { isoTime, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, causeOf, notFound } from '../../errors';
import { tenantHandle } from '../../gateway/admit';
import type { Caller } from '../../gateway/callers';
import type { TenantHandle } from '../../gateway/exchange';
import { isOneOf, raw, sql } from '../../store/sql';

export const IDS_AT_ONCE = 1000;
const JOB_PACE: Pace = { delay: 500, growth: 1.5, maxDelay: 5 * SECOND, maxTries: 30 };
/** A job can be unknown for a moment after it was started. */
const JOB_FAILURES_RIDDEN_OUT = 2;

/** Who a change is made by. Without a caller, the tenant takes it as an automatic one. */
export interface Actor {
  id: string;
  name: string;
  caller?: Caller;
  ip?: string;
}

export function actorOf({ caller, ip }: { caller: Caller; ip: string }): Actor {
  return { id: caller.id, name: caller.name, caller, ip };
}

export function handleOf(core: Core, org: string, caller?: Caller): TenantHandle {
  const tenant = core.tenants.get(org);
  if (!tenant) throw notFound(`The tenant ${org}`);
  return tenantHandle(core, tenant, caller);
}

/** What to tell a person of one tenant's failure. */
export function explain({ log, mdr }: Core, error: unknown): string {
  if (error instanceof ApiError) return error.message;
  if (mdr.signal.aborted) return 'The server stopped before this finished.';
  log(`Managed detection failed: ${causeOf(error)}`);
  return 'The server failed. Its log has the cause.';
}

export function tellCustomer(core: Core, org: string, actor: Actor, description: string): Promise<void> {
  const entry = { actor: actor.name, actor_ip: actor.ip ?? '', request_url: '', flagged: false };
  return core.auditTrail.record(org, { ...entry, description });
}

async function awaitJob(core: Core, tenant: TenantHandle, jobId: string): Promise<void> {
  let failures = 0;
  async function ask(): Promise<true | undefined> {
    const job = await tenant.call(getJob, { params: { jobId } }).catch((error: unknown) => {
      if (++failures > JOB_FAILURES_RIDDEN_OUT) throw error;
    });
    if (job?.status === 'FAILED')
      throw new ApiError(
        502,
        'UPSTREAM_ERROR',
        `The vendor’s job failed. ${job.progress?.message ?? ''}`.trim(),
      );
    return job?.status === 'COMPLETED' || undefined;
  }
  if (!(await poll(ask, JOB_PACE, core.mdr.signal)))
    throw new ApiError(504, 'UPSTREAM_TIMEOUT', 'The vendor took the change, but has not finished it.');
}

/** The mirror's next version of each alert replaces this, so the vendor has the last word. */
async function copyToMirror(core: Core, org: string, ids: string[], change: WorkflowChange): Promise<void> {
  const { status, closure_reason, determination } = change;
  await core.database.write((transaction) =>
    transaction.run(sql`UPDATE alerts SET workflow_status = coalesce(${status}, workflow_status),
        workflow_closure_reason = coalesce(${closure_reason}, workflow_closure_reason),
        determination_value = coalesce(${determination}, determination_value)
      WHERE org_key = ${org} AND ${isOneOf(raw('id'), ids)}`),
  );
  core.mirror.wakeSoon(org);
}

interface Writing {
  org: string;
  /** At most `IDS_AT_ONCE`. */
  alerts: { id: string; backend_timestamp: number }[];
  change: WorkflowChange;
  actor: Actor;
  /** Leaves alone what the customer has begun to work on since the mirror last looked. */
  onlyIfOpen?: boolean;
}

export async function writeToTenant(core: Core, writing: Writing): Promise<void> {
  const { org, alerts, change, actor, onlyIfOpen } = writing;
  const tenant = handleOf(core, org, actor.caller);
  const ids = alerts.map(({ id }) => id);
  const times = alerts.map(({ backend_timestamp }) => backend_timestamp);
  // Without a range, the vendor looks only at recent alerts.
  const time_range = {
    start: isoTime(Math.min(...times) - SECOND),
    end: isoTime(Math.max(...times) + SECOND),
  };
  const criteria = { id: ids, ...(onlyIfOpen && { workflow_status: ['OPEN'] }) };
  const summary = [change.status, change.determination].filter(Boolean).join(', ');
  // The vendor files a change under the shared key. Only a note can say who made it.
  const note =
    change.note || (tenant.kind === 'linked' ? `Managed detection set this to ${summary}.` : undefined);
  const answer = await tenant.call(updateWorkflow, { body: { ...change, note, criteria, time_range } });
  if (tenant.kind === 'linked') {
    const jobId: unknown = (answer as Partial<typeof answer> | undefined)?.request_id;
    if (typeof jobId !== 'string' && typeof jobId !== 'number')
      throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor’s answer names no job.');
    await awaitJob(core, tenant, String(jobId));
    await copyToMirror(core, org, ids, change);
  }
  await tellCustomer(core, org, actor, `Managed detection set alerts to ${summary}: ${ids.join(', ')}`);
}
