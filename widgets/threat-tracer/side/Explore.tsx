import { useState, type ReactNode } from 'react';
import { cancelExploration, mergeIntoGraph, type UserAction } from '../../../shared/api/tracer';
import {
  EXPLORATIONS_OF,
  type Exploration,
  type ExplorationKind,
  type GraphNode,
} from '../../../shared/tracer/graph';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { Row } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { useAction } from '../../../shared/ui/request';
import { Failure, Loading, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { sideMessages } from '../messages';
import type { Editor } from '../use-graph';
import { Outcome } from './logs';

export function Explore({
  editor,
  node: { type, node_hash },
}: {
  editor: Editor;
  node: GraphNode;
}): ReactNode {
  const t = useMessages(sideMessages);
  const { client, can } = useTenant();
  const { run, isBusy, error } = useAction();
  const [last, setLast] = useState<{ kind: ExplorationKind; outcome?: Exploration }>();
  const actionOf = (exploration: ExplorationKind): UserAction => ({
    type: 'RUN_EXPLORATION',
    node_hash,
    exploration,
  });
  const kinds = EXPLORATIONS_OF[type].filter((kind) =>
    can(mergeIntoGraph, { response_type: 'GRAPH', user_actions: [actionOf(kind)] }),
  );
  async function explore(kind: ExplorationKind): Promise<void> {
    setLast({ kind });
    const { exploration_requests } = await editor.send(actionOf(kind));
    setLast({ kind, outcome: exploration_requests[0] });
  }
  function cancel(): void {
    client
      .call(cancelExploration, { params: { graphId: editor.graph.id }, body: { node_hash } })
      .catch(editor.report);
  }
  if (!editor.mayEdit || kinds.length === 0) return null;
  return (
    <Section title={t.explore}>
      <Row $wrap>
        {kinds.map((kind) => (
          <Button key={kind} aria-busy={isBusy} onClick={() => run(() => explore(kind))}>
            {t[kind]}
          </Button>
        ))}
      </Row>
      {isBusy && last && (
        <Row $wrap>
          <Loading label={t.exploring({ name: t[last.kind] })} />
          <Button onClick={cancel}>{t.cancelExploring}</Button>
        </Row>
      )}
      {error && <Failure error={error} title={t.exploreFailed} />}
      {last?.outcome && (
        <div role="status" style={{ marginTop: 4 }}>
          <Notice tone={last.outcome.status === 'COMPLETE' ? 'plain' : 'warning'}>
            {t[last.kind]}: <Outcome run={last.outcome} />
          </Notice>
        </div>
      )}
    </Section>
  );
}
