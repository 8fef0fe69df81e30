import type { ReactNode } from 'react';
import {
  isApplianceOffline,
  searchApplianceComponents,
  type ApplianceComponent,
} from '../../shared/api/compute-resources';
import { searchDevices } from '../../shared/api/devices';
import { INCOMPATIBLE_WINDOWS_QUERY } from '../../shared/devices/state';
import { deviceFilter, type Fleet } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import type { SearchStore } from '../../shared/ui/search/store';
import { Notice } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { inventoryMessages } from './messages';

const INCOMPATIBLE = {
  query: INCOMPATIBLE_WINDOWS_QUERY,
  criteria: { status: ['REGISTERED'] },
  exclusions: {},
};

/** If they cannot be read, none is said to be offline, and a machine's panel says that they could not. */
export function useOfflineAppliances(fleet: Fleet): ApplianceComponent[] {
  const isOnVSphere = fleet === 'vdis' || fleet === 'workloads';
  const input = isOnVSphere ? { body: { criteria: { type: ['APPLIANCE'] } } } : undefined;
  return useCall(searchApplianceComponents, input).data?.filter(isApplianceOffline) ?? [];
}

export function OfflineAppliances({ appliances }: { appliances: ApplianceComponent[] }): ReactNode {
  const t = useMessages(inventoryMessages);
  const names = appliances.map(({ name, uuid }) => name ?? uuid).join(', ');
  return names && <Notice tone="warning">{t.offlineAppliances(appliances.length, { names })}</Notice>;
}

export function IncompatibleWindows({ fleet, store }: { fleet: Fleet; store: SearchStore }): ReactNode {
  const t = useMessages(inventoryMessages);
  const count = useCall(searchDevices, { body: { ...deviceFilter(INCOMPATIBLE, fleet), rows: 1 } }).data
    ?.total;
  if (!count) return null;
  return (
    <Notice>
      {t.incompatible(count)} <LinkButton onClick={() => store.change(INCOMPATIBLE)}>{t.showThem}</LinkButton>
    </Notice>
  );
}
