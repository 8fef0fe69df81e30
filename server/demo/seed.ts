import { MINUTE } from '../../shared/time/relative';
import type { Core } from '../core';
import type { Import } from '../ingest/import';
import { DEMO_OWNER } from '../ingest/imports';
import type { Found } from '../ingest/json-records';
import { insertNotes } from '../local/alerts/notes';
import { Records } from '../store/records';
import { addDemoAccounts, addDemoKeys } from './access';
import { threatIdOf } from './alert-record';
import { DEMO_ANALYST } from './alerts';
import { addDemoTrail } from './audit-history';
import { addDemoCases } from './cases';
import { addDemoBenchmarks } from './compliance/state';
import { DEMO_TENANTS, MSSP, NORTHWIND, type Customer } from './customers';
import { addDemoGroups } from './groups';
import { addDemoQueries } from './live-query/seed';
import { addDemoNotifications } from './notifications';
import { addDemoPolicies } from './policies';
import { addDemoRecommendations } from './recommendations/seed';
import { addDemoOverrides } from './reputation';
import { addDemoSandboxRuns } from './sandbox';
import { addDemoSensors } from './sensors/seed';
import { STORIES } from './stories';
import { addDemoRequests, demoContractOf } from './support/contracts';
import { demoRecords } from './telemetry';
import { addDemoDrives } from './usb-drives';
import { addDemoDismissals } from './vulnerabilities/dismissals';
import { addDemoWatchlists } from './watchlists';

interface Seeding {
  /** The first start, which every time in the demo is relative to. */
  now: number;
  isDone: boolean;
}

function* recordsOf(customer: Customer, now: number): Generator<Found[]> {
  for (const records of demoRecords(customer, now)) yield records.map((value, line) => ({ line, value }));
}

export async function readDemoRecords(core: Core, customer: Customer, now: number): Promise<Import> {
  const reading = core.imports.begin(customer.key, DEMO_OWNER);
  await reading.readRecords('demo', recordsOf(customer, now));
  const [problem] = reading.status().problems;
  if (problem) throw new Error(`A demo record was refused: ${problem.message}`);
  return reading;
}

async function addNotes({ database, users }: Core, now: number): Promise<void> {
  const author = { id: `user:${users.byEmail(DEMO_ANALYST)?.id}`, name: DEMO_ANALYST };
  await database.write(async (transaction) => {
    for (const { customer, steps } of STORIES) {
      for (const { note, detection, minutesAgo } of steps) {
        const time = now - (minutesAgo - 20) * MINUTE;
        const threat = { org: customer.key, subject: 'threat' as const, ids: [threatIdOf(detection)] };
        if (note) await insertNotes(transaction, { ...threat, author, text: note, time });
      }
    }
  });
}

/** Fills the demo tenants once, through the importer. Gives the customer to look at first. */
export async function seedDemo(core: Core): Promise<string> {
  const state = await Records.load<Seeding>(core.database, 'demo');
  const { now, isDone } =
    state.get('seeding') ?? (await state.put('seeding', { now: Date.now(), isDone: false }));
  if (isDone) {
    await addDemoSensors(core, now);
    await addDemoPolicies(core, now);
    await addDemoGroups(core, now);
    return NORTHWIND.key;
  }
  // The database stores one tenant's records while the next one's are made.
  const storing: Promise<void>[] = [];
  for (const customer of DEMO_TENANTS) {
    const { key, name, features } = customer;
    if ((core.tenants.get(key)?.kind ?? 'demo') !== 'demo')
      throw new Error(`The demo needs the org key ${key}, which is taken.`);
    await core.tenants.save({
      key,
      name,
      features,
      ...demoContractOf(customer, now),
      kind: 'demo',
      parentKey: customer === MSSP ? undefined : MSSP.key,
    });
    const stored = (await readDemoRecords(core, customer, now)).store();
    // Its failure is met below.
    stored.catch(() => undefined);
    storing.push(stored);
  }
  await Promise.all(storing);
  await addDemoAccounts(core, now);
  await addDemoSensors(core, now);
  await addDemoPolicies(core, now);
  await addDemoGroups(core, now);
  await state.put('seeding', { now, isDone: true });
  await addDemoKeys(core, now);
  await addDemoTrail(core, now);
  await addDemoRequests(core, now);
  await addNotes(core, now);
  await addDemoCases(core, now);
  await addDemoOverrides(core, now);
  await addDemoWatchlists(core, now);
  await addDemoSandboxRuns(core, now);
  await addDemoDismissals(core, now);
  await addDemoDrives(core, now);
  await addDemoNotifications(core, now);
  await addDemoBenchmarks(core, now);
  await addDemoQueries(core, now);
  await addDemoRecommendations(core, now);
  return NORTHWIND.key;
}
