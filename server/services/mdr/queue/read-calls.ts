/** Reading the queue. Its searches read the store alone, so no vendor can slow them or fail them. */
import { searchDeviceRequests } from '../../../../shared/api/device-actions';
import { SEARCH_WINDOWS } from '../../../../shared/api/inbox';
import * as api from '../../../../shared/api/mdr-queue';
import { ROLES } from '../../../../shared/api/permissions';
import { answer, type Handler } from '../../../gateway/exchange';
import { histogramOf } from '../../../store/alert-histogram';
import { queueOf, searchQueueOf } from '../../../store/mdr/queue';
import { holds } from '../../mssp/portfolio';
import { isBoundByPolicy } from '../containment';
import { mayIn, notOnTeam, seatIn, seatOf, seatsOf } from '../desk';
import { handleOf } from '../tenant-writes';
import { lookUpFile } from '../virustotal';
import { exportQueueOf } from './export';

const MAX_CONTAINMENTS = 10;
const TOLD_OF = ROLES.admin.filter((name) =>
  /^(merlon\.(mdr|content)|org\.(alerts|search)|device:)/.test(name),
);

export const queueReadHandlers: Handler[] = [
  answer(api.getDesk, (exchange) => {
    const { core } = exchange;
    const tenants = core.tenants
      .all()
      .filter((tenant) => mayIn(exchange, seatOf(core, tenant)))
      .map((tenant) => ({
        org_key: tenant.key,
        org_id: tenant.id,
        name: tenant.name,
        sync: core.mirror.syncOf(tenant),
        permissions: TOLD_OF.filter((name) => holds(exchange, tenant.key, name)),
        is_bound_by_policy: isBoundByPolicy(exchange, tenant),
      }))
      .sort((a, b) => a.name.localeCompare(b.name));
    return { tenants, has_virustotal: core.settings.virusTotal !== undefined };
  }),

  answer(api.searchQueue, (exchange) =>
    searchQueueOf(exchange.core.database, seatsOf(exchange), exchange.body),
  ),

  answer(api.facetQueue, async (exchange) => ({
    results: (await queueOf(exchange.core.database, seatsOf(exchange)).facets(exchange.body)).facets,
  })),

  answer(api.queueHistogram, (exchange) =>
    histogramOf(queueOf(exchange.core.database, seatsOf(exchange)), exchange.body),
  ),

  answer(api.validateQueueSearch, (exchange) =>
    queueOf(exchange.core.database, seatsOf(exchange)).validate(exchange.body),
  ),

  answer(api.suggestQueueTerms, async (exchange) => ({
    suggestions: await queueOf(exchange.core.database, seatsOf(exchange)).suggest(exchange.query.query),
  })),

  answer(api.exportQueue, exportQueueOf),

  answer(api.lookUpInVirusTotal, async (exchange) => {
    if (seatsOf(exchange).length === 0) throw notOnTeam();
    return { results: await Promise.all(exchange.body.ids.map((id) => lookUpFile(exchange.core, id))) };
  }),

  answer(api.listContainments, (exchange) => {
    const { core, caller, params, body } = exchange;
    const { org } = seatIn(exchange, core.tenants.byId(Number(params.customerId))?.key ?? '', 'device:READ');
    const range = SEARCH_WINDOWS[body.searchWindow ?? 'ALL'];
    return handleOf(core, org, caller).call(searchDeviceRequests, {
      body: {
        criteria: { device_id: [body.deviceId], action: ['QUARANTINE', 'RELEASE'] },
        time_range: range === 'all' ? undefined : { range },
        start: (body.fromRow ?? 1) - 1,
        rows: MAX_CONTAINMENTS,
      },
    });
  }),
];
