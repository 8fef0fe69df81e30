/** Moving between the widget's pages: by address in the console, and in place when embedded. */
import { createContext, useContext, type ReactNode } from 'react';
import { startRun } from '../../shared/api/live-query';
import type { LiveQueryPlace, LiveQueryView } from '../../shared/search/live-query-links';
import { useMessages } from '../../shared/ui/catalogue';
import { PageTabs } from '../../shared/ui/PageTabs';
import { useTenant } from '../../shared/ui/tenant';
import { queryMessages } from './messages';

export type Go = (place: LiveQueryPlace) => void;

export const GoContext = createContext<Go>(() => undefined);

export function useGo(): Go {
  return useContext(GoContext);
}

const TABS = ['new', 'recommended', 'history', 'schedules'] as const;

export function Sections({ current }: { current: LiveQueryView }): ReactNode {
  const t = useMessages(queryMessages);
  const [{ can }, go] = [useTenant(), useGo()];
  const tabs = TABS.filter((id) => id !== 'new' || can(startRun)).map((id) => ({
    id,
    label: t[`view_${id}`],
  }));
  return <PageTabs<LiveQueryView> label={t.views} {...{ tabs, current }} onChange={(view) => go({ view })} />;
}
