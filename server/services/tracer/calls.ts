import { graphIncident } from '../../../shared/api/incidents';
import * as api from '../../../shared/api/tracer';
import type { Graph } from '../../../shared/tracer/graph';
import { ApiError } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import * as store from '../../store/cases/graphs';
import { GraphDesk, wireGraph } from './desk';
import { explore } from './explore';
import { nodeIn, type Revision } from './revision';
import { cancel, cancellable } from './running';

type Request = Pick<Exchange, 'core' | 'tenant' | 'caller'>;
type OfGraph = Request & { params: { graphId: string } };

function atDesk(
  { core, tenant, caller }: Request,
  work: (desk: GraphDesk) => Promise<Graph>,
): Promise<Graph> {
  return core.database.write((transaction) => work(new GraphDesk(transaction, tenant.key, caller)));
}

function revise(request: OfGraph, change: (revision: Revision) => void): Promise<Graph> {
  return atDesk(request, (desk) => desk.revise(request.params.graphId, change));
}

async function read({ core, tenant, params }: OfGraph): Promise<Graph> {
  return wireGraph(await store.readGraph(core.database, tenant.key, params.graphId));
}

async function apply(request: OfGraph, action: api.UserAction): Promise<Graph> {
  if (action.type === 'ADD') return revise(request, (revision) => revision.add(action));
  if (action.type === 'DELETE') return revise(request, (revision) => revision.remove(action));
  if (action.type !== 'RUN_EXPLORATION') return revise(request, (revision) => revision.display(action));
  // The search may be slow, so it runs before the transaction and holds nobody up.
  const explored = await cancellable(request, action.node_hash, async (signal) => {
    const before = await read(request);
    const node = nodeIn(before, action.node_hash);
    return explore(request.tenant, node, action.exploration, before.explorations_time_frame, signal);
  });
  const graph = await revise(request, (revision) => revision.explore(explored.finding, explored.piece));
  if (explored.failure) throw explored.failure;
  return graph;
}

export const tracerHandlers: Handler[] = [
  answer(api.searchGraphs, async ({ core, tenant, body }) => {
    const { results, num_found } = await store.graphsOf(core.database, tenant.key).search(body);
    return { results: results.map(store.wireFacts), num_found };
  }),

  answer(api.createGraph, (exchange) => atDesk(exchange, (desk) => desk.create(exchange.body))),

  answer(graphIncident, async (exchange) => {
    const { id } = await atDesk(exchange, (desk) => desk.drawIncident(exchange.params.incidentId));
    return { id };
  }),

  answer(api.deleteGraph, ({ core, tenant, params }) =>
    core.database.write((transaction) => store.removeGraph(transaction, tenant.key, params.graphId)),
  ),

  answer(api.editGraph, (exchange) => revise(exchange, (revision) => revision.configure(exchange.body))),

  answer(api.getGraph, read),

  answer(api.mergeIntoGraph, async (exchange) => {
    let graph: Graph | undefined;
    for (const [index, action] of exchange.body.user_actions.entries()) {
      try {
        graph = await apply(exchange, action);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const errored_user_action = { index, error_code: error.code, error_message: error.message };
        return { graph: await read(exchange), errored_user_action };
      }
    }
    return { graph: graph ?? (await read(exchange)) };
  }),

  answer(api.cancelExploration, (exchange) => ({ num_cancelled: cancel(exchange, exchange.body.node_hash) })),

  answer(api.searchGraphActivity, ({ core, tenant, params, body }) =>
    store.activityOf(core.database, tenant.key, params.graphId, body),
  ),

  answer(api.searchNodes, async (exchange) => {
    const { core, tenant, params, body } = exchange;
    const { nodes } = await read(exchange);
    const { results, num_found } = await store
      .nodesOf(core.database, tenant.key, params.graphId)
      .search(body);
    return { results: results.flatMap(({ node_hash }) => nodes[node_hash] ?? []), num_found };
  }),

  answer(api.getNode, async (exchange) => {
    const graph = await read(exchange);
    const node = nodeIn(graph, exchange.params.nodeHash);
    const links = Object.values(graph.edges)
      .filter(({ source, target }) => source === node.node_hash || target === node.node_hash)
      .map((edge) => ({
        edge,
        other: nodeIn(graph, edge.source === node.node_hash ? edge.target : edge.source),
      }));
    return { node, links };
  }),

  answer(api.searchExplorations, async (exchange) =>
    store.pageOf((await read(exchange)).exploration_requests, exchange.body),
  ),

  answer(api.addGraphComment, (exchange) =>
    revise(exchange, (revision) => revision.comment(exchange.body.description, exchange.body.node_hash)),
  ),

  answer(api.deleteGraphComment, (exchange) => {
    const mayModerate = exchange.rights.permissions.includes('merlon.content:MODERATE');
    return revise(exchange, (revision) => revision.uncomment(exchange.params.commentId, mayModerate));
  }),
];
