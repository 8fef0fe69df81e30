import { searchAlerts } from '../../api/alerts';
import { listThreatNotices } from '../../api/dashboard';
import { listFavorites } from '../../api/favorites';
import { alertCounts, attacksStopped, preventedActions, topApplications, topDevices } from './alert-tiles';
import { gettingStarted, savedSearch, threatNotices } from './list-tiles';
import type { TileKind } from './tile';
import { alertTrend } from './trend-tile';

const ofAlerts = { needs: searchAlerts, follows: 'filters' } as const;

const KINDS = {
  'getting-started': { needs: searchAlerts, follows: 'nothing', size: [12, 3], load: gettingStarted },
  'alert-counts': { ...ofAlerts, size: [4, 7], chart: 'ring', load: alertCounts },
  'alert-trend': { ...ofAlerts, size: [8, 7], chart: 'columns', load: alertTrend },
  'attacks-stopped': { ...ofAlerts, size: [4, 7], chart: 'ring', load: attacksStopped },
  'top-applications': { ...ofAlerts, size: [4, 7], chart: 'bars', load: topApplications },
  'top-devices': { ...ofAlerts, size: [4, 7], chart: 'bars', load: topDevices },
  'prevented-actions': { ...ofAlerts, size: [4, 7], chart: 'bars', load: preventedActions },
  'threat-notices': { needs: listThreatNotices, follows: 'nothing', size: [8, 7], load: threatNotices },
  search: { needs: listFavorites, follows: 'own', size: [4, 7], load: savedSearch },
} satisfies Record<string, TileKind>;

export type KindName = keyof typeof KINDS;

/** In the order of the default layout. */
export const KIND_NAMES = Object.keys(KINDS) as KindName[];
export const TILE_KINDS: Record<KindName, TileKind> = KINDS;

export function kindNamed(name: unknown): KindName | undefined {
  return KIND_NAMES.find((known) => known === name);
}
