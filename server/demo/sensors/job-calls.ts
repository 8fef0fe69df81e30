/** Simulates the vendor's sensor update service. */
import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import * as api from '../../../shared/api/sensor-updates';
import { catalogue } from '../../../shared/query/fields';
import { JOB_SENSOR_FIELDS } from '../../../shared/query/sensor-fields';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { devicesFor } from '../../services/device-requests';
import { Collection } from '../../store/collection';
import type { Reader } from '../../store/database';
import { sql } from '../../store/sql';
import { pickUpSoon } from './clock';
import { checkPublished } from './kits';
import { advanceRollouts, markPending, startRollout } from './rollout';

type JobRow = Pick<api.UpdateJob, 'id' | 'name'> & { versions: string; counts: string; create_time: number };
type SensorRow = Omit<api.JobSensor, 'update_time'> & { update_time: number };

const COLUMNS = 'device_id name os_version from_version to_version status reason update_time'.split(' ');

function jobsOf(reader: Reader, org: string): Collection<JobRow> {
  const source = `(FROM sensor_jobs JOIN (
    SELECT job_id AS id, to_json(histogram(status))::VARCHAR AS counts FROM sensor_job_members GROUP BY job_id
  ) USING (id))`;
  return new Collection(
    reader,
    {
      source,
      columns: '* EXCLUDE (org_key)',
      key: 'id',
      firstRow: 0,
      fields: catalogue({ text: 'name created_by', enum: 'job_type', exact: 'id', time: 'create_time' }),
      placeOf: (field) => ({ expressions: [field] }),
      freeText: { expressions: ['name', 'created_by'] },
      timeField: 'create_time',
    },
    org,
  );
}

function wireJob({ versions, counts: counted, create_time, ...row }: JobRow): api.UpdateJob {
  const counts = JSON.parse(counted) as Record<string, number>;
  return {
    ...row,
    status: counts.PROCESSING ? 'PROCESSING' : counts.PENDING ? 'PENDING' : 'COMPLETED',
    options: { sensor_version: JSON.parse(versions) as Record<string, string> },
    create_time: isoTime(create_time),
    counts,
  };
}

async function jobOf(reader: Reader, org: string, id: string): Promise<api.UpdateJob> {
  const [row] = await jobsOf(reader, org).rows({ criteria: { id: [id] } });
  if (row?.id !== id) throw notFound('The update job');
  return wireJob(row);
}

async function sensorsOf(reader: Reader, org: string, id: string): Promise<Collection<SensorRow>> {
  await jobOf(reader, org, id);
  return new Collection(
    reader,
    {
      source: sql`(FROM sensor_job_members WHERE job_id = ${id})`,
      columns: COLUMNS.join(', '),
      key: 'device_id',
      firstRow: 0,
      fields: JOB_SENSOR_FIELDS,
      placeOf: (field) => ({ expressions: [field] }),
      sortsBy: { name: 'lower(name)' },
      freeText: { expressions: ['name', 'os_version', 'reason'] },
      timeField: 'update_time',
    },
    org,
  );
}

const wireSensor = (row: SensorRow): api.JobSensor => ({ ...row, update_time: isoTime(row.update_time) });

async function checkName(reader: Reader, org: string, name: string, id = ''): Promise<void> {
  const others = await reader.all(
    sql`SELECT 1 FROM sensor_jobs WHERE org_key = ${org} AND lower(name) = lower(${name}) AND id <> ${id}`,
  );
  if (others.length > 0)
    throw new ApiError(409, api.DUPLICATE_JOB_NAME, `A job is already called “${name}”.`, {
      members: { field: 'name' },
    });
}

export const jobHandlers: Handler[] = [
  answer(api.addUpdateJob, async (exchange) => {
    const { core, tenant, caller, body } = exchange;
    const { name, job_type, options } = body;
    checkPublished(tenant, options.sensor_version, 'options.sensor_version');
    const devices = await devicesFor(exchange, body.search_definition);
    if (devices.length === 0) throw invalid('No device matches the search.', 'search_definition');
    const id = await core.database.write(async (transaction) => {
      await checkName(transaction, tenant.key, name);
      const job = { name, job_type, versions: options.sensor_version, created_by: caller.name };
      const started = await startRollout(transaction, tenant.key, job, devices, Date.now());
      await advanceRollouts(transaction, 0, Date.now());
      return started;
    });
    pickUpSoon(core);
    return jobOf(core.database, tenant.key, id);
  }),

  answer(api.searchUpdateJobs, async ({ core, tenant, body }) => {
    const { results, num_found } = await jobsOf(core.database, tenant.key).search(body);
    return { results: results.map(wireJob), num_found };
  }),

  answer(api.getUpdateJob, ({ core, tenant, params }) => jobOf(core.database, tenant.key, params.updateId)),

  answer(api.renameUpdateJob, ({ core, tenant, params, body }) =>
    core.database.write(async (transaction) => {
      const { id } = await jobOf(transaction, tenant.key, params.updateId);
      await checkName(transaction, tenant.key, body.name, id);
      await transaction.run(sql`UPDATE sensor_jobs SET name = ${body.name} WHERE id = ${id}`);
    }),
  ),

  answer(api.deleteUpdateJob, ({ core, tenant, params }) =>
    core.database.write(async (transaction) => {
      const { id } = await jobOf(transaction, tenant.key, params.updateId);
      await transaction.run(sql`DELETE FROM sensor_jobs WHERE id = ${id}`);
      await transaction.run(sql`DELETE FROM sensor_job_members WHERE job_id = ${id}`);
      await markPending(transaction, tenant.key);
    }),
  ),

  answer(api.searchJobSensors, async ({ core, tenant, params, body }) => {
    const sensors = await sensorsOf(core.database, tenant.key, params.updateId);
    const { results, num_found } = await sensors.search(body);
    return { results: results.map(wireSensor), num_found };
  }),

  answer(api.exportJobSensors, async ({ core, tenant, params, body }) => {
    const sensors = await sensorsOf(core.database, tenant.key, params.updateId);
    const rows = await sensors.all<SensorRow>(sensors.ordered(body));
    return Readable.from([Buffer.from(stringify(rows.map(wireSensor), { header: true, columns: COLUMNS }))]);
  }),
];
