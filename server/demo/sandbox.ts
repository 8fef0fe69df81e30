/** Simulates the vendor's sandbox. Nothing is run: a report is what the demo's telemetry says that the file did. */
import { randomUUID } from 'node:crypto';
import { win32 } from 'node:path';
import * as api from '../../shared/api/sandbox';
import { HOUR, isoTime, MINUTE, SECOND } from '../../shared/time/relative';
import type { Core } from '../core';
import { ApiError, notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import type { Reader } from '../store/database';
import { shelf } from '../store/shelf';
import { sql } from '../store/sql';
import { DEMO_ANALYST } from './alerts';
import { DEMO_TENANTS } from './customers';
import { sizeOf } from './hosts/files';

const MAX_FILE_BYTES = 25_000_000;
const MAX_PER_HOUR = 10;
const QUEUE_TIME = SECOND;
const RUN_TIME = 2 * SECOND;
const MAX_LISTED = 25;
const SEEDED = 4;

interface Run {
  org: string;
  id: string;
  sha256: string;
  path: string;
  requestedBy: string;
  time: number;
  score: number;
}

const runs = shelf<Run>('demo-sandbox');

const SCORES = new Map([
  ['KNOWN_MALWARE', 95],
  ['SUSPECT_MALWARE', 75],
  ['PUP', 50],
  ['ADWARE', 45],
]);

function executionOf({ id, sha256, path, requestedBy, time, score }: Run): api.Execution {
  const end = time + QUEUE_TIME + RUN_TIME;
  const asked = {
    id,
    sha256,
    file_name: win32.basename(path),
    requested_by: requestedBy,
    create_time: isoTime(time),
  };
  if (Date.now() < end) return { ...asked, status: Date.now() < time + QUEUE_TIME ? 'QUEUED' : 'RUNNING' };
  const verdict = score >= 70 ? 'MALICIOUS' : score >= 30 ? 'SUSPICIOUS' : 'BENIGN';
  return { ...asked, status: 'COMPLETE', verdict, score, finish_time: isoTime(end) };
}

/** Newest first. */
async function runsIn({ core, tenant }: Exchange): Promise<Run[]> {
  return (await runs(core))
    .all()
    .filter(({ org }) => org === tenant.key)
    .sort((a, b) => b.time - a.time);
}

async function latest(exchange: Exchange, sha256: string): Promise<Run> {
  const run = (await runsIn(exchange)).find((other) => other.sha256 === sha256.toLowerCase());
  if (!run) throw notFound('An analysis of this file');
  return run;
}

type Finding = NonNullable<api.SandboxReport['findings']>[number] & { severity: number };

function findingsOf(reader: Reader, org: string, sha256: string): Promise<Finding[]> {
  return reader.all(
    sql`SELECT reason AS description, max(severity) AS severity, max(attack_technique) AS technique FROM alerts
      WHERE org_key = ${org} AND (process_sha256 = ${sha256} OR json_extract_string(doc, '$.parent_sha256') = ${sha256})
      GROUP BY reason ORDER BY severity DESC, reason LIMIT ${MAX_LISTED}`,
  );
}

/** What a trusted program is made to do on a device is not what it does when it is run by itself. */
async function judge(reader: Reader, org: string, sha256: string): Promise<Pick<Run, 'path' | 'score'>> {
  const [file] = await reader.all<{ path: string; reputation: string | null }>(
    sql`SELECT file_path AS path, reputation FROM file_sightings WHERE org_key = ${org} AND sha256 = ${sha256} ORDER BY last_seen DESC LIMIT 1`,
  );
  if (!file)
    throw new ApiError(
      404,
      'FILE_NOT_FOUND',
      'No device of this tenant has had this file, so there is nothing to run.',
    );
  if (file.reputation?.includes('WHITE')) return { path: file.path, score: 0 };
  const [worst] = await findingsOf(reader, org, sha256);
  return { path: file.path, score: SCORES.get(file.reputation ?? '') ?? (worst?.severity ?? 1) * 6 };
}

async function reportOf(reader: Reader, { org, sha256, path, score }: Run): Promise<api.SandboxReport> {
  const environment = `Simulated ${path.startsWith('/') ? 'Linux' : 'Windows'} machine`;
  if (score === 0) return { environment, findings: [] };
  const rows = await reader.all<{ type: string; texts: string[] }>(
    sql`SELECT event_type AS type, list_sort(list(DISTINCT text))[1:${MAX_LISTED}] AS texts FROM (
      SELECT event_type, coalesce(target_cmdline, target_name, coalesce(netconn_domain, remote_ip) || ':' || remote_port) AS text
      FROM events WHERE org_key = ${org}
        AND process_guid IN (SELECT process_guid FROM processes WHERE org_key = ${org} AND process_sha256 = ${sha256})
    ) WHERE text IS NOT NULL GROUP BY event_type`,
  );
  const [processes, connections, files, registry] = ['childproc', 'netconn', 'filemod', 'regmod'].map(
    (wanted) => rows.find(({ type }) => type === wanted)?.texts ?? [],
  );
  return {
    environment,
    findings: await findingsOf(reader, org, sha256),
    processes,
    connections,
    files,
    registry,
  };
}

export const demoSandboxHandlers: Handler[] = [
  answer(api.listSandboxExecutions, async (exchange) => ({
    results: (await runsIn(exchange)).map(executionOf),
  })),
  answer(api.getSandboxVerdict, async (exchange) =>
    executionOf(await latest(exchange, exchange.params.sha256)),
  ),
  answer(api.getSandboxReport, async (exchange) => {
    const run = await latest(exchange, exchange.params.sha256);
    if (api.isUnfinished(executionOf(run))) throw notFound('A finished analysis of this file');
    return reportOf(exchange.core.database, run);
  }),
  answer(api.requestSandbox, async (exchange) => {
    const { core, tenant, caller, body } = exchange;
    const { sha256 } = body;
    const judged = await judge(core.database, tenant.key, sha256);
    const size = sizeOf({ path: judged.path, sha256, changed: 0 });
    if (size > MAX_FILE_BYTES)
      throw new ApiError(
        400,
        'FILE_TOO_LARGE',
        `The file has ${size} bytes, and the sandbox takes ${MAX_FILE_BYTES}.`,
      );
    const earlier = await runsIn(exchange);
    const underWay = earlier
      .map(executionOf)
      .find((other) => other.sha256 === sha256 && api.isUnfinished(other));
    if (underWay) return underWay;
    const wait = (earlier[MAX_PER_HOUR - 1]?.time ?? 0) + HOUR - Date.now();
    if (wait > 0) {
      const extra = { retryAfterSeconds: Math.ceil(wait / SECOND) };
      throw new ApiError(429, 'SANDBOX_QUOTA', `The sandbox takes ${MAX_PER_HOUR} files an hour.`, extra);
    }
    const run = {
      ...judged,
      org: tenant.key,
      id: randomUUID(),
      sha256,
      requestedBy: caller.name,
      time: Date.now(),
    };
    return executionOf(await (await runs(core)).put(run.id, run));
  }),
];

/** The unsigned files that came to each tenant first have been looked at. */
export async function addDemoSandboxRuns(core: Core, now: number): Promise<void> {
  for (const { key: org } of DEMO_TENANTS) {
    const files = await core.database.all<{ sha256: string; seen: number }>(
      sql`SELECT sha256, min(first_seen) AS seen FROM file_sightings WHERE org_key = ${org} AND reputation NOT LIKE '%WHITE%'
        GROUP BY sha256 HAVING seen < ${now - 2 * HOUR} ORDER BY seen LIMIT ${SEEDED}`,
    );
    for (const { sha256, seen } of files) {
      const run = {
        ...(await judge(core.database, org, sha256)),
        org,
        id: randomUUID(),
        sha256,
        requestedBy: DEMO_ANALYST,
      };
      await (await runs(core)).put(run.id, { ...run, time: seen + 25 * MINUTE });
    }
  }
}
