/** The tiles that show the fleet as it is now. They count with the same filters that their links open. */
import { searchResources } from '../../api/compute-resources';
import { facetDevices, searchDevices } from '../../api/devices';
import * as api from '../../api/vulnerabilities';
import * as links from '../../search/fleet-links';
import type { Filters } from '../../search/state';
import { toVulnerabilities } from '../../search/vulnerability-links';
import { color } from '../tokens';
import { RISK_COLORS } from '../Risk';
import type { Ask, Figure, TileContext, TileData } from './tile';

const COUNTED = { terms: { fields: ['status', 'deployment_type'], rows: 50 } };

const CONCERNS = [
  ['SENSOR_OUTOFDATE', color.medium],
  ['INACTIVE', color.low],
  ['QUARANTINE', color.critical],
  ['BYPASS', color.high],
  ['PENDING', color.chart],
  ['DEREGISTERED', color.borderStrong],
] as const;

async function devices(ask: Ask, criteria: Filters, fleet?: links.Fleet): Promise<Figure> {
  const { total } = await ask(searchDevices, {
    body: { ...links.deviceFilter({ criteria }, fleet), rows: 1 },
  });
  return { value: total, to: links.toDevices(criteria, fleet) };
}

/** One facet request counts most figures. A value that it leaves out is searched for, not taken for zero. */
async function devicesWith(
  ask: Ask,
  field: string,
  value: string | undefined,
  criteria: Filters,
  fleet?: links.Fleet,
): Promise<Figure> {
  const facets = await ask(facetDevices, { body: COUNTED });
  const counted = facets.find((facet) => facet.field === field)?.values.find(({ id }) => id === value);
  return counted
    ? { value: counted.total, to: links.toDevices(criteria, fleet) }
    : devices(ask, criteria, fleet);
}

export async function endpointHealth({ ask, t, tenantKind }: TileContext): Promise<TileData> {
  const withStatus = (status: string): Promise<Figure> =>
    devicesWith(ask, 'status', status, { status: [status] });
  // Imported data tells when a device was last heard from, and nothing else of its sensor.
  const known = CONCERNS.filter(([status]) => tenantKind !== 'local' || status === 'INACTIVE');
  const concerns = known.map(async ([status, swatch]) => ({
    label: t[`health_${status}`],
    color: swatch,
    figures: [await withStatus(status)],
  }));
  const [all, active, rows] = await Promise.all([
    devices(ask, {}),
    withStatus('ACTIVE'),
    Promise.all(concerns),
  ]);
  return {
    headlines: [
      { ...all, label: t.devices },
      { ...active, label: t.health_ACTIVE },
    ],
    table: { heading: t.condition, columns: [{ label: t.devices }], rows },
    note: tenantKind === 'local' ? t.importedHealth : undefined,
  };
}

export async function workloads({ ask, t }: TileContext): Promise<TileData> {
  const rows = links.VIRTUAL_FLEETS.map(async (fleet) => {
    const [covered, { total }] = await Promise.all([
      devicesWith(ask, 'deployment_type', links.FLEETS[fleet], {}, fleet),
      ask(searchResources, { body: { ...links.resourceFilter({}, fleet), rows: 1 } }),
    ]);
    return {
      label: t[`fleet_${fleet}`],
      figures: [covered, { value: total, to: links.toMachinesWithoutSensor(fleet) }],
    };
  });
  const columns = [{ label: t.withSensor }, { label: t.withoutSensor }];
  return { table: { heading: t.platform, columns, rows: await Promise.all(rows) } };
}

export async function vulnerabilities({ ask, t, label }: TileContext): Promise<TileData> {
  const [summary, assets] = await Promise.all([
    ask(api.summarizeVulnerabilities, { query: {} }),
    ask(api.searchVulnerableAssets, { query: {}, body: { rows: 1 } }),
  ]);
  const rows = api.VULNERABILITY_SEVERITIES.map((level) => ({
    label: label(level),
    color: RISK_COLORS[level],
    figures: [
      { value: summary[level].vulnerabilities, to: toVulnerabilities('cves', { severity: [level] }) },
    ],
  }));
  return {
    headlines: [
      { label: t.activeVulnerabilities, value: summary.ALL.vulnerabilities, to: toVulnerabilities('cves') },
      { label: t.vulnerableAssets, value: assets.total, to: toVulnerabilities('assets') },
    ],
    table: { heading: t.severity, columns: [{ label: t.vulnerabilities }], rows },
    empty:
      summary.monitored === 0
        ? t.noneAssessed
        : summary.ALL.vulnerabilities === 0
          ? t.noVulnerabilities
          : undefined,
  };
}
