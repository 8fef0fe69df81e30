/** What of a graph is drawn: crowds of like nodes become groups. */
import type { EdgeType, Graph, GraphEdge, GraphNode, NodeType } from './graph';

/** A node, or a group of them. */
export interface Item {
  /** A node's hash, or a group's key, which stays the same as the group grows. */
  id: string;
  type: NodeType;
  nodes: GraphNode[];
  isGroup: boolean;
  /** The key of the opened group that it belongs to. */
  group?: string;
}

export interface Drawing {
  items: Item[];
  links: { source: string; target: string; type: EdgeType }[];
}

/** Nodes are alike when their only link is of one kind, to one neighbour. A node with a comment always stands alone. */
function crowdsIn({ nodes, edges, comments, group_threshold }: Graph): Map<string, GraphNode[]> {
  const onlyEdges = new Map<string, GraphEdge | undefined>();
  for (const edge of Object.values(edges))
    for (const end of [edge.source, edge.target]) onlyEdges.set(end, onlyEdges.has(end) ? undefined : edge);
  for (const { node_hash = '' } of comments) onlyEdges.delete(node_hash);
  const crowds = new Map<string, GraphNode[]>();
  for (const [hash, edge] of onlyEdges) {
    const node = nodes[hash];
    if (!edge || !node) continue;
    const isSource = edge.source === hash;
    const key = [isSource ? edge.target : edge.source, node.type, edge.type, isSource ? 'in' : 'out'].join(
      ':',
    );
    if (!crowds.get(key)?.push(node)) crowds.set(key, [node]);
  }
  return new Map([...crowds].filter(([, crowd]) => crowd.length > group_threshold));
}

export function drawingOf(graph: Graph, opened: ReadonlySet<string>): Drawing {
  const groupOf = new Map<string, string>();
  const items: Item[] = [];
  for (const [id, nodes] of crowdsIn(graph)) {
    for (const { node_hash } of nodes) groupOf.set(node_hash, id);
    if (nodes[0] && !opened.has(id)) items.push({ id, type: nodes[0].type, nodes, isGroup: true });
  }
  function drawnAs(hash: string): string {
    const group = groupOf.get(hash);
    return group && !opened.has(group) ? group : hash;
  }
  for (const node of Object.values(graph.nodes)) {
    const { node_hash: id, type } = node;
    if (drawnAs(id) === id) items.push({ id, type, nodes: [node], isGroup: false, group: groupOf.get(id) });
  }
  const links = new Map<string, Drawing['links'][number]>();
  for (const { type, ...edge } of Object.values(graph.edges)) {
    const [source, target] = [drawnAs(edge.source), drawnAs(edge.target)];
    links.set(source + type + target, { source, target, type });
  }
  return { items, links: [...links.values()] };
}

/** How many links each item has. */
export function linkCounts(links: Drawing['links']): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { source, target } of links)
    for (const end of [source, target]) counts.set(end, (counts.get(end) ?? 0) + 1);
  return counts;
}
