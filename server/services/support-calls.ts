import { randomUUID } from 'node:crypto';
import manifest from '../../package.json';
import * as api from '../../shared/api/support';
import { isoTime } from '../../shared/time/relative';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { STORAGE_FORMAT } from '../store/migrations';

const KEPT_OF_EACH_KIND = 200;
const REPORTS_PER_CALLER = 20;

function newestFirst(reports: api.Report[]): api.Report[] {
  return reports.sort((a, b) => b.create_time.localeCompare(a.create_time));
}

async function report(
  exchange: Exchange,
  kind: api.Report['kind'],
  category: string,
  text: string,
): Promise<void> {
  const { core, caller, tenant } = exchange;
  core.throttle.attempt(`${kind} ${caller.id}`, REPORTS_PER_CALLER);
  const origin = { author: caller.name, org_key: tenant.key, create_time: isoTime(Date.now()) };
  await core.reports.put(randomUUID(), { kind, category, text, ...origin });
  core.logger.info({ ...origin, category, text }, kind === 'error' ? 'A browser’s error' : 'Feedback');
  const surplus = newestFirst(core.reports.all().filter((other) => other.kind === kind)).slice(
    KEPT_OF_EACH_KIND,
  );
  await core.reports.removeWhere((other) => surplus.includes(other));
}

export const supportHandlers: Handler[] = [
  answer(api.checkHealth, ({ core, setHeader }) => {
    if (core.settings.readOnly) setHeader(api.READ_ONLY_HEADER, 'true');
    return { success: true, read_only_mode: core.settings.readOnly };
  }),

  answer(api.getServerStatus, ({ core }) => ({
    version: manifest.version,
    start_time: isoTime(performance.timeOrigin),
    storage_format: STORAGE_FORMAT,
    mail: core.sendMail !== undefined,
    read_only_mode: core.settings.readOnly,
    reports: newestFirst(core.reports.all()),
  })),

  answer(api.sendFeedback, async (exchange) => {
    await report(exchange, 'feedback', exchange.body.category, exchange.body.feedback);
  }),

  answer(api.logClientError, async (exchange) => {
    await report(exchange, 'error', exchange.body.page, exchange.body.message);
  }),
];
