/** Fills an empty tenant with generated records, through the importer. From then on it is a demo tenant. */
import * as api from '../../../shared/api/support-orgs';
import type { Core } from '../../core';
import { invalid } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { refusal, subjectOf } from '../../services/support/subject';
import type { Tenant } from '../../services/tenants';
import { sql } from '../../store/sql';
import type { Customer } from '../customers';
import { addDemoPolicies } from '../policies';
import { readDemoRecords } from '../seed';
import { startDemoSensors } from '../sensors/clock';
import { addDemoSensors } from '../sensors/seed';

const SAMPLES: (Pick<Customer, 'noise' | 'groups'> & { id: string })[] = [
  {
    id: 'office',
    noise: 60,
    groups: [
      { prefix: 'SAMPLE-LT-', count: 8, role: 'laptop', policy: 'Standard' },
      { prefix: 'SAMPLE-FS-', count: 2, role: 'server', policy: 'Servers' },
    ],
  },
  {
    id: 'mixed',
    noise: 150,
    groups: [
      { prefix: 'SAMPLE-LT-', count: 10, role: 'laptop', policy: 'Standard' },
      { prefix: 'sample-mac-', count: 8, role: 'mac', policy: 'Developers' },
      { prefix: 'sample-web-', count: 6, role: 'linux', policy: 'Linux servers' },
    ],
  },
];

const OBSTACLES = {
  LINKED: 'is linked, and shows only the vendor’s data',
  HAS_DATA: 'holds real data or is importing some, and sample data is never mixed with that',
  IS_DEMO: 'already holds demo data',
};

async function holdsRows({ database }: Core, org: string): Promise<boolean> {
  const rows = await database.all(
    sql`(SELECT 1 FROM alerts WHERE org_key = ${org} LIMIT 1) UNION ALL (SELECT 1 FROM devices WHERE org_key = ${org} LIMIT 1)`,
  );
  return rows.length > 0;
}

/** A load that was cut off can be run again. */
function obstacleIn({ imports }: Core, tenant: Tenant, hasRows: boolean): api.Samples['obstacle'] {
  if (tenant.kind === 'linked') return 'LINKED';
  const isImporting = imports.isUnfinishedIn(tenant.key);
  if (tenant.kind === 'demo') return tenant.sample?.isDone === false && !isImporting ? undefined : 'IS_DEMO';
  return hasRows || tenant.vendorOrgs || isImporting ? 'HAS_DATA' : undefined;
}

export const sampleHandlers: Handler[] = [
  answer(api.listSamples, async (exchange) => {
    const tenant = subjectOf(exchange);
    const { sample } = tenant;
    return {
      samples: SAMPLES.filter(({ id }) => (sample?.id ?? id) === id).map(({ id, noise, groups }) => ({
        sample_id: id,
        alerts: noise,
        devices: groups.reduce((sum, { count }) => sum + count, 0),
      })),
      loaded_id: sample?.isDone ? sample.id : undefined,
      obstacle: obstacleIn(exchange.core, tenant, await holdsRows(exchange.core, tenant.key)),
    };
  }),

  answer(api.loadSample, async (exchange) => {
    const { core, query } = exchange;
    const hasRows = await holdsRows(core, subjectOf(exchange).key);
    // Read again, with nothing awaited before it is marked, so that no import can begin in between.
    const tenant = subjectOf(exchange);
    const { key, name, sample = { id: query.sample_id, now: Date.now(), isDone: false } } = tenant;
    const obstacle = obstacleIn(core, tenant, hasRows);
    if (obstacle) throw refusal(obstacle, `${name} ${OBSTACLES[obstacle]}.`);
    const plan = SAMPLES.find(({ id }) => id === query.sample_id && id === sample.id);
    if (!plan) throw invalid(`There is no sample "${query.sample_id}" for ${name}.`, 'sample_id');
    const isFirstDemo = !core.tenants.all().some(({ kind }) => kind === 'demo');
    await core.tenants.save({ ...tenant, kind: 'demo', sample });

    const customer: Customer = {
      ...plan,
      key,
      name,
      domain: 'sample',
      features: ['ENDPOINT_STANDARD', 'ENTERPRISE_EDR'],
    };
    const reading = await readDemoRecords(core, customer, sample.now);
    await reading.store();
    const { state, message, stored } = reading.status();
    if (state !== 'COMPLETED') throw refusal('SAMPLE_NOT_STORED', message ?? 'The load was stopped.');
    await addDemoSensors(core, sample.now, [customer]);
    await addDemoPolicies(core, sample.now, [customer]);
    await core.tenants.save({ ...subjectOf(exchange), sample: { ...sample, isDone: true } });
    if (isFirstDemo) await startDemoSensors(core);
    return { records: stored?.total ?? 0 };
  }),
];
