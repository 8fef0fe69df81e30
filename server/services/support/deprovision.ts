/** A tenant is deprovisioned after a wait, during which it works as before and the request can be cancelled. */
import type { Execution } from '../../../shared/api/entitlements';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { causeOf, invalid } from '../../errors';
import { executionShelf, executionsOf, keep } from '../entitlements/executions';
import type { Tenant } from '../tenants';
import { erase } from './erase';
import { refusal } from './subject';

export function isBuiltIn({ kind, sample }: Tenant): boolean {
  return kind === 'demo' && !sample;
}

export async function askToDeprovision(
  { tenants }: Core,
  tenant: Tenant,
  id: string,
  { grace_days, confirm_key }: { grace_days: number; confirm_key: string },
): Promise<Partial<Execution>> {
  const { key, name } = tenant;
  if (confirm_key !== key) throw invalid(`Type ${key} to confirm.`, 'confirm_key');
  if (tenant.deprovisioning)
    throw refusal('ALREADY_DEPROVISIONING', `${name} is already being deprovisioned.`);
  if (tenants.customersOf(key).length > 0)
    throw refusal('MANAGES_OTHERS', `${name} still manages other tenants.`);
  if (isBuiltIn(tenant))
    throw refusal('PART_OF_DEMO', `${name} is part of the built-in demo, which stays whole.`);
  await tenants.save({ ...tenant, deprovisioning: id });
  return {
    status: grace_days > 0 ? 'WAIT' : 'IN_PROGRESS',
    due_time: isoTime(Date.now() + grace_days * DAY),
  };
}

export async function cancelDeprovisioning(core: Core, { key, name }: Tenant): Promise<void> {
  const executions = await executionShelf(core);
  const tenant = core.tenants.get(key);
  if (!tenant?.deprovisioning)
    throw refusal('DEREGISTRATION_NOTFOUND', `${name} is not waiting to be deprovisioned.`);
  // A crash may have come between marking the tenant and recording the request.
  const waiting = executions.get(tenant.deprovisioning);
  if (waiting?.status === 'IN_PROGRESS') throw refusal('TOO_LATE', `${name} is already being deleted.`);
  await Promise.all([
    waiting && executions.put(waiting.id, { ...waiting, status: 'CANCELLED' }),
    core.tenants.save({ ...tenant, deprovisioning: undefined }),
  ]);
}

async function carryOut(core: Core, id: string, now: number): Promise<void> {
  const executions = await executionShelf(core);
  // Read again, with nothing awaited before its change, so that a cancellation is never overtaken.
  const execution = executions.get(id);
  if (!execution || !['WAIT', 'IN_PROGRESS'].includes(execution.status)) return;
  if (Date.parse(execution.due_time ?? '') > now) return;
  const { org_key, org_name, requested_by } = execution;
  const tenant = core.tenants.get(org_key);
  // It was cancelled before the request had been recorded.
  if (tenant && tenant.deprovisioning !== id)
    return void (await keep(core, { ...execution, status: 'CANCELLED' }));
  await executions.put(id, { ...execution, status: 'IN_PROGRESS' });
  await erase(core, org_key);
  await core.auditTrail.record(undefined, {
    actor: requested_by,
    actor_ip: '',
    description: `Deprovisioned ${org_name} (${org_key}), and deleted its data`,
    request_url: '',
    flagged: false,
  });
  await keep(core, { ...execution, status: 'SUCCEEDED' });
}

const passes = new WeakMap<Core, Promise<void>>();

/** Passes take turns. One that fails or is cut off leaves its request in progress, and the next one finishes it. */
export function deprovisionDue(core: Core): Promise<void> {
  const complain = (error: unknown): void => core.log(`A deprovisioning failed: ${causeOf(error)}`);
  const pass = (passes.get(core) ?? Promise.resolve())
    .then(async () => {
      for (const { id } of await executionsOf(core, undefined, 'deprovision'))
        await carryOut(core, id, Date.now()).catch(complain);
    })
    .catch(complain);
  passes.set(core, pass);
  return pass;
}
