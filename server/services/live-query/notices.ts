/** Mails a person when their query has finished. The vendor cannot, because it sees only the shared key. */
import * as api from '../../../shared/api/live-query';
import { consoleAddress } from '../../../shared/search/address';
import { toLiveQuery } from '../../../shared/search/live-query-links';
import { MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, causeOf } from '../../errors';
import type { Exchange, TenantHandle } from '../../gateway/exchange';
import { parsed } from '../../gateway/json-bytes';
import { shelf } from '../../store/shelf';
import { holdingsOf } from '../access/holdings';
import { atBrandHost, brandedMail } from '../branding/letters';
import type { Tenant } from '../tenants';

/** Each watch costs a linked tenant a request or two, this often. */
const CHECK_INTERVAL = 5 * MINUTE;
const RECENT_RUNS = 50;

interface Watch {
  org: string;
  kind: 'run' | 'template';
  id: string;
  userId: number;
  /** Runs that began earlier are not news. */
  since: number;
  /** The runs that have been mailed about. */
  told: string[];
}

const watchesOf = shelf<Watch>('live-query-watches');
const keyOf = ({ org, id }: Pick<Watch, 'org' | 'id'>): string => `${org} ${id}`;
const checkers = new WeakMap<Core, (org?: string) => void>();

export function noticeAddressOf({ core, caller }: Pick<Exchange, 'core' | 'caller'>): string | null {
  return core.sendMail && caller.kind === 'session' ? caller.user.email : null;
}

type Asking = Pick<Exchange, 'core' | 'caller' | 'tenant'> & { body: api.Question };

/** A schedule's mail stays with whoever asked for it, until it is switched off. */
export async function watchIfAsked(
  kind: Watch['kind'],
  exchange: Asking,
  send: () => Promise<unknown>,
): Promise<unknown> {
  const { core, caller, tenant, body } = exchange;
  const since = Date.now() - MINUTE;
  const answer = await send();
  const id = (parsed(answer) as { id?: unknown } | undefined)?.id;
  if (typeof id !== 'string') return answer;
  const watches = await watchesOf(core);
  const key = keyOf({ org: tenant.key, id });
  if (!body.notify_on_finish) await watches.remove(key);
  else if (noticeAddressOf(exchange) && caller.ownerId !== undefined && !watches.get(key))
    await watches.put(key, { org: tenant.key, kind, id, userId: caller.ownerId, since, told: [] });
  return answer;
}

async function runsOf(tenant: TenantHandle, watch: Watch): Promise<{ runs: api.Run[]; isOver: boolean }> {
  if (watch.kind === 'run') {
    const run = api.readRun(await tenant.call(api.getRun, { params: { runId: watch.id } }));
    return { runs: [run], isOver: run.status !== 'ACTIVE' };
  }
  const { schedule } = api.readTemplate(
    await tenant.call(api.getTemplate, { params: { templateId: watch.id } }),
  );
  const { results } = await tenant.call(api.searchRuns, {
    body: {
      criteria: { template_id: [watch.id] },
      sort: [{ field: 'create_time', order: 'DESC' }],
      rows: RECENT_RUNS,
    },
  });
  const runs = results.map(api.readRun).filter((run) => Date.parse(run.create_time) >= watch.since);
  return { runs, isOver: schedule?.status !== 'ACTIVE' && runs.every(({ status }) => status !== 'ACTIVE') };
}

async function tell(core: Core, tenant: Tenant, userId: number, run: api.Run): Promise<void> {
  const user = core.users.get(userId);
  if (!user || !holdingsOf(core, user)(tenant.key)?.includes('livequery.manage:READ')) return;
  const address = consoleAddress(toLiveQuery({ view: 'run', runId: run.id }), tenant.key);
  const ending = run.status === 'TIMED_OUT' ? 'timed out before every device answered' : 'has finished';
  await core.sendMail?.(
    brandedMail(core, { to: user.email, org: tenant.key }, () => ({
      subject: `Live query finished: ${run.name}`,
      paragraphs: [
        `The query "${run.name}" in ${tenant.name} ${ending}.`,
        `Rows: ${run.total_results}. Devices with a match: ${run.match_count}. Devices with an error: ${run.error_count}.`,
        atBrandHost(core, tenant.key, core.settings.publicUrl + address),
      ],
    })),
  );
}

async function check(core: Core, tenant: TenantHandle, key: string): Promise<void> {
  const watches = await watchesOf(core);
  const watch = watches.get(key);
  if (!watch) return;
  try {
    const { runs, isOver } = await runsOf(tenant, watch);
    for (const run of runs.filter(({ status }) => ['COMPLETE', 'TIMED_OUT'].includes(status))) {
      const told = watches.get(key)?.told;
      if (!told || told.includes(run.id)) continue;
      await tell(core, tenant, watch.userId, run);
      if (watches.get(key))
        await watches.put(key, { ...watch, told: [run.id, ...told].slice(0, 2 * RECENT_RUNS) });
    }
    if (isOver) await watches.remove(key);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) await watches.remove(key);
    else core.log(`The notice of the live query ${key} is put off: ${causeOf(error)}`);
  }
}

/** For a tenant whose run is known to have finished. */
export function sendNoticesNow(core: Core, org: string): void {
  checkers.get(core)?.(org);
}

export function startQueryNotices(core: Core, handleOf: (tenant: Tenant) => TenantHandle): void {
  async function checkAll(org?: string): Promise<void> {
    for (const watch of (await watchesOf(core)).all()) {
      const tenant = core.tenants.get(watch.org);
      if (tenant && (org ?? watch.org) === watch.org) await check(core, handleOf(tenant), keyOf(watch));
    }
  }
  // One pass at a time, so that no run is mailed about twice.
  let last = Promise.resolve();
  function checkSoon(org?: string): void {
    last = last.then(() => checkAll(org)).catch((error: unknown) => core.log(causeOf(error)));
  }
  checkers.set(core, checkSoon);
  setInterval(checkSoon, CHECK_INTERVAL).unref();
}
