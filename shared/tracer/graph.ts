/** A threat graph, as it is stored and sent. */
import type { TimeRange } from '../search/state';

export const NODE_TYPES = [
  'ALERT',
  'DEVICE',
  'PROCESS',
  'FILE',
  'PATH',
  'ADDRESS',
  'DOMAIN',
  'USER',
  'VALUE',
] as const;
export type NodeType = (typeof NODE_TYPES)[number];

/** Each reads from its source to its target: a process `STARTED` another. */
export const EDGE_TYPES = [
  'ABOUT',
  'STARTED',
  'RAN_ON',
  'RAN_FILE',
  'RAN_AS',
  'CONNECTED_TO',
  'WROTE',
  'SEEN_ON',
  'RELATED',
] as const;
export type EdgeType = (typeof EDGE_TYPES)[number];

export const MAX_NODES = 5000;
export const MAX_EDGES = 15_000;
export const MAX_COMMENTS = 1000;
export const MAX_NAME_LENGTH = 120;
export const MAX_TEXT_LENGTH = 2000;
export const MAX_EXPLORED_ROWS = 200;
export const THRESHOLD_LIMITS = { min: 2, max: MAX_NODES };
export const ZOOM_LIMITS = { min: 0.02, max: 8 };

export interface Point {
  x: number;
  y: number;
}

/** What tells one node from another. Only a `VALUE` has a `field`. */
export interface NodeName {
  type: NodeType;
  value: string;
  field?: string;
}

export interface NewNode extends NodeName {
  label?: string;
  /** Facts to show, such as `severity`, `reputation` and `command_line`. */
  attributes?: Record<string, string>;
}

export interface NewEdge {
  source: NodeName;
  target: NodeName;
  type: EdgeType;
}

/** Something to add. An edge's ends are in it, or already in the graph. */
export interface Piece {
  nodes: NewNode[];
  edges: NewEdge[];
}

export interface GraphNode extends NewNode {
  node_hash: string;
  label: string;
  attributes: Record<string, string>;
  added_by: string;
  /** The last version that added it, linked it or commented on it. */
  version: number;
}

export interface GraphEdge {
  edge_hash: string;
  source: string;
  target: string;
  type: EdgeType;
}

export interface GraphComment {
  id: string;
  description: string;
  node_hash?: string;
  /** It outlasts its node. */
  node_label?: string;
  author: string;
  author_id: string;
  time: string;
}

export const EXPLORATION_KINDS = [
  'INVOLVED',
  'ALERTS',
  'DEVICES',
  'PROCESSES',
  'ORIGIN',
  'CHILDREN',
  'CONNECTIONS',
  'FILES',
] as const;
export type ExplorationKind = (typeof EXPLORATION_KINDS)[number];

const SIGHTINGS: ExplorationKind[] = ['ALERTS', 'DEVICES', 'PROCESSES'];

export const EXPLORATIONS_OF: Record<NodeType, ExplorationKind[]> = {
  ALERT: ['INVOLVED'],
  DEVICE: ['ALERTS', 'PROCESSES'],
  PROCESS: ['ORIGIN', 'CHILDREN', 'CONNECTIONS', 'FILES', 'ALERTS'],
  FILE: SIGHTINGS,
  PATH: SIGHTINGS,
  ADDRESS: SIGHTINGS,
  DOMAIN: SIGHTINGS,
  USER: SIGHTINGS,
  VALUE: SIGHTINGS,
};

export interface Exploration {
  graph_version: number;
  exploration: ExplorationKind;
  node_hash: string;
  node_label: string;
  query: string;
  time_frame: TimeRange;
  /** `CAPPED` read only the first rows, and `PARTIAL` gave up before every searcher had answered. */
  status: 'COMPLETE' | 'CAPPED' | 'PARTIAL' | 'FAILED' | 'CANCELLED';
  error?: string;
  found: number;
  added: number;
  run_by: string;
  time: string;
}

export interface GraphSettings {
  name: string;
  description: string;
  explorations_time_frame: TimeRange;
  /** More like nodes than this, on one neighbour, are drawn as a group. */
  group_threshold: number;
}

export interface GraphFacts extends GraphSettings {
  id: string;
  version: number;
  node_count: number;
  incident_id: string | null;
  created_by: string;
  create_time: string;
  updated_by: string;
  update_time: string;
}

export interface Graph extends GraphFacts {
  /** `pan` is the point in the middle of the view. `positions` is by node or group. */
  display_properties: { pan: Point; zoom: number; positions: Record<string, Point> };
  nodes: Record<string, GraphNode>;
  edges: Record<string, GraphEdge>;
  exploration_requests: Exploration[];
  comments: GraphComment[];
}

export const DEFAULT_SETTINGS = {
  description: '',
  explorations_time_frame: { range: '-2w' },
  group_threshold: 10,
} satisfies Partial<GraphSettings>;

/** Answers can overtake one another. An older version never replaces a newer one. */
export function newerOf(held: Graph | undefined, arrived: Graph): Graph {
  return held && held.version > arrived.version ? held : arrived;
}

/** A group's key starts with the hash of the node that it hangs on. For a node's own hash, this is that hash. */
export function anchorOf(key: string): string {
  return key.split(':', 1)[0] ?? key;
}
