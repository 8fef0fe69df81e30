import type { Destination } from './address';

export const LIVE_QUERY_VIEWS = ['new', 'recommended', 'history', 'schedules', 'run'] as const;
export type LiveQueryView = (typeof LIVE_QUERY_VIEWS)[number];

/** On the form, each id says what it starts from. `scheduleId` also narrows the history. */
export interface LiveQueryPlace {
  view: LiveQueryView;
  runId?: string;
  scheduleId?: string;
  recommendedId?: string;
  deviceId?: string;
}

export function toLiveQuery({ view, ...params }: LiveQueryPlace): Destination {
  return { page: view === 'new' ? 'livequery' : `livequery/${view === 'run' ? 'runs' : view}`, params };
}
