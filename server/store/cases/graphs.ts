/** How graphs are laid out in the store: a row to search, and parts that are each rewritten only when they change. */
import type { GraphActivity, PageBody } from '../../../shared/api/tracer';
import { GRAPH_FIELDS, NODE_FIELDS } from '../../../shared/query/case-fields';
import type { TimeRange } from '../../../shared/search/state';
import { isoTime } from '../../../shared/time/relative';
import type { Graph, GraphFacts, GraphSettings } from '../../../shared/tracer/graph';
import { notFound } from '../../errors';
import { appendRows } from '../append';
import { Collection, type CollectionConfig } from '../collection';
import type { Reader, Transaction } from '../database';
import { raw, sql } from '../sql';

const PARTS = ['display_properties', 'nodes', 'edges', 'exploration_requests', 'comments', 'memory'] as const;
const DEFAULT_ROWS = 100;

export interface StoredGraph extends Graph {
  /** What only the server needs: the version that last changed each setting, and the incident's alerts it has had. */
  memory: { changedAt: Partial<Record<keyof GraphSettings, number>>; alertIds: string[] };
}

type GraphRow = Omit<GraphFacts, 'explorations_time_frame' | 'create_time' | 'update_time'> & {
  time_frame: string;
  create_time: number;
  update_time: number;
};

const CONFIG: CollectionConfig = {
  source: 'graphs',
  columns: '* EXCLUDE (org_key)',
  key: 'id',
  firstRow: 0,
  fields: GRAPH_FIELDS,
  sortsBy: { name: 'lower(name)' },
  placeOf: (field) => ({ expressions: [field] }),
  freeText: { expressions: [`concat_ws(' ', name, description, created_by)`] },
  timeField: 'update_time',
};

export function graphsOf(reader: Reader, org: string): Collection<GraphRow> {
  return new Collection(reader, CONFIG, org);
}

/** The database matches them, because a person's pattern could keep JavaScript's engine busy for good. */
export function nodesOf(reader: Reader, org: string, graphId: string): Collection<{ node_hash: string }> {
  const config: CollectionConfig = {
    source: sql`(SELECT org_key, unnest(json_extract(doc, '$.*')) AS node FROM graph_parts
      WHERE graph_id = ${graphId} AND part = 'nodes')`,
    columns: `node ->> 'node_hash' AS node_hash`,
    key: `(node ->> 'node_hash')`,
    firstRow: 0,
    fields: NODE_FIELDS,
    placeOf: (field) => ({ expressions: [`(node ->> '${field}')`] }),
    freeText: {
      expressions: [
        `concat_ws(' ', node ->> 'label', node ->> 'value', array_to_string(node ->> '$.attributes.*', ' '))`,
      ],
    },
    timeField: `(node ->> 'version')::BIGINT`,
  };
  return new Collection(reader, config, org);
}

export function wireFacts({ time_frame, create_time, update_time, ...row }: GraphRow): GraphFacts {
  return {
    ...row,
    explorations_time_frame: JSON.parse(time_frame) as TimeRange,
    create_time: isoTime(create_time),
    update_time: isoTime(update_time),
  };
}

/** One query, so that the version and the parts are of one moment. */
export async function readGraph(reader: Reader, org: string, id: string): Promise<StoredGraph> {
  const [found] = await reader.all<GraphRow & { parts: string }>(
    sql`SELECT ${raw(CONFIG.columns)}, (
        SELECT '{' || string_agg('"' || part || '":' || doc) || '}' FROM graph_parts WHERE graph_id = ${id}
      ) AS parts FROM graphs WHERE org_key = ${org} AND id = ${id}`,
  );
  if (!found) throw notFound('The graph');
  const { parts, ...row } = found;
  return { ...wireFacts(row), ...(JSON.parse(parts) as Pick<StoredGraph, (typeof PARTS)[number]>) };
}

/** A part counts as changed when it is another object than it was. */
export async function writeGraph(
  transaction: Transaction,
  org: string,
  graph: StoredGraph,
  was: StoredGraph | undefined,
): Promise<void> {
  const { id } = graph;
  await transaction.run(sql`DELETE FROM graphs WHERE id = ${id}`);
  await transaction.run(sql`INSERT INTO graphs VALUES (${org}, ${id}, ${graph.name}, ${graph.description},
    ${JSON.stringify(graph.explorations_time_frame)}, ${graph.group_threshold}, ${graph.version}, ${graph.node_count},
    ${graph.incident_id}, ${graph.created_by}, ${Date.parse(graph.create_time)},
    ${graph.updated_by}, ${Date.parse(graph.update_time)})`);
  for (const part of PARTS.filter((name) => graph[name] !== was?.[name])) {
    if (was) await transaction.run(sql`DELETE FROM graph_parts WHERE graph_id = ${id} AND part = ${part}`);
    await transaction.run(
      sql`INSERT INTO graph_parts VALUES (${org}, ${id}, ${part}, ${JSON.stringify(graph[part])})`,
    );
  }
}

export async function removeGraph(transaction: Transaction, org: string, id: string): Promise<void> {
  const removed = await transaction.run(sql`DELETE FROM graphs WHERE org_key = ${org} AND id = ${id}`);
  if (removed === 0) throw notFound('The graph');
  for (const table of ['graph_parts', 'graph_activity'])
    await transaction.run(sql`DELETE FROM ${raw(table)} WHERE graph_id = ${id}`);
}

/** Case does not tell two names apart. */
export async function isNameTaken(reader: Reader, org: string, name: string, except = ''): Promise<boolean> {
  const others = await reader.all(
    sql`SELECT id FROM graphs WHERE org_key = ${org} AND lower(name) = lower(${name}) AND id <> ${except}`,
  );
  return others.length > 0;
}

export async function graphOfIncident(
  reader: Reader,
  org: string,
  uuid: string,
): Promise<string | undefined> {
  const [row] = await reader.all<{ id: string }>(
    sql`SELECT id FROM graphs WHERE org_key = ${org} AND incident_id = ${uuid}`,
  );
  return row?.id;
}

export function addActivity(
  transaction: Transaction,
  org: string,
  graphId: string,
  lines: GraphActivity[],
): Promise<void> {
  const rows = lines.map(({ time, subject, ...line }) => ({
    ...line,
    org_key: org,
    graph_id: graphId,
    time: Date.parse(time),
    subject: subject.toWellFormed(),
  }));
  return appendRows(transaction, 'graph_activity', rows);
}

export async function activityOf(
  reader: Reader,
  org: string,
  graphId: string,
  { start, rows }: PageBody,
): Promise<{ results: GraphActivity[]; num_found: number }> {
  const lines = sql`FROM graph_activity WHERE org_key = ${org} AND graph_id = ${graphId}`;
  const [{ total } = { total: 0 }] = await reader.all<{ total: number }>(
    sql`SELECT count(*) AS total ${lines}`,
  );
  // Every graph's log starts with its making.
  if (total === 0) throw notFound('The graph');
  const found = await reader.all<Omit<GraphActivity, 'time'> & { time: number }>(
    sql`SELECT * EXCLUDE (org_key, graph_id) ${lines}
      ORDER BY graph_version DESC, rowid DESC LIMIT ${rows ?? DEFAULT_ROWS} OFFSET ${start ?? 0}`,
  );
  return { results: found.map((line) => ({ ...line, time: isoTime(line.time) })), num_found: total };
}

export function pageOf<Row>(all: Row[], { start, rows }: PageBody): { results: Row[]; num_found: number } {
  return { results: all.slice(start ?? 0).slice(0, rows ?? DEFAULT_ROWS), num_found: all.length };
}
