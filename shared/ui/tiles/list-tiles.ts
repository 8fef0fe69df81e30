/** The tiles that list things: a saved search, threat notices and the first steps. */
import { searchAlerts } from '../../api/alerts';
import type { Call } from '../../api/call';
import { listThreatNotices } from '../../api/dashboard';
import { searchDevices } from '../../api/devices';
import { listFavorites } from '../../api/favorites';
import { searchOverrides } from '../../api/reputation';

import { clause } from '../../query/escape';
import type { Destination } from '../../search/address';
import { toAlerts } from '../../search/destinations';
import { deviceFilter, toDevices } from '../../search/fleet-links';
import { pinnedFilter, readSearchState } from '../../search/state';
import { visible, webAddress } from '../text';
import { AlertSet } from './alert-set';
import { asSearchState, DEFAULT_FILTERS } from './filters';
import type { TileContext, TileData } from './tile';

const LATEST_ALERTS = 5;
const MOST_NOTICES = 10;

export const ALERT_SEARCHES = { query: { type: 'alerts' } };

export async function savedSearch({ ask, subject, asOf, t, label }: TileContext): Promise<TileData> {
  const { results } = await ask(listFavorites, ALERT_SEARCHES);
  const saved = results.find(({ id }) => id === subject) ?? results.find(({ name }) => name === subject);
  // Layouts follow a person from tenant to tenant, and saved searches do not, so this is no failure.
  if (!saved) return { empty: t.noSuchSearch };

  const state = readSearchState(saved.search_params, asSearchState({ ...DEFAULT_FILTERS, criteria: {} }));
  const filter = pinnedFilter(state, asOf);
  const alerts = new AlertSet(ask, { filter, severities: [1, 10], grouped: state.grouped });
  const sort = [{ field: 'backend_timestamp', order: 'DESC' } as const];
  const [latest, threats] = await Promise.all([
    ask(searchAlerts, { body: { ...filter, sort, rows: LATEST_ALERTS } }),
    state.grouped ? alerts.count() : undefined,
  ]);
  return {
    title: visible(saved.name),
    headlines: [
      threats ? { ...threats, label: t.threats } : { ...alerts.figure(latest.total), label: t.alerts },
    ],
    entries: latest.rows.map((alert) => ({
      title: visible(alert.reason ?? label(alert.type)),
      detail: alert.device_name && visible(alert.device_name),
      time: alert.backend_timestamp,
      severity: alert.severity,
      to: toAlerts(clause('id', alert.id)),
    })),
    empty: latest.total === 0 ? t.noAlerts : undefined,
  };
}

export async function threatNotices({ ask, t }: TileContext): Promise<TileData> {
  const notices = await ask(listThreatNotices, {});
  return {
    entries: notices.slice(0, MOST_NOTICES).map(({ title, summary, published, link, query }) => ({
      title: visible(title),
      detail: summary && visible(summary),
      time: published,
      href: webAddress(link),
      to: query ? toAlerts(query) : undefined,
    })),
    empty: notices.length === 0 ? t.noNotices : undefined,
  };
}

type FirstStep = [
  name: 'data' | 'sensors' | 'triage' | 'search' | 'lists',
  needs: Call,
  to: Destination,
  count: () => Promise<{ total: number }>,
];

/** A step is done when the tenant shows that it is. Those that the caller cannot check are left out. */
export async function gettingStarted({ ask, mayAsk, t }: TileContext): Promise<TileData> {
  const closed = { criteria: { workflow_status: ['CLOSED'] }, rows: 1 };
  const searches = async (): Promise<{ total: number }> => ({
    total: (await ask(listFavorites, ALERT_SEARCHES)).results.length,
  });
  const steps: FirstStep[] = [
    ['data', searchAlerts, toAlerts(''), () => ask(searchAlerts, { body: { rows: 1 } })],
    [
      'sensors',
      searchDevices,
      toDevices(),
      () => ask(searchDevices, { body: { ...deviceFilter({}), rows: 1 } }),
    ],
    ['triage', searchAlerts, { page: 'alerts' }, () => ask(searchAlerts, { body: closed })],
    [
      'lists',
      searchOverrides,
      { page: 'settings/reputation' },
      () => ask(searchOverrides, { body: { rows: 1 } }),
    ],
    ['search', listFavorites, { page: 'alerts' }, searches],
  ];
  const entries = steps
    .filter(([, needs]) => mayAsk(needs))
    .map(async ([name, , to, count]) => ({
      title: t[`step_${name}`],
      detail: t[`stepHint_${name}`],
      to,
      isDone: (await count()).total > 0,
    }));
  return { entries: await Promise.all(entries) };
}
