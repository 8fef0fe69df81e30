import { exportDevices, facetDevices, searchDevices, type Device } from '../../shared/api/devices';
import type { TenantKind } from '../../shared/api/rights';
import type { SearchFilter } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { deviceFilter, HEALTH_STATUSES, type Fleet } from '../../shared/search/fleet-links';
import { readSearchFilter } from '../../shared/search/state';
import type { DeviceWords } from '../../shared/ui/devices/messages';
import type { Label } from '../../shared/ui/labels';
import type { FacetConfig, SearchSource } from '../../shared/ui/search/config';
import type { InventoryWords } from './messages';

export const FACET_ROWS = 50;

export function deviceSource(client: Client, fleet: Fleet): SearchSource<Device> {
  const wire = (filter: SearchFilter): ReturnType<typeof deviceFilter> =>
    deviceFilter(readSearchFilter(filter), fleet);
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...wire(filter), sort: [sort], start: fromRow, rows: size };
      const page = await client.call(searchDevices, { body }, signal);
      return { ...page, itemCount: page.total };
    },
    facets: (filter, fields, _, signal) =>
      client.call(facetDevices, { body: { ...wire(filter), terms: { fields, rows: FACET_ROWS } } }, signal),
    startExport: (filter, sort, _, signal) =>
      client.call(exportDevices, { body: { ...wire(filter), sort: [sort], format: 'CSV' } }, signal),
  };
}

interface Naming {
  t: InventoryWords;
  words: DeviceWords;
  label: Label;
  policyName: Label;
  imageName: Label;
}

export function deviceFacets(fleet: Fleet, kind: TenantKind, naming: Naming): FacetConfig[] {
  const { t, words, label, policyName, imageName } = naming;
  const isCloud = ['aws', 'azure', 'gcp'].includes(fleet);
  // The vendor is not known to count by these.
  const isOurs = kind !== 'linked';
  return [
    {
      field: 'status',
      label: t.status,
      labelOf: label,
      fixed: kind === 'local' ? [] : HEALTH_STATUSES.slice(0, 5),
    },
    {
      field: 'deployment_type',
      label: words.type,
      labelOf: label,
      isHidden: fleet !== 'all' || kind === 'local',
    },
    { field: 'os', label: words.os, labelOf: label },
    { field: 'policy_id', label: words.policy, labelOf: policyName },
    { field: 'asset_group_name', label: words.groups, isHidden: !isOurs },
    { field: 'golden_device_status', label: t.role, labelOf: label, isHidden: fleet !== 'vdis' || !isOurs },
    { field: 'golden_device_id', label: words.goldenImage, labelOf: imageName, isHidden: true },
    { field: 'cloud_provider_account_id', label: words.account, isHidden: !isCloud },
    { field: 'auto_scaling_group_name', label: words.scalingGroup, isHidden: !isCloud },
    { field: 'virtual_private_cloud_id', label: words.network, isHidden: !isCloud },
    { field: 'sensor_version', label: t.sensorVersion, isHidden: !isOurs },
    { field: 'id', label: words.id, isHidden: true },
  ];
}
