import type { GraphEdge, GraphNode, NewEdge } from '../../../shared/tracer/graph';
import { useMessages } from '../../../shared/ui/catalogue';
import { useToast } from '../../../shared/ui/Toasts';
import { sideMessages } from '../messages';
import type { Editor } from '../use-graph';

/** Removes nodes with their links, or one link, and offers to put them back. */
export function useRemoval({ graph, send, report }: Editor): (nodes: GraphNode[], edge?: GraphEdge) => void {
  const t = useMessages(sideMessages);
  const toast = useToast();
  return (nodes, edge) => {
    const gone = new Set(nodes.map(({ node_hash }) => node_hash));
    const cut = edge
      ? [edge]
      : Object.values(graph.edges).filter(({ source, target }) => gone.has(source) || gone.has(target));
    const edges = cut.flatMap(({ type, ...ends }): NewEdge[] => {
      const [source, target] = [graph.nodes[ends.source], graph.nodes[ends.target]];
      return source && target ? [{ source, target, type }] : [];
    });
    const undo = { label: t.undo, run: () => void send({ type: 'ADD', nodes, edges }).catch(report) };
    const edge_hashes = edge ? [edge.edge_hash] : [];
    send({ type: 'DELETE', version: graph.version, node_hashes: [...gone], edge_hashes }).then(
      () => toast({ text: edge ? t.unlinked : t.removed(nodes.length), action: undo }),
      report,
    );
  };
}
