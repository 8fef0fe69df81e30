/** Changes to a graph. Each makes a new version, or throws and leaves the graph as it was. */
import { createHash, randomUUID } from 'node:crypto';
import type { ActivityKind, GraphActivity, UserAction } from '../../../shared/api/tracer';
import * as model from '../../../shared/tracer/graph';
import { plainLabelOf } from '../../../shared/tracer/pieces';
import { ApiError, invalid, notFound } from '../../errors';
import type { StoredGraph } from '../../store/cases/graphs';

const KEPT_EXPLORATIONS = 200;
const NAMED_IN_LOG = 3;
const SETTINGS = ['name', 'description', 'explorations_time_frame', 'group_threshold'] as const;

type ActionOf<Type> = Extract<UserAction, { type: Type }>;
export type Finding = Omit<model.Exploration, 'graph_version' | 'added' | 'run_by' | 'time'>;

function digestOf(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** What goes into it is part of the storage format. */
function hashOf({ type, value, field = '' }: model.NodeName): string {
  return digestOf(type, type === 'VALUE' ? field : '', value.toLowerCase());
}

function without<T>(record: Record<string, T>, isGone: (item: T, key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key, item]) => !isGone(item, key)));
}

function named(nodes: model.GraphNode[]): string {
  const labels = nodes.slice(0, NAMED_IN_LOG).map(({ label }) => label);
  return labels.join(', ') + (nodes.length > NAMED_IN_LOG ? ', …' : '');
}

export function nodeIn({ nodes }: model.Graph, hash: string): model.GraphNode {
  const node = Object.hasOwn(nodes, hash) ? nodes[hash] : undefined;
  if (!node)
    throw new ApiError(404, 'NOT_FOUND', 'That node is not in the graph. Someone may have removed it.');
  return node;
}

export class Revision {
  readonly activity: GraphActivity[] = [];

  constructor(
    public graph: StoredGraph,
    private readonly actor: { id: string; name: string },
    private readonly time: string,
  ) {}

  private get next(): number {
    return this.graph.version + 1;
  }

  begin(): void {
    this.commit({}, ['CREATED', this.graph.name, 0]);
  }

  add(piece: model.Piece, memory = this.graph.memory): void {
    const { added, ...grown } = this.grownBy(piece);
    const links = Object.keys(grown.edges).length - Object.keys(this.graph.edges).length;
    const ends = piece.edges.flatMap(({ source, target }) => [source, target]);
    const subjects = added.length > 0 ? added : ends.flatMap((end) => grown.nodes[hashOf(end)] ?? []);
    const isNews = added.length + links > 0;
    this.commit({ ...grown, memory }, isNews ? ['ADDED', named(subjects), added.length] : undefined);
  }

  explore(finding: Finding, piece: model.Piece): void {
    const { added, ...grown } = this.grownBy(piece);
    const run = {
      ...finding,
      added: added.length,
      graph_version: this.next,
      run_by: this.actor.name,
      time: this.time,
    };
    const exploration_requests = [run, ...this.graph.exploration_requests].slice(0, KEPT_EXPLORATIONS);
    const line =
      finding.status === 'FAILED' ? undefined : (['EXPLORED', finding.node_label, added.length] as const);
    this.commit({ ...grown, exploration_requests }, line);
  }

  /** What is gone already is no mistake, since two people may remove the same node. */
  remove({ version, node_hashes, edge_hashes }: ActionOf<'DELETE'>): void {
    const { nodes, edges, display_properties: display } = this.graph;
    const [goneNodes, goneEdges] = [new Set(node_hashes), new Set(edge_hashes)];
    const removed = Object.values(nodes).filter(({ node_hash }) => goneNodes.has(node_hash));
    const unseen = removed.filter((node) => node.version > version);
    if (unseen.length > 0) {
      const message = `Someone has added to ${named(unseen)} since you loaded the graph, so nothing was removed.`;
      throw new ApiError(409, 'VERSION_CONFLICT', message);
    }
    const cut = Object.values(edges).filter(({ edge_hash }) => goneEdges.has(edge_hash));
    const ends = cut.flatMap(({ source, target }) => [source, target]).flatMap((end) => nodes[end] ?? []);
    const change = {
      nodes: without(nodes, (_, hash) => goneNodes.has(hash)),
      edges: without(
        edges,
        (edge, hash) => goneEdges.has(hash) || goneNodes.has(edge.source) || goneNodes.has(edge.target),
      ),
      display_properties: {
        ...display,
        positions: without(display.positions, (_, key) => goneNodes.has(model.anchorOf(key))),
      },
    };
    if (removed.length > 0) this.commit(change, ['REMOVED', named(removed), removed.length]);
    else this.commit(change, cut.length > 0 ? ['UNLINKED', named(ends), cut.length] : undefined);
  }

