/** Hangs what the alert's processes did on their tree: connections, files and injections. */
import type { Activity } from '../../shared/api/activity';
import type { OutlineNode } from '../../shared/processes/outline';
import { peerOf } from '../../shared/ui/telemetry/describe';

export type DeedType = 'INJECTION' | 'NETWORK' | 'FILE';

export type GraphNode = { id: string; children: GraphNode[] } & (
  | { type: 'PROCESS'; outline: OutlineNode }
  /** Every event of one process on one object. */
  | { type: DeedType; object: string; events: Activity[] }
  | { type: 'MORE'; of: DeedType; count: number }
);

const DEED_TYPES: DeedType[] = ['INJECTION', 'NETWORK', 'FILE'];
const SHOWN_OF_A_TYPE = 4;

export function deedIn(event: Activity): { id: string; type: DeedType; object: string } | undefined {
  const objects = { INJECTION: event.crossproc_name, NETWORK: peerOf(event), FILE: event.filemod_name };
  const type = DEED_TYPES.find((candidate) => objects[candidate]);
  const object = type && objects[type];
  return type && object ? { id: `${type} ${event.process_guid} ${object}`, type, object } : undefined;
}

type Deed = Extract<GraphNode, { events: Activity[] }>;

function deedsByProcess(events: Activity[]): Map<string | undefined, Deed[]> {
  const deeds = new Map<string, Deed>();
  const byProcess = new Map<string | undefined, Deed[]>();
  for (const event of events) {
    const found = deedIn(event);
    if (!found) continue;
    if (deeds.get(found.id)?.events.push(event)) continue;
    const deed = { ...found, events: [event], children: [] };
    deeds.set(found.id, deed);
    byProcess.set(event.process_guid, [...(byProcess.get(event.process_guid) ?? []), deed]);
  }
  return byProcess;
}

/** `opened` holds the "more" nodes that were chosen, and `keep` is a node that must be drawn. */
export function graphOf(
  root: OutlineNode,
  events: Activity[],
  opened: ReadonlySet<string>,
  keep: string,
): GraphNode {
  const deeds = deedsByProcess(events);
  const wrap = (outline: OutlineNode): GraphNode & { type: 'PROCESS' } => {
    return { type: 'PROCESS', id: outline.id, outline, children: [] };
  };
  const top = wrap(root);
  const queue = [top];
  for (const node of queue) {
    const processes = node.outline.children.map(wrap);
    queue.push(...processes);
    node.children.push(...processes);
    for (const type of DEED_TYPES) {
      const all = deeds.get(node.id)?.filter((deed) => deed.type === type) ?? [];
      const id = `more ${type} ${node.id}`;
      const isWhole = opened.has(id) || all.length <= SHOWN_OF_A_TYPE + 1;
      const shown = all.filter((deed, index) => isWhole || index < SHOWN_OF_A_TYPE || deed.id === keep);
      node.children.push(...shown);
      if (shown.length < all.length) {
        node.children.push({ type: 'MORE', id, of: type, count: all.length - shown.length, children: [] });
      }
    }
  }
  return top;
}
