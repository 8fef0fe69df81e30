import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ACTION_TYPES, actOnDevices, UNSETTLED } from '../../shared/api/device-actions';
import { facetDevices, searchDevices, type Device } from '../../shared/api/devices';
import { addUpdateJob } from '../../shared/api/sensor-updates';
import { DEVICE_FIELDS } from '../../shared/query/fleet-fields';
import { deviceFilter, type Fleet } from '../../shared/search/fleet-links';
import { withoutValue } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Select } from '../../shared/ui/controls';
import { deviceMessages, useDeviceLabel } from '../../shared/ui/devices/messages';
import { usePolicyName } from '../../shared/ui/devices/use-policies';
import { useFleetRevision, useOnFleetChange, useRequests } from '../../shared/ui/devices/use-requests';
import { onDemand } from '../../shared/ui/lazy';
import type { Request } from '../../shared/ui/request';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import type { SearchStore } from '../../shared/ui/search/store';
import { Slot } from '../../shared/ui/Slot';
import { Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { OfflineAppliancesContext } from './cells';
import { DEVICE_SORTS, deviceColumns, PendingContext } from './device-columns';
import { deviceFacets, deviceSource, FACET_ROWS } from './device-source';
import { useListStore, type ListProps } from './list';
import { inventoryMessages } from './messages';
import { countIn, Summary, type Figure } from './Summary';
import { IncompatibleWindows, OfflineAppliances, useOfflineAppliances } from './Warnings';

const DevicePanel = onDemand(async () => (await import('./DevicePanel')).DevicePanel);

const PENDING_READ = 1000;
const GOLDEN_IMAGES_READ = 200;

function useFigures(fleet: Fleet): Request<Figure[]> {
  const t = useMessages(inventoryMessages);
  const label = useDeviceLabel();
  const isImported = useTenant().tenant.kind === 'local';
  const terms = { fields: ['deployment_type', 'os', 'status'], rows: FACET_ROWS };
  const { data: facets, ...request } = useCall(
    facetDevices,
    { body: { ...deviceFilter({}, fleet), terms } },
    useFleetRevision(),
  );
  const figure = (field: string, value: string, name = label(value)): Figure => ({
    label: name,
    count: countIn(facets ?? [], field, [value]),
    criteria: { [field]: [value] },
  });
  const health = [
    figure('status', 'SENSOR_OUTOFDATE', t.updateAvailable),
    figure('status', 'INACTIVE', t.notCheckedIn),
    figure('status', 'QUARANTINE'),
  ];
  const data = facets && [
    { label: t.total, count: countIn(facets, 'deployment_type'), criteria: {} },
    figure('os', 'WINDOWS'),
    figure('os', 'LINUX'),
    ...[figure('os', 'MAC')].filter(({ count }) => count > 0),
    ...(isImported ? [] : health),
  ];
  return { ...request, data, interim: undefined };
}

function GoldenImages({ store, images }: { store: SearchStore; images: Device[] }): ReactNode {
  const t = useMessages(inventoryMessages);
  const { criteria } = useStore(store.$view).state;
  const others = withoutValue(criteria, 'golden_device_id');
  return (
    <ImageSelect
      aria-label={useMessages(deviceMessages).goldenImage}
      value={criteria.golden_device_id?.[0] ?? ''}
      onChange={({ currentTarget: { value } }) =>
        store.change({ criteria: value ? { ...others, golden_device_id: [value] } : others })
      }
    >
      <option value="">{t.anyImage}</option>
      {images.map(({ id, name }) => (
        <option key={id} value={id}>
          {t.clonesOf({ name })}
        </option>
      ))}
    </ImageSelect>
  );
}

export function DeviceList({ fleet, search, tabs, coverage }: ListProps<Fleet>): ReactNode {
  const t = useMessages(inventoryMessages);
  const words = useMessages(deviceMessages);
  const label = useDeviceLabel();
  const { client, tenant, can } = useTenant();
  // The vendor can exclude nothing but sensor versions.
  const takesExclusions = tenant.kind !== 'linked';
  const store = useListStore(fleet, DEVICE_SORTS, takesExclusions, search);
  const source = useMemo(() => deviceSource(client, fleet), [client, fleet]);
  const columns = useMemo(() => deviceColumns(fleet, t, words, label), [fleet, t, words, label]);
  const policyName = usePolicyName();
  const figures = useFigures(fleet);
  const offline = useOfflineAppliances(fleet);
  const pending = useRequests({ criteria: { status: UNSETTLED }, rows: PENDING_READ }).data?.results;
  const golden = deviceFilter({ criteria: { golden_device_status: ['GOLDEN_DEVICE'] } }, fleet);
  const images = useCall(
    searchDevices,
    fleet === 'vdis' ? { body: { ...golden, rows: GOLDEN_IMAGES_READ } } : undefined,
  ).data?.rows;
  const imageName = (id: string): string =>
    visible(images?.find((image) => String(image.id) === id)?.name ?? id);
  const mayAct = can(addUpdateJob) || ACTION_TYPES.some((action_type) => can(actOnDevices, { action_type }));
  useOnFleetChange(() => store.refresh());

  const config: SearchConfig<Device> = {
    words: { ...t, items: words.devices, groups: words.devices },
    fields: DEVICE_FIELDS,
    timeField: '',
    source,
    columns,
    facets: deviceFacets(fleet, tenant.kind, { t, words, label, policyName, imageName }),
    hasNoExclusions: !takesExclusions,
    groupings: [],
    tabs: (
      <>
        {tabs}
        <Summary store={store} request={figures}>
          {coverage}
        </Summary>
        {tenant.kind === 'local' && <Notice>{t.imported}</Notice>}
        {tenant.kind !== 'local' && fleet !== 'all' && <IncompatibleWindows {...{ fleet, store }} />}
        <OfflineAppliances appliances={offline} />
      </>
    ),
    range: images?.length ? <GoldenImages {...{ store, images }} /> : null,
    keyOf: ({ id }) => String(id),
    idOf: ({ id }) => String(id),
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (device) => {
      const item = { ...device, activation_code: undefined, uninstall_code: undefined };
      return { type: 'device', id: String(device.id), item };
    },
    shortcuts: [],
    bulkActions: mayAct
      ? ({ page, rows }) => {
          const target = rows === 'all' ? { search: deviceFilter(page.filter, fleet) } : { devices: rows };
          return <Slot name="device.buttons" props={{ target }} />;
        }
      : undefined,
    panel: (id, row, _, onClose) => <DevicePanel {...{ id, row, onClose }} />,
  };
  return (
    <PendingContext.Provider value={pending ?? []}>
      <OfflineAppliancesContext.Provider value={offline}>
        <SearchPage store={store} config={config} />
      </OfflineAppliancesContext.Provider>
    </PendingContext.Provider>
  );
}

const ImageSelect = styled(Select)`
  width: auto;
  max-width: 240px;
`;
