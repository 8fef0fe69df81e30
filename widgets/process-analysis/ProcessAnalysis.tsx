import { useStore } from '@nanostores/react';
import { Network } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { startTree } from '../../shared/api/process-analysis';
import type { Family, Outcome } from '../../shared/processes/family';
import { clause } from '../../shared/query/escape';
import { toBinary, toProcessTree, toSearch } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { PASSING_TIME, useEvent } from '../../shared/ui/hooks';
import { kitMessages } from '../../shared/ui/messages';
import { PageLink } from '../../shared/ui/PageLink';
import type { SearchStore } from '../../shared/ui/search/store';
import { useSearchStore } from '../../shared/ui/search/use-search-store';
import { Empty, Failure, Loading } from '../../shared/ui/States';
import { SubjectForm } from '../../shared/ui/SubjectForm';
import { processNameOf } from '../../shared/ui/telemetry/describe';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { ProcessDetails } from '../../shared/ui/telemetry/ProcessDetails';
import { SearchPivots } from '../../shared/ui/telemetry/SearchPivots';
import { useFamily } from '../../shared/ui/telemetry/use-family';
import { useTenant } from '../../shared/ui/tenant';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { Events, EVENTS_OPTIONS } from './Events';
import { analysisMessages } from './messages';
import { Panes } from './Panes';
import { ProcessTree } from './ProcessTree';

export interface ProcessAnalysisProps {
  processGuid?: string;
  /** A `merlon-state` detail: the search of the events, whose `scope` is the selected process. */
  state?: unknown;
}

/** Jobs spent on ancestors without being asked. The person can always walk further. */
const CLIMBS = 3;

export function ProcessAnalysis({ processGuid, state }: ProcessAnalysisProps): ReactNode {
  const t = useMessages(analysisMessages);
  const kit = useMessages(kitMessages);
  const { can } = useTenant();
  const [guid, choose] = useSubject(processGuid, toProcessTree);
  if (!can(startTree)) return <Forbidden />;
  if (guid) return <Analysis key={guid} {...{ guid, state }} />;
  const words = { title: t.askTitle, hint: t.askHint, label: t.askLabel, submit: t.askSubmit };
  return (
    <SubjectForm icon={Network} words={words} problemOf={(text) => !text && kit.required} onSubmit={choose} />
  );
}

/** The selection moves at once. The events follow it when it has come to rest. */
function useSelection(
  store: SearchStore,
  fallback: string,
): [selected: string, select: (guid: string) => void] {
  const scope = useStore(store.$view).state.scope ?? fallback;
  const [picked, setPicked] = useState({ guid: scope, over: scope });
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  if (picked.over !== scope) setPicked({ guid: scope, over: scope });
  const select = useEvent((guid: string) => {
    setPicked({ guid, over: scope });
    clearTimeout(timer.current);
    if (guid !== scope)
      timer.current = setTimeout(() => store.change({ scope: guid, open: undefined }), PASSING_TIME);
  });
  return [picked.guid, select];
}

function Analysis({ guid, state }: { guid: string; state: unknown }): ReactNode {
  const t = useMessages(analysisMessages);
  const words = useMessages(telemetryMessages);
  const { emit } = useTenant();
  const [family, version] = useFamily(guid, { climbs: CLIMBS });
  const store = useSearchStore(EVENTS_OPTIONS, { state });
  const focus = family.members.has(guid) ? guid : [...family.members.keys()][0];
  const [selected, select] = useSelection(store, focus ?? guid);
  const scope = useStore(store.$view).state.scope ?? focus ?? guid;
  useReady(focus !== undefined);

  // A link can name a selected process that lies beyond what the first job gives.
  const isElsewhere = focus !== undefined && !family.members.has(selected) && !family.outcomes.has(selected);
  useEffect(() => {
    if (isElsewhere) void family.ask(selected);
  }, [isElsewhere, family, selected]);

  function onSelect(next: string): void {
    select(next);
    emit('select', { type: 'process', id: next, item: family.members.get(next)?.process.wire });
  }

  // The process and its events do not wait for the tree, whose job can take a while.
  const outcome = family.outcomes.get(guid) ?? 'loading';
  if (focus === undefined && outcome !== 'loading') return <NoTree {...{ family, guid, outcome }} />;
  const owner = family.members.get(scope)?.process;
  return (
    <SearchPivots>
      <Panes
        tree={
          focus === undefined ? (
            <Loading isLarge />
          ) : (
            <ProcessTree
              {...{ family, version, focus, selected, onSelect }}
              isSubjectMissing={focus !== guid}
            />
          )
        }
        details={
          <ProcessDetails
            guid={selected}
            known={family.members.get(selected)?.process}
            actions={({ process_sha256 }) => (
              <>
                {process_sha256 && (
                  <PageLink to={toBinary(process_sha256)} look="button">
                    {words.fileDetails}
                  </PageLink>
                )}
                <PageLink to={toSearch(clause('parent_guid', selected))} look="button">
                  {t.showChildren}
                </PageLink>
              </>
            )}
          />
        }
        events={
          <Events store={store} guid={scope} name={owner ? processNameOf(owner, words) : t.thisProcess} />
        }
      />
    </SearchPivots>
  );
}

function NoTree({ family, guid, outcome }: { family: Family; guid: string; outcome: Outcome }): ReactNode {
  const t = useMessages(analysisMessages);
  const kit = useMessages(kitMessages);
  const retry = (): void => void family.ask(guid);
  if (typeof outcome === 'object')
    return <Failure error={outcome} title={t.loadFailed} onRetry={retry} isLarge />;
  const isLate = outcome === 'timed-out';
  return (
    <Empty
      icon={Network}
      title={isLate ? t.timedOut : t.notFound}
      hint={isLate ? t.timedOutHint : t.notFoundHint({ guid })}
      isAlert={isLate}
    >
      <Button onClick={retry}>{kit.retry}</Button>
      <PageLink
        to={toSearch(`${clause('process_guid', guid)} OR ${clause('parent_guid', guid)}`)}
        look="button"
      >
        {t.searchFor}
      </PageLink>
    </Empty>
  );
}
