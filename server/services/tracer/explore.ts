/** Runs the search behind an exploration. It uses only calls that the vendor publishes. */
import { once } from 'node:events';
import type { Activity } from '../../../shared/api/activity';
import { readAlert } from '../../../shared/api/alert';
import { searchAlerts } from '../../../shared/api/alerts';
import { observationSearch, processSearch, readRows, type RowsAnswer } from '../../../shared/api/investigate';
import { searchProcessEvents } from '../../../shared/api/process-analysis';
import { clause, narrow } from '../../../shared/query/escape';
import { ALL_TIME, type TimeRange } from '../../../shared/search/state';
import { isoTime, lengthOfRange } from '../../../shared/time/relative';
import * as model from '../../../shared/tracer/graph';
import * as pieces from '../../../shared/tracer/pieces';
import { activityQueryFor, alertQueryFor } from '../../../shared/tracer/queries';
import { ApiError, invalid } from '../../errors';
import type { TenantHandle } from '../../gateway/exchange';
import { searchRows, untilWhole } from '../search-rows';
import { featuresOf } from '../tenants';
import type { Finding } from './revision';

type Kind = model.ExplorationKind;

interface Search {
  tenant: TenantHandle;
  node: model.GraphNode;
  kind: Kind;
  query: string;
  time_range: { start: string; end: string };
  signal: AbortSignal;
}

interface Found {
  links: pieces.Link[];
  found: number;
  read: number;
  isDone: boolean;
}

export interface Explored {
  finding: Finding;
  piece: model.Piece;
  failure?: ApiError;
}

const EVENT_TYPES: Partial<Record<Kind, string>> = { CONNECTIONS: 'netconn', FILES: 'filemod' };

const PROCESS_EDGES: Partial<Record<model.NodeType, model.EdgeType>> = {
  DEVICE: 'RAN_ON',
  USER: 'RAN_AS',
  ADDRESS: 'CONNECTED_TO',
  DOMAIN: 'CONNECTED_TO',
};

function queryOf(node: model.GraphNode, kind: Kind): string {
  if (kind === 'ALERTS' || kind === 'INVOLVED') return alertQueryFor(node);
  if (kind === 'CHILDREN') return clause('parent_guid', node.value);
  const type = EVENT_TYPES[kind];
  return type ? narrow(activityQueryFor(node), clause('event_type', type)) : activityQueryFor(node);
}

function boundsOf(frame: TimeRange): Search['time_range'] {
  if (!('range' in frame)) return frame;
  const now = Date.now();
  return { start: isoTime(Math.max(now - (lengthOfRange(frame.range) ?? now), 0)), end: isoTime(now) };
}

async function findAlerts({ tenant, node, kind, query, time_range }: Search): Promise<Found> {
  const sort = [{ field: 'severity', order: 'DESC' as const }];
  const body = { query, time_range, sort, start: 1, rows: model.MAX_EXPLORED_ROWS };
  const { results, num_found } = await tenant.call(searchAlerts, { body });
  const links = results
    .map(readAlert)
    .flatMap((alert): pieces.Link[] =>
      kind === 'INVOLVED' ? pieces.linksOfAlert(alert) : [[pieces.alertNode(alert), 'ABOUT', node]],
    );
  return { links, found: num_found, read: results.length, isDone: true };
}

function linksOfRow({ node, kind }: Search, row: Activity): pieces.Link[] {
  if (kind === 'ORIGIN') return pieces.linksOfOrigin(row);
  if (kind === 'CHILDREN') return [[node, 'STARTED', pieces.processNode(row)]];
  if (kind === 'CONNECTIONS') return pieces.linksOfConnection(node, row);
  if (kind === 'FILES') return [pieces.linkOfWrite(node, row)];
  if (kind === 'DEVICES') return [[node, 'SEEN_ON', pieces.deviceNode(row)]];
  const isOwnFile = [row.process_sha256, row.process_md5, row.process_name].some(
    (value) => value?.toLowerCase() === node.value.toLowerCase(),
  );
  return [[pieces.processNode(row), PROCESS_EDGES[node.type] ?? (isOwnFile ? 'RAN_FILE' : 'RELATED'), node]];
}

/** A tenant without Enterprise EDR has no processes to search, so its observations stand in. */
function askFor({ tenant, node, kind, query, time_range, signal }: Search): Promise<RowsAnswer> {
  const page = { time_range, start: 0, rows: model.MAX_EXPLORED_ROWS };
  const sort = [{ field: 'device_timestamp', order: 'DESC' as const }];
  if (!featuresOf(tenant).includes('ENTERPRISE_EDR'))
    return searchRows(tenant, observationSearch, { ...page, query, sort }, signal);
  const type = EVENT_TYPES[kind];
  if (type) {
    const input = {
      params: { processGuid: node.value },
      body: { ...page, query: clause('event_type', type) },
    };
    return untilWhole(() => tenant.call(searchProcessEvents, input), signal);
  }
  const collapse_field = kind === 'DEVICES' ? ['device_id'] : undefined;
  const fields = ['*', 'process_cmdline', 'parent_name', 'process_effective_reputation', 'device_os'];
  return searchRows(tenant, processSearch, { ...page, query, sort, fields, collapse_field }, signal);
}

async function findActivity(search: Search): Promise<Found> {
  const answer = await askFor(search);
  const { rows, found, isDone } = readRows(answer);
  const links = rows.flatMap((row) => linksOfRow(search, row));
  return { links, found: answer.num_aggregated ?? found, read: rows.length, isDone };
}

/** A search that fails is a finding too, so that it is never taken for one that found nothing. */
export async function explore(
  tenant: TenantHandle,
  node: model.GraphNode,
  kind: Kind,
  frame: TimeRange,
  signal: AbortSignal,
): Promise<Explored> {
  if (!model.EXPLORATIONS_OF[node.type].includes(kind))
    throw invalid(`A node of type ${node.type} has no exploration ${kind}.`, 'exploration');
  // These two read the node's own record, however old it is.
  const time_frame = kind === 'INVOLVED' || kind === 'ORIGIN' ? ALL_TIME : frame;
  const query = queryOf(node, kind);
  const asked = { exploration: kind, node_hash: node.node_hash, node_label: node.label, query, time_frame };
  const find = kind === 'ALERTS' || kind === 'INVOLVED' ? findAlerts : findActivity;
  try {
    signal.throwIfAborted();
    const search = find({ tenant, node, kind, query, time_range: boundsOf(time_frame), signal });
    // A call that the vendor has not answered cannot be withdrawn, so it is left behind.
    await Promise.race([search, once(signal, 'abort')]);
    signal.throwIfAborted();
    const { links, found, read, isDone } = await search;
    const isCapped = read >= model.MAX_EXPLORED_ROWS && found > read;
    const status = !isDone ? 'PARTIAL' : isCapped ? 'CAPPED' : 'COMPLETE';
    return { finding: { ...asked, status, found }, piece: pieces.pieceOf(links) };
  } catch (error) {
    if (signal.aborted)
      return { finding: { ...asked, status: 'CANCELLED', found: 0 }, piece: pieces.pieceOf([]) };
    if (!(error instanceof ApiError)) throw error;
    const finding = { ...asked, status: 'FAILED' as const, error: error.message, found: 0 };
    return { finding, piece: pieces.pieceOf([]), failure: error };
  }
}