  /** Only the nodes that it names move, so two people can arrange one graph at once. */
  display(action: ActionOf<'UPDATE_DISPLAY_PROPERTIES'>): void {
    const { nodes, display_properties: was } = this.graph;
    const moved = without(action.positions ?? {}, (_, key) => !Object.hasOwn(nodes, model.anchorOf(key)));
    const positions = action.is_automatic ? { ...moved, ...was.positions } : { ...was.positions, ...moved };
    const display_properties = { pan: action.pan ?? was.pan, zoom: action.zoom ?? was.zoom, positions };
    // Looking around is no edit, so it does not move the graph up the list.
    this.graph = { ...this.graph, display_properties, version: this.next };
  }

  configure({ version = Infinity, ...given }: Partial<model.GraphSettings> & { version?: number }): void {
    const { memory } = this.graph;
    const changed = SETTINGS.filter(
      (name) => given[name] !== undefined && JSON.stringify(given[name]) !== JSON.stringify(this.graph[name]),
    );
    const field = changed.find((name) => (memory.changedAt[name] ?? 0) > version);
    if (field) {
      const message =
        'Someone else has changed this since you opened it. Open the settings again to see theirs.';
      throw new ApiError(409, 'VERSION_CONFLICT', message, { members: { field } });
    }
    if (changed.length === 0) return;
    const changedAt = {
      ...memory.changedAt,
      ...Object.fromEntries(changed.map((name) => [name, this.next])),
    };
    const settings = Object.fromEntries(changed.map((name) => [name, given[name]]));
    this.commit({ ...settings, memory: { ...memory, changedAt } }, ['EDITED', changed.join(' '), 0]);
  }

  comment(description: string, node_hash: string | undefined): void {
    const { comments, nodes } = this.graph;
    if (comments.length >= model.MAX_COMMENTS)
      throw invalid(`A graph holds at most ${model.MAX_COMMENTS} comments.`);
    const node = node_hash === undefined ? undefined : nodeIn(this.graph, node_hash);
    const by = { author: this.actor.name, author_id: this.actor.id, time: this.time };
    const comment = { id: randomUUID(), description, node_hash, node_label: node?.label, ...by };
    const touched = node ? { ...nodes, [node.node_hash]: { ...node, version: this.next } } : nodes;
    this.commit({ comments: [...comments, comment], nodes: touched }, ['COMMENTED', node?.label ?? '', 0]);
  }

  uncomment(id: string, mayModerate: boolean): void {
    const comment = this.graph.comments.find((other) => other.id === id);
    if (!comment) throw notFound('The comment');
    if (comment.author_id !== this.actor.id && !mayModerate)
      throw new ApiError(
        403,
        'NOT_YOUR_COMMENT',
        'Only its author or an administrator may delete a comment.',
      );
    const comments = this.graph.comments.filter((other) => other !== comment);
    this.commit({ comments }, ['COMMENT_DELETED', comment.node_label ?? '', 0]);
  }

  private grownBy(piece: model.Piece): Pick<model.Graph, 'nodes' | 'edges'> & { added: model.GraphNode[] } {
    const [nodes, edges, version] = [{ ...this.graph.nodes }, { ...this.graph.edges }, this.next];
    for (const given of piece.nodes) {
      const node_hash = hashOf(given);
      const held = nodes[node_hash];
      const { type, value } = held ?? given;
      const ownLabel = held && held.label !== plainLabelOf(held) ? held.label : undefined;
      nodes[node_hash] = {
        node_hash,
        type,
        value,
        field: type === 'VALUE' ? given.field : undefined,
        label: ownLabel ?? (given.label || plainLabelOf(given)),
        attributes: { ...held?.attributes, ...given.attributes },
        added_by: held?.added_by ?? this.actor.name,
        version: held?.version ?? version,
      };
    }
    for (const { type, ...ends } of piece.edges) {
      const [source, target] = [hashOf(ends.source), hashOf(ends.target)];
      const edge_hash = digestOf(source, type, target);
      if (source === target || edges[edge_hash]) continue;
      for (const end of [source, target]) nodes[end] = { ...nodeIn({ ...this.graph, nodes }, end), version };
      edges[edge_hash] = { edge_hash, source, target, type };
    }
    if (Object.keys(nodes).length > model.MAX_NODES || Object.keys(edges).length > model.MAX_EDGES)
      throw invalid(`A graph holds at most ${model.MAX_NODES} nodes and ${model.MAX_EDGES} links.`);
    return {
      nodes,
      edges,
      added: Object.values(nodes).filter(({ node_hash }) => !this.graph.nodes[node_hash]),
    };
  }

  private commit(change: Partial<StoredGraph>, line?: readonly [ActivityKind, string, number]): void {
    const { actor, time, next: version } = this;
    const node_count = Object.keys(change.nodes ?? this.graph.nodes).length;
    this.graph = { ...this.graph, ...change, node_count, version, updated_by: actor.name, update_time: time };
    if (!line) return;
    const [kind, subject, count] = line;
    this.activity.push({ graph_version: version, time, actor: actor.name, kind, subject, count });
  }
}
