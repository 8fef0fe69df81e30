/** The threat tracer's graphs. Merlon keeps them for every kind of tenant. Rows count from 0. */
import type {
  Exploration,
  ExplorationKind,
  Graph,
  GraphComment,
  GraphEdge,
  GraphFacts,
  GraphNode,
  GraphSettings,
  Piece,
  Point,
} from '../tracer/graph';
import { declareCall } from './call';
import type { Permission } from './permissions';
import type { SearchAnswer, SearchBody } from './search';

/** Each is applied to the newest version, whichever one its sender saw. */
export type UserAction =
  | ({ type: 'ADD' } & Piece)
  /** `version` is the one that the sender saw. A node that someone has built on since is not removed. */
  | { type: 'DELETE'; version: number; node_hashes: string[]; edge_hashes: string[] }
  | {
      type: 'UPDATE_DISPLAY_PROPERTIES';
      pan?: Point;
      zoom?: number;
      positions?: Record<string, Point>;
      /** A layout's own placing, which moves no node that has a place. */
      is_automatic?: boolean;
    }
  | { type: 'RUN_EXPLORATION'; node_hash: string; exploration: ExplorationKind };

export interface Merged {
  graph: Graph;
  /** The actions before it were applied, and those after it were not. */
  errored_user_action?: { index: number; error_code: string; error_message: string };
}

export type ActivityKind =
  'CREATED' | 'EDITED' | 'ADDED' | 'REMOVED' | 'UNLINKED' | 'EXPLORED' | 'COMMENTED' | 'COMMENT_DELETED';

export interface GraphActivity {
  graph_version: number;
  time: string;
  actor: string;
  kind: ActivityKind;
  /** A few of the nodes' labels, or the names of the settings. */
  subject: string;
  /** How many nodes or links. */
  count: number;
}

export interface NodeDetails {
  node: GraphNode;
  links: { edge: GraphEdge; other: GraphNode }[];
}

const GRAPHS = '/threat-tracer/v1beta/orgs/{org}/graphs';
const GRAPH = `${GRAPHS}/{graphId}`;
const reads = {
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  method: 'POST',
  permission: 'merlon.graphs:READ',
} as const;
const writes = { ...reads, access: 'write', permission: 'merlon.graphs:UPDATE' } as const;

type OfGraph = { params: { graphId: string } };
export type PageBody = Pick<SearchBody, 'start' | 'rows'>;

export const searchGraphs = declareCall<{ body: SearchBody; answer: SearchAnswer<GraphFacts> }>({
  ...reads,
  path: `${GRAPHS}/_search`,
});

export const createGraph = declareCall<{ body: Partial<GraphSettings> & { name: string }; answer: Graph }>({
  ...writes,
  path: GRAPHS,
});

export const deleteGraph = declareCall<OfGraph & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: GRAPH,
  permission: 'merlon.graphs:DELETE',
});

/** What is left out stays. With `version`, a setting that someone has changed since is refused. */
export const editGraph = declareCall<
  OfGraph & { body: Partial<GraphSettings> & { version?: number }; answer: Graph }
>({ ...writes, method: 'PUT', path: `${GRAPH}/metadata` });

export const getGraph = declareCall<OfGraph & { answer: Graph }>({
  ...reads,
  method: 'GET',
  path: `${GRAPH}/summary`,
});

function permissionsFor(action: UserAction): Permission[] {
  if (action.type !== 'RUN_EXPLORATION') return [];
  const isOfAlerts = action.exploration === 'ALERTS' || action.exploration === 'INVOLVED';
  return isOfAlerts ? ['org.alerts:READ'] : ['org.search.events:CREATE', 'org.search.events:READ'];
}

export const mergeIntoGraph = declareCall<
  OfGraph & { body: { response_type: 'GRAPH'; user_actions: UserAction[] }; answer: Merged }
>({
  ...writes,
  path: `${GRAPH}/_merge`,
  bodyPermissions: ({ user_actions }) => user_actions.flatMap(permissionsFor),
});

/** Newest first. */
export const searchGraphActivity = declareCall<
  OfGraph & { body: PageBody; answer: SearchAnswer<GraphActivity> }
>({ ...reads, path: `${GRAPH}/activitylogs/_search` });

export const searchNodes = declareCall<
  OfGraph & { body: PageBody & { query?: string | null }; answer: SearchAnswer<GraphNode> }
>({ ...reads, path: `${GRAPH}/nodes/_search` });

export const getNode = declareCall<{ params: { graphId: string; nodeHash: string }; answer: NodeDetails }>({
  ...reads,
  method: 'GET',
  path: `${GRAPH}/nodes/{nodeHash}`,
});

/** Newest first. */
export const searchExplorations = declareCall<
  OfGraph & { body: PageBody; answer: SearchAnswer<Exploration> }
>({ ...reads, path: `${GRAPH}/explorations/_search` });

/** Ends the caller's own running explorations of a node. Their merges then answer at once. */
export const cancelExploration = declareCall<
  OfGraph & { body: { node_hash: string }; answer: { num_cancelled: number } }
>({ ...writes, path: '/merlon/v1/orgs/{org}/graphs/{graphId}/explorations/_cancel' });

export const addGraphComment = declareCall<
  OfGraph & { body: Pick<GraphComment, 'description' | 'node_hash'>; answer: Graph }
>({ ...writes, path: `${GRAPH}/comments` });

export const deleteGraphComment = declareCall<{
  params: { graphId: string; commentId: string };
  answer: Graph;
}>({ ...writes, method: 'DELETE', path: `${GRAPH}/comments/{commentId}` });
