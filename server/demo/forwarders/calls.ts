/** Simulates the vendor's Data Forwarder. Nothing is written to any storage. */
import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/forwarders';
import { addressOf } from '../../../shared/forwarders/destinations';
import { filterFieldsOf } from '../../../shared/forwarders/filters';
import { isoTime } from '../../../shared/time/relative';
import { invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import {
  checkSettings,
  checkStorage,
  healthOf,
  insistOn,
  verdictOnFilter,
  versionOf,
  versionsOf,
} from './checks';
import { changeForwarders, forwarderIn, forwardersOf, type Held } from './state';

type OfOne = Pick<Exchange, 'core' | 'tenant'> & { params: { configId: string } };

const TYPES: Record<string, string | undefined> = { integer: 'integer', boolean: 'boolean', ip: 'ip' };

const shown = ({ config }: Held): api.Forwarder => ({ ...config, current_version: versionOf(config) });

const eventVersion = (version_constraint: string | undefined): string =>
  versionOf({ type: api.FILTERED_TYPE, version_constraint });

async function read({ core, tenant, params }: OfOne): Promise<Held> {
  return forwarderIn(await forwardersOf(core, tenant.key), params.configId);
}

function changeOne({ core, tenant, params }: OfOne, change: (held: Held) => Held | undefined): Promise<void> {
  return changeForwarders(core, tenant.key, (all) => {
    const held = forwarderIn(all, params.configId);
    return all.flatMap((other) => (other === held ? (change(held) ?? []) : other));
  });
}

/** All are added, or none. */
async function addFilters(exchange: OfOne, settings: api.FilterSettings[]): Promise<api.Filter[]> {
  const added = settings.map((filter) => ({ ...filter, id: randomUUID() }));
  await changeOne(exchange, ({ config, filters }) => {
    if (config.type !== api.FILTERED_TYPE)
      throw invalid('Only a forwarder of endpoint events takes filters.');
    if (filters.length + added.length > api.MAX_FILTERS)
      throw invalid(`A forwarder can have at most ${api.MAX_FILTERS} filters.`);
    for (const { query } of added) insistOn(verdictOnFilter(query, versionOf(config)), 'query');
    return { config, filters: [...filters, ...added] };
  });
  return added;
}

export const demoForwarderHandlers: Handler[] = [
  answer(api.listForwarders, async ({ core, tenant }) => (await forwardersOf(core, tenant.key)).map(shown)),
  answer(api.getForwarder, async (exchange) => shown(await read(exchange))),

  answer(api.addForwarder, async ({ core, tenant, body }) => {
    checkSettings(tenant, body);
    checkStorage(body);
    const [id, now] = [randomUUID(), isoTime(Date.now())];
    const config = { ...body, id, org_key: tenant.key, create_time: now, update_time: now };
    await changeForwarders(core, tenant.key, (all) => [...all, { config, filters: [] }]);
    return { id };
  }),

  answer(api.updateForwarder, (exchange) =>
    changeOne(exchange, ({ config, filters }) => {
      const { tenant, body } = exchange;
      if (body.type !== config.type) throw invalid('A forwarder’s type cannot be changed.', 'type');
      checkSettings(tenant, body);
      // One whose storage has failed can still be renamed or switched off.
      if (addressOf(body) !== addressOf(config) || (body.enabled && !config.enabled)) checkStorage(body);
      for (const { query } of filters)
        insistOn(verdictOnFilter(query, versionOf(body)), 'version_constraint');
      const { id, org_key, create_time } = config;
      return { config: { ...body, id, org_key, create_time, update_time: isoTime(Date.now()) }, filters };
    }),
  ),

  answer(api.deleteForwarder, (exchange) => changeOne(exchange, () => undefined)),
  answer(api.checkForwarderHealth, async (exchange) => healthOf((await read(exchange)).config)),

  answer(api.listFilters, async (exchange) => (await read(exchange)).filters),
  answer(api.addFilter, async (exchange) => ({
    id: (await addFilters(exchange, [exchange.body]))[0]?.id ?? '',
  })),
  answer(api.addFilters, async (exchange) => ({ results: await addFilters(exchange, exchange.body) })),
  answer(api.deleteFilter, (exchange) =>
    changeOne(exchange, ({ config, filters }) => {
      const kept = filters.filter(({ id }) => id !== exchange.params.filterId);
      if (kept.length === filters.length) throw notFound('The filter');
      return { config, filters: kept };
    }),
  ),

  answer(api.listSchemaVersions, ({ query }) => ({ versions: versionsOf(query.type) })),
  answer(api.listFilterableFields, ({ query }) =>
    [...filterFieldsOf(eventVersion(query.version_constraint))].map(([name, kind]) => ({
      name,
      type: TYPES[kind] ?? 'string',
    })),
  ),
  answer(api.validateFilter, ({ body }) =>
    verdictOnFilter(body.query, eventVersion(body.version_constraint)),
  ),
];
