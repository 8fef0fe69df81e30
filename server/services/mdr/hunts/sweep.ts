/** One search in each of many tenants, by public calls. A tenant that fails has an error, and never a count. */
import type { Activity } from '../../../../shared/api/activity';
import { readRows, SEARCHES, type Rows } from '../../../../shared/api/investigate';
import { isSearching, type Hunt, type TenantResult } from '../../../../shared/api/mdr-hunts';
import type { Sort } from '../../../../shared/api/search';
import { mapLimited } from '../../../../shared/client/map-limited';
import { SEARCH_PACE } from '../../../../shared/client/search-jobs';
import type { Core } from '../../../core';
import { ApiError } from '../../../errors';
import type { TenantHandle } from '../../../gateway/exchange';
import type { Seat } from '../../../store/mdr/queue';
import { searchRows } from '../../search-rows';
import { featuresOf } from '../../tenants';
import { TENANTS_AT_ONCE } from '../desk';
import { explain, handleOf } from '../tenant-writes';

export interface Sweep {
  results: Map<string, TenantResult>;
  /** Resolves when every tenant has answered, failed or been given up. */
  done: Promise<unknown>;
  cancel: () => void;
}

interface Plan extends Pick<Hunt, 'query' | 'window'> {
  seats: Seat[];
  /** How many of each tenant's newest matches to fetch. */
  rows: number;
  /** Makes something of a tenant's matches. Its failure is that tenant's. */
  take?: (seat: Seat, found: Activity[]) => Promise<Partial<TenantResult>>;
  onResult?: (result: TenantResult) => Promise<unknown>;
}

type Scope = NonNullable<TenantResult['scope']>;

async function search(tenant: TenantHandle, scope: Scope, plan: Plan, signal: AbortSignal): Promise<Rows> {
  const { query, window: time_range, rows } = plan;
  const fields = ['*', 'process_cmdline', 'parent_name', 'device_os', 'device_policy'];
  const sort: Sort[] = [{ field: 'device_timestamp', order: 'DESC' }];
  const body = { query, time_range, fields, sort, start: 0, rows };
  const found = readRows(await searchRows(tenant, SEARCHES[scope], body, signal, SEARCH_PACE));
  if (!found.isDone) throw new ApiError(504, 'JOB_UNFINISHED', 'The search did not finish in time.');
  return found;
}

export function startSweep(core: Core, plan: Plan): Sweep {
  const cancelling = new AbortController();
  const signal = AbortSignal.any([cancelling.signal, core.mdr.signal]);
  const results = new Map<string, TenantResult>(
    plan.seats.map(({ org }) => [org, { org_key: org, status: 'NEW' }]),
  );

  async function outcomeIn(seat: Seat): Promise<Omit<TenantResult, 'org_key'>> {
    try {
      const tenant = handleOf(core, seat.org);
      const scope = featuresOf(tenant).includes('ENTERPRISE_EDR') ? 'processes' : 'observations';
      const { found, rows } = await search(tenant, scope, plan, signal);
      signal.throwIfAborted();
      return { ...(await plan.take?.(seat, rows)), status: 'COMPLETED', results_count: found, scope };
    } catch (error) {
      return signal.aborted ? { status: 'CANCELLED' } : { status: 'FAILED', error: explain(core, error) };
    }
  }

  async function visit(seat: Seat): Promise<void> {
    if (signal.aborted) return;
    results.set(seat.org, { org_key: seat.org, status: 'IN_PROGRESS' });
    const result = { org_key: seat.org, ...(await outcomeIn(seat)) };
    results.set(seat.org, result);
    // A search that the server's stop cut short stays unfinished, and is taken up at the next start.
    if (result.status !== 'CANCELLED') await plan.onResult?.(result);
  }

  return {
    results,
    done: core.mdr.inBackground(core, mapLimited(plan.seats, TENANTS_AT_ONCE, visit)),
    cancel() {
      cancelling.abort();
      for (const result of results.values()) results.set(result.org_key, givenUp(result));
    },
  };
}

export function givenUp(result: TenantResult): TenantResult {
  return isSearching(result) ? { org_key: result.org_key, status: 'CANCELLED' } : result;
}
