import * as api from '../../../shared/api/live-query';
import type { FacetBody, SearchAnswer, SearchBody } from '../../../shared/api/search';
import { isoTime } from '../../../shared/time/relative';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { Collection } from '../../store/collection';
import { checkTargets, endRun, openRun, targetsOf } from './runs';
import { keepDemoSchedules, templateOf } from './schedules';
import { answerRun, stopAnswering } from './sensors';
import * as store from './store';

type Asking = Pick<Exchange, 'core' | 'tenant'>;
type OfRun = Asking & { params: { runId: string } };

function runOf({ core, tenant, params }: OfRun): Promise<store.Documents['run']> {
  return store.readQuery(core.database, 'run', tenant.key, params.runId);
}

async function search<Row>(
  kind: store.Kind,
  { core, tenant }: Asking,
  body: SearchBody,
): Promise<SearchAnswer<Row>> {
  const { results, num_found } = await store.queriesOf(core.database, kind, tenant.key).search(body);
  return { num_found, results: results.map(({ wire }) => JSON.parse(wire) as Row) };
}

async function summariesOf(exchange: OfRun): Promise<Collection<store.StoredAnswer>> {
  const { wire } = await runOf(exchange);
  return store.summariesOf(exchange.core.database, exchange.tenant.key, wire.id);
}

function resultsOf({ core, tenant }: Asking, run: store.Documents['run']): Collection<store.StoredAnswer> {
  return store.resultsOf(core.database.searching(), tenant.key, run);
}

async function termsOf<Row>(collection: Collection<Row>, body: FacetBody) {
  return { terms: (await collection.facets(body)).facets };
}

function deviceOf({ id, name, os, policy_id, policy_name }: store.StoredAnswer): api.AskedDevice {
  return { id, name, os, policy_id, policy_name };
}

const timeOf = (time: number | null): string | null => (time === null ? null : isoTime(time));

async function saveTemplate(
  { core, tenant, caller, body }: Pick<Exchange, 'core' | 'tenant' | 'caller'> & { body: api.TemplateBody },
  id?: string,
): Promise<api.Template> {
  const saved = await core.database.write(async (transaction) => {
    const held =
      id === undefined ? undefined : await store.readQuery(transaction, 'template', tenant.key, id);
    const template = templateOf(body, caller.name, held);
    if (!held) checkTargets(await targetsOf(transaction, tenant.key, body.device_filter));
    return store.saveQuery(transaction, 'template', tenant.key, template);
  });
  keepDemoSchedules(core);
  return saved;
}

export const demoLiveQueryHandlers: Handler[] = [
  answer(api.startRun, async ({ core, tenant, caller, body }) => {
    const targets = checkTargets(await targetsOf(core.database, tenant.key, body.device_filter));
    const asked = { ...body, created_by: caller.name, template_id: null };
    const run = await core.database.write((transaction) => openRun(transaction, tenant.key, asked, targets));
    void answerRun(core, tenant.key, run.id);
    return run;
  }),

  answer(api.searchRuns, (exchange) => search<api.Run>('run', exchange, exchange.body)),

  answer(api.getRun, async (exchange) => (await runOf(exchange)).wire),

  answer(api.stopRun, async ({ core, tenant, caller, params }) => {
    const run = await core.database.write(async (transaction) =>
      endRun(
        transaction,
        tenant.key,
        await store.readQuery(transaction, 'run', tenant.key, params.runId),
        caller.name,
      ),
    );
    stopAnswering(run.id);
    return run;
  }),

  answer(api.deleteRun, async ({ core, tenant, params }) => {
    await core.database.write((transaction) =>
      store.removeQuery(transaction, 'run', tenant.key, params.runId),
    );
    stopAnswering(params.runId);
  }),

  answer(api.searchResults, async (exchange) => {
    const run = await runOf(exchange);
    const { results, num_found } = await resultsOf(exchange, run).search(exchange.body);
    const rows = results.map((row) => ({
      id: run.wire.id,
      device: deviceOf(row),
      status: row.status,
      time_received: timeOf(row.finish_time),
      device_message: row.message ?? '',
      fields: Object.fromEntries(
        row.cells ? run.columns.map((name, index) => [name, row.cells?.[index]]) : [],
      ),
    }));
    return { results: rows, num_found };
  }),

  answer(api.facetResults, async (exchange) =>
    termsOf(resultsOf(exchange, await runOf(exchange)), exchange.body),
  ),

  answer(api.searchSummaries, async (exchange) => {
    const { results, num_found } = await (await summariesOf(exchange)).search(exchange.body);
    const rows = results.map((row) => ({
      device: deviceOf(row),
      status: row.status,
      total_results: row.total_results,
      error_description: row.message,
      start_time: timeOf(row.start_time),
      finish_time: timeOf(row.finish_time),
      update_time: timeOf(row.finish_time),
    }));
    return { results: rows, num_found };
  }),

  answer(api.facetSummaries, async (exchange) => termsOf(await summariesOf(exchange), exchange.body)),

  answer(api.createTemplate, (exchange) => saveTemplate(exchange)),

  answer(api.updateTemplate, (exchange) => saveTemplate(exchange, exchange.params.templateId)),

  answer(api.searchTemplates, (exchange) => search<api.Template>('template', exchange, exchange.body)),

  answer(api.facetTemplates, ({ core, tenant, body }) =>
    termsOf(store.queriesOf(core.database, 'template', tenant.key), body),
  ),

  answer(api.getTemplate, async ({ core, tenant, params }) => {
    return (await store.readQuery(core.database, 'template', tenant.key, params.templateId)).wire;
  }),

  answer(api.deleteTemplate, ({ core, tenant, params }) =>
    core.database.write((transaction) =>
      store.removeQuery(transaction, 'template', tenant.key, params.templateId),
    ),
  ),
];
