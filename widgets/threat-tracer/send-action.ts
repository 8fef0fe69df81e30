import { mergeIntoGraph, type UserAction } from '../../shared/api/tracer';
import type { Client } from '../../shared/client/client';
import { MerlonError } from '../../shared/client/errors';
import type { Graph } from '../../shared/tracer/graph';

/** A refused action rejects, but `onGraph` first gets the graph as it now stands. */
export async function sendAction(
  client: Client,
  graphId: string,
  action: UserAction,
  onGraph?: (graph: Graph) => void,
): Promise<Graph> {
  const { graph, errored_user_action: errored } = await client.call(mergeIntoGraph, {
    params: { graphId },
    body: { response_type: 'GRAPH', user_actions: [action] },
  });
  onGraph?.(graph);
  if (errored) throw new MerlonError('invalid', errored.error_message, { code: errored.error_code });
  return graph;
}
