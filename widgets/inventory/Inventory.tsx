import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { searchResources } from '../../shared/api/compute-resources';
import { searchDevices } from '../../shared/api/devices';
import {
  FLEET_FEATURES,
  FLEETS,
  INVENTORY_VIEWS,
  toInventory,
  VIRTUAL_FLEETS,
  WITHOUT_SENSOR,
  type Fleet,
} from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { onDemand } from '../../shared/ui/lazy';
import { kitMessages } from '../../shared/ui/messages';
import { Misconfigured } from '../../shared/ui/Misconfigured';
import { ScrollingPage } from '../../shared/ui/page';
import { PageTabs } from '../../shared/ui/PageTabs';
import type { SearchProps } from '../../shared/ui/search/use-search-store';
import { Boundary, Empty, Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { Coverage } from './Coverage';
import { DeviceList } from './DeviceList';
import { inventoryMessages } from './messages';

const MachineList = onDemand(async () => (await import('./machines/MachineList')).MachineList);

export interface InventoryProps extends Pick<SearchProps, 'query' | 'state'> {
  /** `all`, `endpoints`, `vdis`, `workloads`, `aws`, `azure` or `gcp`. The last five also take `/not-enabled`. */
  view?: string;
}

const FLEET_NAMES = Object.keys(FLEETS) as Fleet[];

export function Inventory({ view: given, query, state }: InventoryProps): ReactNode {
  const t = useMessages(inventoryMessages);
  const { notEntitled } = useMessages(kitMessages);
  const { can, features } = useTenant();
  const first = String(given ?? '').trim() || 'all';
  const [view, choose] = useSubject(first, toInventory);
  const [name, part] = view.split('/');
  const fleet = FLEET_NAMES.find((candidate) => candidate === name);
  if (!fleet || !INVENTORY_VIEWS.includes(view)) {
    const message = t.badView({ value: view, views: INVENTORY_VIEWS.join(', ') });
    return <Misconfigured message={message} />;
  }
  const virtual = VIRTUAL_FLEETS.find((candidate) => candidate === fleet);
  const isWithout = part === WITHOUT_SENSOR;
  if (!(isWithout ? can(searchResources) : can(searchDevices))) return <Forbidden />;

  const lacking: Fleet[] = VIRTUAL_FLEETS.filter((one) => features?.includes(FLEET_FEATURES[one]) === false);
  const props = {
    // A state belongs to the view that it was given for.
    search: { query, state: view === first ? state : undefined },
    tabs: (
      <PageTabs
        label={t.fleets}
        tabs={FLEET_NAMES.map((id) => ({
          id,
          label: t[id],
          whyNot: lacking.includes(id) ? notEntitled : undefined,
        }))}
        current={fleet}
        onChange={choose}
      />
    ),
    coverage: virtual && can(searchResources) && <Coverage fleet={virtual} view={view} onChange={choose} />,
  };
  if (lacking.includes(fleet)) {
    return (
      <ScrollingPage>
        {props.tabs}
        <Empty icon={Ban} title={t[fleet]} hint={notEntitled} />
      </ScrollingPage>
    );
  }
  return (
    <Boundary key={view} fallback={<Loading isLarge />} isLarge>
      {virtual && isWithout ? (
        <MachineList fleet={virtual} {...props} />
      ) : (
        <DeviceList fleet={fleet} {...props} />
      )}
    </Boundary>
  );
}
