import { Ban, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { searchRuns, startRun, updateTemplate } from '../../shared/api/live-query';
import { LIVE_QUERY_VIEWS, toLiveQuery, type LiveQueryPlace } from '../../shared/search/live-query-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { Empty } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { Compose } from './compose/Compose';
import { History } from './lists/History';
import { Recommended } from './lists/Recommended';
import { Schedules } from './lists/Schedules';
import { queryMessages } from './messages';
import { GoContext } from './navigation';
import { RunPage } from './run/RunPage';

export interface LiveQueryProps extends ListProps, Omit<LiveQueryPlace, 'view'> {
  view?: string;
}

function placeOf({ view, runId, scheduleId, recommendedId, deviceId }: LiveQueryProps): LiveQueryPlace {
  const idOf = (given: unknown): string | undefined =>
    typeof given === 'string' || typeof given === 'number' ? String(given).trim() || undefined : undefined;
  return {
    view: LIVE_QUERY_VIEWS.find((known) => known === view) ?? (idOf(runId) ? 'run' : 'new'),
    runId: idOf(runId),
    scheduleId: idOf(scheduleId),
    recommendedId: idOf(recommendedId),
    deviceId: idOf(deviceId),
  };
}

export function LiveQuery(props: LiveQueryProps): ReactNode {
  const t = useMessages(queryMessages);
  const { can, whyNot, device_ids, isEmbedded, navigate } = useTenant();
  const given = placeOf(props);
  const over = JSON.stringify(given);
  const [moved, setMoved] = useState<{ place: LiveQueryPlace; over: string }>();
  const reason = whyNot(searchRuns);
  if (device_ids) return <Empty icon={Lock} title={t.title} hint={t.confined} />;
  if (!can(searchRuns)) return <Forbidden />;
  if (reason) return <Empty icon={Ban} title={t.unsupported} hint={reason} />;

  const go = (place: LiveQueryPlace): void =>
    isEmbedded ? setMoved({ place, over }) : navigate(toLiveQuery(place));
  // The host's search was meant for the page that it asked for.
  const [place, search] =
    moved?.over === over ? [moved.place, {}] : [given, { query: props.query, state: props.state }];
  return (
    <GoContext.Provider value={go}>
      <Page key={JSON.stringify(place)} place={place} search={search} />
    </GoContext.Provider>
  );
}

function Page({ place, search }: { place: LiveQueryPlace; search: ListProps }): ReactNode {
  const { can } = useTenant();
  const { view, runId, scheduleId } = place;
  if (view === 'run' && runId) return <RunPage runId={runId} {...search} />;
  if (view === 'new' && (scheduleId ? can(updateTemplate) : can(startRun))) return <Compose place={place} />;
  if (view === 'recommended') return <Recommended {...search} />;
  if (view === 'schedules') return <Schedules {...search} />;
  return <History scheduleId={scheduleId} {...search} />;
}
