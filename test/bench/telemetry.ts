import { DuckDBInstance } from '@duckdb/node-api';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { EVENT_TEXTS, PROCESS_TEXTS } from '../../server/store/telemetry/places';
import { Merlon, scratchFolder } from '../support/merlon';
import { searchesOf } from '../support/search';
import { writeEvents } from './events';
import { median, timeBareParse, timed } from './timing';

const EVENTS = Number(process.env.BENCH_EVENTS ?? 2_000_000);
const GROWTH = 10;
const ROUNDS = 7;
const ORG = 'BENCH';
const END = Math.ceil(Date.now() / 3600_000) * 3600_000;
const START = END - 14 * 24 * 3600_000;

const PROCESS_FACETS = [
  'process_name',
  'parent_name',
  'process_username',
  'device_name',
  'process_publisher',
];
const EVENT_FACETS = ['event_type', 'process_name', 'device_name', 'sensor_action', 'netconn_domain'];

const holding = (columns, word) => `(${columns.map((column) => `${column} ILIKE '%${word}%'`).join(' OR ')})`;

/** Each is the search as typed, and as someone who knows the tables would write it. */
const QUESTIONS = [
  { type: 'processes', query: '', where: 'true' },
  { type: 'processes', query: 'process_name:powershell.exe', where: `process_name LIKE '%\\powershell.exe'` },
  {
    type: 'processes',
    query: 'process_cmdline:\\-noprofile',
    where: `process_cmdline ILIKE '% -noprofile %'`,
  },
  {
    type: 'processes',
    query: 'netconn_ipv4:203.0.113.7',
    where: `process_guid IN (SELECT process_guid FROM events WHERE org_key = '${ORG}' AND remote_ip = '203.0.113.7')`,
  },
  {
    type: 'processes',
    query: 'windows',
    where: `(${holding(PROCESS_TEXTS, 'windows')} OR process_guid IN (SELECT process_guid FROM events WHERE org_key = '${ORG}'
      AND device_timestamp >= ${START} AND device_timestamp < ${END} AND ${holding(EVENT_TEXTS, 'windows')}))`,
  },
  { type: 'unified', query: '', where: 'true' },
  {
    type: 'unified',
    query: 'filemod_name:.xlsx',
    where: `event_type = 'filemod' AND target_name LIKE '%.xlsx'`,
  },
];

const facetsOf = (type) => (type === 'processes' ? PROCESS_FACETS : EVENT_FACETS);

async function throughMerlon(searches, { type, query }) {
  const filter = {
    query,
    time_range: { start: new Date(START).toISOString(), end: new Date(END).toISOString() },
  };
  const [page] = await Promise.all([
    searches.rows(type, { ...filter, rows: 10_000 }, { start: 0, rows: 50 }),
    searches.counts(type, { ...filter, terms: { fields: facetsOf(type), rows: 50 } }),
  ]);
  return page.num_found;
}

async function byHand(connection, { type, where }) {
  const from = `FROM ${type === 'processes' ? 'processes' : 'events'} WHERE org_key = '${ORG}'
    AND device_timestamp >= ${START} AND device_timestamp < ${END} AND ${where}`;
  const ask = async (text) => (await connection.runAndReadAll(text)).getRowObjectsJson();
  await ask(`SELECT * ${from} ORDER BY device_timestamp DESC LIMIT 50`);
  for (const field of facetsOf(type)) {
    await ask(`SELECT ${field}, count(*) AS total ${from} GROUP BY 1 ORDER BY total DESC LIMIT 50`);
  }
  return Number((await ask(`SELECT count(*) AS total ${from}`))[0].total);
}

/** The median time of each question, and its number of matches. */
async function timeQuestions(ask) {
  const outcomes = [];
  for (const question of QUESTIONS) {
    const matches = await ask(question);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await timed(() => ask(question)));
    outcomes.push({ matches, time: median(times) });
  }
  return outcomes;
}

function peakMemory(pid) {
  const status = `/proc/${pid}/status`;
  if (!existsSync(status)) return 'not measured here';
  return `${Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(status, 'utf8'))[1] * 1.024e-3)} MB`;
}

