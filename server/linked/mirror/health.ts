import { facetDevices } from '../../../shared/api/devices';
import type { SensorHealth } from '../../../shared/api/mssp';
import { summarizeVulnerabilities } from '../../../shared/api/vulnerabilities';
import { ApiError } from '../../errors';
import type { TenantHandle } from '../../gateway/exchange';
import type { DayFigures } from '../../store/tenant-days';

/** One public call, whose counts are those of the inventory's status filter. */
export async function sensorHealthOf(tenant: TenantHandle): Promise<SensorHealth> {
  const terms = { fields: ['status', 'deployment_type'], rows: 50 };
  const answer = await tenant.call(facetDevices, { body: { terms } });
  const facets = Array.isArray(answer?.results ?? answer?.terms) ? facetDevices.read?.(answer) : undefined;
  const [statuses, types] = terms.fields.map((name) => facets?.find(({ field }) => field === name)?.values);
  if (!statuses || !types)
    throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor did not count its devices by status.');
  const count = (status: string): number => statuses.find(({ id }) => id === status)?.total ?? 0;
  return {
    devices: types.reduce((sum, { total }) => sum + total, 0),
    active: count('ACTIVE'),
    inactive: count('INACTIVE'),
    out_of_date: count('SENSOR_OUTOFDATE'),
    quarantined: count('QUARANTINE'),
    bypassed: count('BYPASS'),
  };
}

/** Many tenants have no vulnerability assessment, which is no failure of the rest. */
async function vulnerabilitiesOf(tenant: TenantHandle): Promise<DayFigures['vulnerabilities']> {
  try {
    const counts = (await tenant.call(summarizeVulnerabilities, { query: {} }))?.severity_summary;
    return (
      counts && Object.fromEntries(Object.entries(counts).map(([name, one]) => [name, one?.vuln_count ?? 0]))
    );
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

export async function figuresOf(tenant: TenantHandle): Promise<DayFigures> {
  return { sensors: await sensorHealthOf(tenant), vulnerabilities: await vulnerabilitiesOf(tenant) };
}
