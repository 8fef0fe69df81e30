/** Simulates the vendor's inbox, from the sensors' queue. */
import * as api from '../../../shared/api/inbox';
import type { SearchBody } from '../../../shared/api/search';
import { catalogue } from '../../../shared/query/fields';
import { notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { Collection, type CollectionConfig } from '../../store/collection';

const CONFIG: CollectionConfig = {
  source: 'sensor_actions',
  columns: `id AS requestId, create_time AS createTime, status, action, device_id AS deviceId, device_name AS deviceName,
    requested_by AS requestedBy, CASE WHEN action LIKE '%FILE' THEN target END AS sha256, file_name AS fileName, message`,
  key: 'id',
  firstRow: 1,
  fields: catalogue({ enum: 'status action', integer: 'device_id', time: 'create_time' }),
  placeOf: (field) => ({ expressions: [field] }),
  freeText: { expressions: ['device_name', 'requested_by', 'target', 'file_name'] },
  timeField: 'create_time',
};

const UPLOADS = `action = 'UPLOAD_FILE' AND status = 'SUCCESS'`;

function searchIn(body: api.InboxSearch): SearchBody {
  const {
    fromRow,
    maxRows,
    searchWindow = 'TWO_WEEKS',
    sortDefinition,
    criteria = {},
    deviceId = null,
  } = body;
  return {
    query: criteria.QUERY_STRING_TYPE?.[0],
    criteria: { status: criteria.STATUS ?? null, action: criteria.ACTION ?? null, device_id: deviceId },
    time_range: searchWindow === 'ALL' ? null : { range: api.SEARCH_WINDOWS[searchWindow] },
    sort: [{ field: 'create_time', order: sortDefinition?.sortOrder ?? 'DESC' }],
    start: fromRow,
    rows: maxRows,
  };
}

function actionsOf({ core, tenant }: Exchange, condition?: string): Collection<api.SensorAction> {
  return new Collection(core.database, { ...CONFIG, condition }, tenant.key);
}

async function list(
  actions: Collection<api.SensorAction>,
  body: api.InboxSearch,
): Promise<{ entries: api.SensorAction[]; numHits: number }> {
  const { results, num_found } = await actions.search(searchIn(body));
  return { entries: results, numHits: num_found };
}

export const demoInboxHandlers: Handler[] = [
  answer(api.searchSensorActions, (exchange) => list(actionsOf(exchange), exchange.body)),
  answer(api.searchUploadedFiles, (exchange) => list(actionsOf(exchange, UPLOADS), exchange.body)),
  answer(api.countSensorActions, async (exchange) => {
    const { name } = exchange.params;
    if (name !== 'status' && name !== 'action') throw notFound(`A count by ${name}`);
    const { facets } = await actionsOf(exchange).facets({
      ...searchIn(exchange.body),
      terms: { fields: [name] },
    });
    return {
      entries: facets.flatMap(({ values }) => values.map(({ id, total }) => ({ name: id, count: total }))),
    };
  }),
];
