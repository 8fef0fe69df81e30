/** The record of requests. It outlives the tenants that they were about. */
import { randomUUID } from 'node:crypto';
import type { Execution } from '../../../shared/api/entitlements';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { shelf } from '../../store/shelf';
import type { Tenant } from '../tenants';

export const EXECUTIONS = 'executions';
export const executionShelf = shelf<Execution>(EXECUTIONS);

/** The newest come first. */
export async function executionsOf(
  core: Core,
  org?: string,
  operation?: Execution['operation'],
): Promise<Execution[]> {
  return (await executionShelf(core))
    .all()
    .filter((one) => (org ?? one.org_key) === one.org_key && (operation ?? one.operation) === one.operation)
    .reverse()
    .sort((a, b) => b.create_time.localeCompare(a.create_time));
}

export async function keep(core: Core, execution: Execution): Promise<Execution> {
  return (await executionShelf(core)).put(execution.id, execution);
}

/** Does a request's work, and records how it went. The work may give more for the record, such as a status. */
export async function execute(
  { core, caller }: Exchange,
  { key, name }: Tenant,
  asked: Pick<Execution, 'operation' | 'product_id' | 'retention_days'>,
  work: (id: string) => Promise<Partial<Execution> | void>,
): Promise<Execution> {
  const id = randomUUID();
  const origin = { id, org_key: key, org_name: name, requested_by: caller.name };
  const begun = { ...origin, ...asked, create_time: isoTime(Date.now()) };
  try {
    return await keep(core, { ...begun, status: 'SUCCEEDED', ...(await work(id)) });
  } catch (error) {
    // A mistake in a form is no request.
    if (error instanceof ApiError && error.status === 409)
      await keep(core, { ...begun, status: 'FAILED', message: error.message });
    throw error;
  }
}
