/** The part of a device's process tree around one process. */
import type { WireActivity } from '../../../shared/api/activity';
import type { WireSummary, WireTree } from '../../../shared/api/process-analysis';
import { withRatings } from '../reputation/ratings';
import { isOneOf, raw, sql } from '../sql';
import type { Scope, StoredRow } from './collections';
import { wireProcess } from './wire';

/** Each way. It keeps an answer shallow enough for any JSON parser. */
const MAX_DEPTH = 200;
const MAX_CHILDREN = 10_000;
/** Below the first generation, a further one is added only while the whole stays within this. */
const MAX_DESCENDANTS = 250;

/** Enough to draw and search a node. A detail job gives the rest. */
const NODE_COLUMNS = `process_guid, parent_guid, device_id, device_name, device_timestamp, created_at,
  process_start_time, process_name, process_pid, process_cmdline, process_username, process_sha256, process_md5,
  process_reputation, process_effective_reputation, alert_id, watchlist_hit`;

interface Found {
  /** From the process's parent upwards. */
  ancestors: string[];
  /** Each process's children that are included, by its GUID. */
  children: Map<string, string[]>;
  nodeOf: (guid: string) => WireActivity;
}

interface Kin {
  guid: string;
  parent: string | null;
}

async function explore(scope: Scope, guid: string): Promise<Found | undefined> {
  const { reader, org } = scope;
  const [subject] = await reader.all<StoredRow>(
    sql`SELECT device_id FROM processes WHERE org_key = ${org} AND process_guid = ${guid}`,
  );
  if (!subject) return undefined;
  const onDevice = sql`FROM processes WHERE org_key = ${org} AND device_id = ${Number(subject.device_id)}`;
  // The order decides which are left out of a huge family: never the process asked for, and alerted ones last of all.
  const kin = await reader.all<Kin>(
    sql`SELECT process_guid AS guid, parent_guid AS parent ${onDevice}
      ORDER BY guid = ${guid} DESC, coalesce(len(alert_id), 0) > 0 DESC, coalesce(created_at, first_timestamp), guid`,
  );
  const parents = new Map(kin.map((one) => [one.guid, one.parent]));
  const all = new Map<string | null, string[]>();
  for (const { guid: child, parent } of kin) {
    if (!all.get(parent)?.push(child)) all.set(parent, [child]);
  }

  // Records can claim that a process is its own ancestor, so nothing is taken twice.
  const taken = new Set([guid]);
  const children = new Map<string, string[]>();
  const ancestors: string[] = [];
  for (let below = guid; ancestors.length < MAX_DEPTH;) {
    const parent = parents.get(below);
    if (!parent || !parents.has(parent) || taken.has(parent)) break;
    ancestors.push(parent);
    taken.add(parent);
    children.set(parent, [below]);
    below = parent;
  }
  function takeChildren(parent: string): string[] {
    const fresh = (all.get(parent) ?? []).filter((child) => !taken.has(child)).slice(0, MAX_CHILDREN);
    for (const child of fresh) taken.add(child);
    children.set(parent, [...(children.get(parent) ?? []), ...fresh]);
    return fresh;
  }
  let generation = takeChildren(guid);
  for (let [depth, size] = [1, generation.length]; depth < MAX_DEPTH && generation.length > 0; depth++) {
    size += generation.reduce((sum, parent) => sum + (all.get(parent)?.length ?? 0), 0);
    generation = size <= MAX_DESCENDANTS ? generation.flatMap(takeChildren) : [];
  }
  if (ancestors[0]) takeChildren(ancestors[0]);

  const rows = await reader.all<StoredRow>(
    sql`SELECT ${raw(NODE_COLUMNS)} ${onDevice} AND ${isOneOf(raw('process_guid'), [...taken])}`,
  );
  const nodes = await withRatings(reader, org, rows.map(wireProcess));
  const byGuid = new Map(nodes.map((node) => [node.process_guid, node]));
  function nodeOf(wanted: string): WireActivity {
    // `child_count` is Merlon's addition. It says exactly how many children there are to ask for.
    const child_count = all.get(wanted)?.length ?? 0;
    return Object.assign(byGuid.get(wanted) ?? {}, {
      has_children: child_count > 0,
      child_count,
    });
  }
  return { ancestors, children, nodeOf };
}

/** Its root is the process's furthest ancestor. It also holds the process's siblings and nearest descendants. */
export async function treeAround(scope: Scope, guid: string): Promise<WireTree | undefined> {
  const found = await explore(scope, guid);
  if (!found) return undefined;
  const nest = (top: string): WireTree => {
    return Object.assign(found.nodeOf(top), { children: found.children.get(top)?.map(nest) });
  };
  return nest(found.ancestors.at(-1) ?? guid);
}

export async function summaryOf(scope: Scope, guid: string): Promise<WireSummary | undefined> {
  const found = await explore(scope, guid);
  if (!found) return undefined;
  const { ancestors, children, nodeOf } = found;
  const [parent = ''] = ancestors;
  return {
    process: nodeOf(guid),
    parent: parent ? nodeOf(parent) : null,
    siblings: (children.get(parent) ?? []).filter((other) => other !== guid).map(nodeOf),
    children: (children.get(guid) ?? []).map(nodeOf),
  };
}
