/** What has been searched from a graph, and what has been done to it. */
import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/tracer';
import { MAX_EXPLORED_ROWS, type Exploration, type Graph } from '../../../shared/tracer/graph';
import { Log, LogEntry } from '../../../shared/ui/cases/Log';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { Problem } from '../../../shared/ui/Field';
import { Code, Muted, Strong } from '../../../shared/ui/layout';
import { useRangeLabel } from '../../../shared/ui/search/TimeRangeMenu';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { sideMessages } from '../messages';

const STEP = 50;
const SETTINGS = ['name', 'description', 'explorations_time_frame', 'group_threshold'] as const;

/** A list that grows on request. */
export function useGrowing(): { rows: number; more: (total: number) => ReactNode } {
  const t = useMessages(sideMessages);
  const [rows, setRows] = useState(STEP);
  return {
    rows,
    more: (total) => total > rows && <Button onClick={() => setRows(rows + STEP)}>{t.showMore}</Button>,
  };
}

export function Outcome({ run: { status, found, added, error = '' } }: { run: Exploration }): ReactNode {
  const t = useMessages(sideMessages);
  if (status === 'FAILED') return <Problem>{t.failed({ reason: error })}</Problem>;
  if (status === 'CANCELLED') return t.CANCELLED;
  if (status === 'COMPLETE') return found === 0 ? t.nothing : t.outcome({ found, added });
  return `${t.outcome({ found, added })} ${status === 'CAPPED' ? t.CAPPED({ most: MAX_EXPLORED_ROWS }) : t.PARTIAL}`;
}

export function Explorations({ graph }: { graph: Graph }): ReactNode {
  const t = useMessages(sideMessages);
  const rangeLabel = useRangeLabel();
  const { rows, more } = useGrowing();
  const request = useCall(
    api.searchExplorations,
    { params: { graphId: graph.id }, body: { rows } },
    graph.update_time,
  );
  return (
    <Loaded request={request} failureTitle={t.logFailed}>
      {({ results, num_found }) => (
        <>
          {num_found === 0 && <Muted>{t.noExplorations}</Muted>}
          <Log>
            {results.map((run) => (
              <LogEntry key={run.graph_version} who={run.run_by} time={run.time}>
                <Strong>{t.ran({ name: t[run.exploration], label: run.node_label })}</Strong>
                <div>
                  <Outcome run={run} />
                </div>
                <Muted>{rangeLabel(run.time_frame)}</Muted>
                <Code>{visible(run.query)}</Code>
              </LogEntry>
            ))}
          </Log>
          {more(num_found)}
        </>
      )}
    </Loaded>
  );
}

export function Activity({ graph }: { graph: Graph }): ReactNode {
  const t = useMessages(sideMessages);
  const { rows, more } = useGrowing();
  const request = useCall(
    api.searchGraphActivity,
    { params: { graphId: graph.id }, body: { rows } },
    graph.update_time,
  );
  function describe({ kind, subject, count }: api.GraphActivity): string {
    if (kind === 'ADDED' && count === 0) return t.linked({ subject });
    if (kind === 'ADDED' || kind === 'REMOVED' || kind === 'EXPLORED')
      return t[`did_${kind}`](count, { subject });
    if (kind !== 'EDITED') return t[`did_${kind}`]({ subject: subject || t.theGraph });
    const names = SETTINGS.filter((name) => subject.split(' ').includes(name));
    return t.did_EDITED({ subject: names.map((name) => t[`setting_${name}`]).join(', ') });
  }
  return (
    <Loaded request={request} failureTitle={t.logFailed}>
      {({ results, num_found }) => (
        <>
          <Log>
            {results.map((line) => (
              <LogEntry
                key={line.graph_version}
                who={line.actor}
                time={line.time}
                aside={<Muted>{t.version({ version: line.graph_version })}</Muted>}
              >
                {describe(line)}
              </LogEntry>
            ))}
          </Log>
          {more(num_found)}
        </>
      )}
    </Loaded>
  );
}
