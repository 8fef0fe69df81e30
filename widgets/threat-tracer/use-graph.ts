import { useState } from 'react';
import * as api from '../../shared/api/tracer';
import { asMerlonError, type MerlonError } from '../../shared/client/errors';
import { SECOND } from '../../shared/time/relative';
import { newerOf, type Graph } from '../../shared/tracer/graph';
import { useMessages } from '../../shared/ui/catalogue';
import { useEvent } from '../../shared/ui/hooks';
import { useRequest } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { useRepeat } from '../../shared/ui/use-repeat';
import { graphMessages } from './messages';
import { sendAction } from './send-action';

const WATCH_INTERVAL = 5 * SECOND;

export interface Editor {
  graph: Graph;
  mayEdit: boolean;
  /** Takes an answer's graph, unless a newer one is shown. */
  receive: (graph: Graph) => void;
  send: (action: api.UserAction) => Promise<Graph>;
  /** For a change with no form to show its failure in. */
  report: (error: unknown) => void;
}

export interface Followed {
  editor: Editor | undefined;
  error: MerlonError | undefined;
  reload: () => void;
}

/** One graph, kept up with what other people do to it. */
export function useGraph(graphId: string): Followed {
  const t = useMessages(graphMessages);
  const { client, can, whyNot, emit } = useTenant();
  const toast = useToast();
  const [graph, setGraph] = useState<Graph>();
  const [watchError, setWatchError] = useState<MerlonError>();
  const receive = useEvent((arrived: Graph) => setGraph((held) => newerOf(held, arrived)));
  const { error, reload } = useRequest(graphId, async (signal) =>
    receive(await client.call(api.getGraph, { params: { graphId } }, signal)),
  );

  const watch = useEvent(async (signal: AbortSignal) => {
    if (!graph || document.hidden || error?.kind === 'not-found') return;
    try {
      // The version alone is asked for, since a large graph is costly to send.
      const { results } = await client.call(
        api.searchGraphs,
        { body: { criteria: { id: [graphId] } } },
        signal,
      );
      setWatchError(undefined);
      if (error || (results[0]?.version ?? Infinity) > graph.version) reload();
    } catch (failure) {
      if (!signal.aborted) setWatchError(asMerlonError(failure));
    }
  });
  useRepeat(watch, WATCH_INTERVAL);

  const send = useEvent(async (action: api.UserAction) => {
    const changed = await sendAction(client, graphId, action, receive);
    if (action.type !== 'UPDATE_DISPLAY_PROPERTIES')
      emit('action', { action: 'change-graph', id: graphId, type: action.type, version: changed.version });
    return changed;
  });
  const report = useEvent((failure: unknown) =>
    toast({
      text: t.updateFailed({ reason: asMerlonError(failure).message }),
      isError: true,
      cause: failure,
    }),
  );
  const mayEdit = can(api.mergeIntoGraph) && !whyNot(api.mergeIntoGraph);
  return { editor: graph && { graph, mayEdit, receive, send, report }, error: error ?? watchError, reload };
}