const seconds = (time) => `${(time / 1000).toFixed(1)} s`;

async function timeImport(merlon, file) {
  await merlon.import(ORG, [
    { type: 'endpoint.event.procend', device_id: 1, device_timestamp: '2020-01-01' },
  ]);
  const waits = [];
  let isImporting = true;
  const searching = (async () => {
    for (; isImporting; await pause(2000)) {
      waits.push(await timed(() => throughMerlon(searchesOf(merlon, ORG), QUESTIONS[1])));
    }
  })();
  const ours = await timed(async () => {
    const { code, stderr } = await merlon.run(['import', '--org', ORG, file]);
    if (code !== 0) throw new Error(stderr);
  });
  isImporting = false;
  await searching;
  const meanwhile = `median ${Math.round(median(waits))} ms, slowest ${Math.round(Math.max(...waits))} ms`;
  console.log(`  Imported in ${seconds(ours)}. The server's peak memory: ${peakMemory(merlon.pid)}.`);
  console.log(`  ${waits.length} searches meanwhile: ${meanwhile}`);
  return ours;
}

async function timeByHand(data) {
  const instance = await DuckDBInstance.create(join(data, 'merlon.duckdb'));
  const connection = await instance.connect();
  const outcomes = await timeQuestions((question) => byHand(connection, question));
  connection.closeSync();
  instance.closeSync();
  return outcomes;
}

/** With `hasPeers`, it also times a bare parse and hand-written SQL. */
async function measure(count, hasPeers) {
  console.log(`With ${count} events:`);
  const folder = scratchFolder();
  const file = join(folder, 'events.jsonl.gz');
  await writeEvents(file, count);
  const bare = hasPeers && (await timeBareParse(file));
  const merlon = await Merlon.start({ data: join(folder, 'data') });
  try {
    const importing = await timeImport(merlon, file);
    // Both sides read the same file, freshly opened.
    await merlon.restart();
    const searches = await timeQuestions((question) => throughMerlon(searchesOf(merlon, ORG), question));
    console.log(`  Its peak memory while searching: ${peakMemory(merlon.pid)}`);
    await merlon.stop();
    return { importing, bare, searches, byHand: hasPeers && (await timeByHand(merlon.data)) };
  } finally {
    await merlon.stop();
    rmSync(folder, { recursive: true });
  }
}

function printRatios(title, ones, others) {
  console.log(title);
  for (const [index, { type, query }] of QUESTIONS.entries()) {
    const [one, other] = [ones[index], others[index]];
    const times = `${Math.round(one.time)} and ${Math.round(other.time)} ms, ${one.matches} matches`;
    console.log(`  ${(one.time / other.time).toFixed(2)}  ${type} ${query || '(everything)'} (${times})`);
  }
}

export async function benchTelemetry() {
  const small = await measure(EVENTS, true);
  const [ours, theirs] = [small.searches, small.byHand].map((all) =>
    all.map(({ matches }) => matches).join(),
  );
  if (ours !== theirs) throw new Error(`Merlon found ${ours}, and the SQL ${theirs}.`);
  console.log(`The import over a bare gunzip, split and parse: ${(small.importing / small.bare).toFixed(1)}`);
  printRatios(
    'A first page with its count and five facets, over hand-written SQL:',
    small.searches,
    small.byHand,
  );

  const large = await measure(EVENTS * GROWTH, false);
  console.log(`The larger import over the smaller: ${(large.importing / small.importing).toFixed(1)}`);
  printRatios('A first page of the larger over one of the smaller:', large.searches, small.searches);
}

export async function benchDemo() {
  let merlon;
  const time = await timed(async () => (merlon = await Merlon.start({ args: ['--demo'] })));
  const counts = ['DEMOMSSP', 'DEMOHLTH', 'DEMOSOFT'].map((org) =>
    searchesOf(merlon, org).count('unified', ''),
  );
  const events = (await Promise.all(counts)).reduce((sum, count) => sum + count);
  await merlon.remove();
  console.log(`The demo's first start: ${(time / 1000).toFixed(1)} s, with ${events} searchable events`);
}
