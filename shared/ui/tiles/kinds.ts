import { searchAlerts } from '../../api/alerts';
import { searchResources } from '../../api/compute-resources';
import { listThreatNotices } from '../../api/dashboard';
import { searchDevices } from '../../api/devices';
import { listFavorites } from '../../api/favorites';
import { summarizeVulnerabilities } from '../../api/vulnerabilities';
import { alertCounts, attacksStopped, preventedActions, topApplications, topDevices } from './alert-tiles';
import { endpointHealth, vulnerabilities, workloads } from './fleet-tiles';
import { gettingStarted, savedSearch, threatNotices } from './list-tiles';
import type { TileKind } from './tile';
import { alertTrend } from './trend-tile';

const ofAlerts = { needs: searchAlerts, follows: 'filters' } as const;

const KINDS = {
  'getting-started': { needs: searchAlerts, follows: 'nothing', size: [12, 3], load: gettingStarted },
  'alert-counts': { ...ofAlerts, size: [4, 7], chart: 'ring', load: alertCounts },
  'alert-trend': { ...ofAlerts, size: [8, 7], chart: 'columns', load: alertTrend },
  'endpoint-health': { needs: searchDevices, follows: 'now', size: [4, 7], load: endpointHealth },
  vulnerabilities: {
    needs: summarizeVulnerabilities,
    follows: 'now',
    size: [4, 7],
    chart: 'ring',
    load: vulnerabilities,
  },
  workloads: { needs: searchResources, follows: 'now', size: [4, 7], load: workloads },
  'attacks-stopped': { ...ofAlerts, size: [4, 7], chart: 'ring', load: attacksStopped },
  'top-applications': { ...ofAlerts, size: [4, 7], chart: 'bars', load: topApplications },
  'top-devices': { ...ofAlerts, size: [4, 7], chart: 'bars', load: topDevices },
  'prevented-actions': { ...ofAlerts, size: [4, 7], chart: 'bars', load: preventedActions },
  'threat-notices': { needs: listThreatNotices, follows: 'nothing', size: [8, 7], load: threatNotices },
  search: { needs: listFavorites, follows: 'own', size: [4, 9], load: savedSearch },
} satisfies Record<string, TileKind>;

export type KindName = keyof typeof KINDS;

/** In the order of the default layout. */
export const KIND_NAMES = Object.keys(KINDS) as KindName[];
export const TILE_KINDS: Record<KindName, TileKind> = KINDS;

export function kindNamed(name: unknown): KindName | undefined {
  return KIND_NAMES.find((known) => known === name);
}
