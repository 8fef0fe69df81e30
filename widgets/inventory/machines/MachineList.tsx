import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/compute-resources';
import { RESOURCE_FIELDS } from '../../../shared/query/fleet-fields';
import { resourceFilter, WITHOUT_SENSOR, type VirtualFleet } from '../../../shared/search/fleet-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { deviceMessages, useDeviceLabel } from '../../../shared/ui/devices/messages';
import {
  noteFleetChange,
  useFleetRevision,
  useFollowing,
  useOnFleetChange,
} from '../../../shared/ui/devices/use-requests';
import type { Request } from '../../../shared/ui/request';
import type { FacetConfig, SearchConfig, Target } from '../../../shared/ui/search/config';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { OfflineAppliancesContext } from '../cells';
import { FACET_ROWS } from '../device-source';
import { useListStore, type ListProps } from '../list';
import { inventoryMessages, machineMessages } from '../messages';
import { countIn, Summary, type Figure } from '../Summary';
import { OfflineAppliances, useOfflineAppliances } from '../Warnings';
import { machineColumns } from './columns';
import { ConfigDialog } from './ConfigDialog';
import { InstallDialog } from './InstallDialog';
import { MachinePanel } from './MachinePanel';
import { createdField, isOnVSphere, machineSource } from './source';

const SPREAD = [
  'region',
  'availability_zone',
  'virtual_private_cloud_id',
  'subnet_id',
  'security_group_id',
] as const;

/** It also gives how many installs are running. */
function useFigures(fleet: VirtualFleet): Request<Figure[]> & { installing: number } {
  const t = useMessages(inventoryMessages);
  const label = useDeviceLabel();
  const revision = useFleetRevision();
  const filter = resourceFilter({}, fleet);
  const system = isOnVSphere(fleet) ? 'os_type' : 'platform';
  const fields = isOnVSphere(fleet) ? [system, 'eligibility', 'installation_status'] : [system];
  const { data: facets, ...request } = useCall(
    api.facetResources,
    { body: { ...filter, terms: { fields, rows: FACET_ROWS } } },
    revision,
  );
  const spread = useCall(
    api.summarizeResources,
    isOnVSphere(fleet) ? undefined : { body: { ...filter, summary_fields: [...SPREAD] } },
  ).data;
  const systems = facets?.find(({ field }) => field === system)?.values.map(({ id }) => id) ?? [];
  const figure = (name: string, field: string, ids: string[]): Figure => ({
    label: name,
    count: countIn(facets ?? [], field, ids),
    criteria: ids.length > 0 ? { [field]: ids } : undefined,
  });
  const data = facets && [
    { label: t.total, count: countIn(facets, system), criteria: {} },
    figure(
      label('WINDOWS'),
      system,
      systems.filter((id) => /windows/i.test(id)),
    ),
    figure(
      label('LINUX'),
      system,
      systems.filter((id) => !/windows|other/i.test(id)),
    ),
    ...(isOnVSphere(fleet) ? [figure(label('ELIGIBLE'), 'eligibility', ['ELIGIBLE'])] : []),
    ...SPREAD.flatMap((field) => {
      const count = spread?.get(field);
      return count === undefined ? [] : { label: t[field](count), count };
    }),
  ];
  return {
    ...request,
    data,
    interim: undefined,
    installing: countIn(facets ?? [], 'installation_status', ['PENDING']),
  };
}

/**
 * Reads the fleet again while installs run, and once after, since the list may have been read just before they ended.
 * It gives the function to call when one has been started.
 */
function useInstalls({ installing, isLoading }: { installing: number; isLoading: boolean }): () => void {
  const { now } = useTenant();
  const [startedAt, setStartedAt] = useState(now);
  const owesRead = useRef(false);
  useFollowing(installing > 0 ? startedAt : undefined, installing, noteFleetChange);
  useEffect(() => {
    if (isLoading) return;
    const hasEnded = owesRead.current && installing === 0;
    owesRead.current = installing > 0;
    if (hasEnded) noteFleetChange();
  }, [installing, isLoading]);
  return () => {
    owesRead.current = true;
    setStartedAt(now());
    noteFleetChange();
  };
}

export function MachineList({ fleet, search, tabs, coverage }: ListProps<VirtualFleet>): ReactNode {
  const t = useMessages(machineMessages);
  const page = useMessages(inventoryMessages);
  const words = useMessages(deviceMessages);
  const label = useDeviceLabel();
  const { client, can, whyNot, show, rights } = useTenant();
  const store = useListStore(`${fleet}-${WITHOUT_SENSOR}`, [createdField(fleet), 'name'], true, search);
  const source = useMemo(() => machineSource(client, fleet), [client, fleet]);
  const columns = useMemo(() => machineColumns(fleet, t, page, words), [fleet, t, page, words]);
  const figures = useFigures(fleet);
  const offline = useOfflineAppliances(fleet);
  const follow = useInstalls(figures);
  useOnFleetChange(() => store.refresh());

  function onStarted(): void {
    store.clearSelection();
    follow();
  }

  function installButton(target: Target<api.ComputeResource>): ReactNode {
    const reason = whyNot(api.installSensors);
    const open = (): void => show(<InstallDialog {...{ fleet, target, onStarted }} />);
    return (
      <Button $look="primary" disabled={Boolean(reason)} title={reason} onClick={open}>
        {t.install}
      </Button>
    );
  }
  const mayInstall = isOnVSphere(fleet) && can(api.installSensors);
  const configButton = !isOnVSphere(fleet) && rights.access === 'write' && can(api.getConfigTemplate) && (
    <Button onClick={() => show(<ConfigDialog fleet={fleet} />)}>{t.getConfig}</Button>
  );

  const facets: FacetConfig[] = isOnVSphere(fleet)
    ? [
        { field: 'eligibility', label: t.eligibility, labelOf: label },
        {
          field: 'installation_status',
          label: t.installation,
          labelOf: (id) => (id === 'PENDING' ? t.PENDING : label(id)),
        },
        { field: 'os_type', label: words.os, labelOf: label },
        {
          field: 'vmwaretools_version',
          label: t.tools,
          labelOf: (id) => (id === '0' ? t.noTools : visible(id)),
        },
      ]
    : [
        { field: 'platform', label: t.platform },
        { field: 'auto_scaling_group_name', label: words.scalingGroup },
        { field: 'virtual_private_cloud_id', label: words.network },
        {
          field: 'cloud_provider_tags',
          label: words.tags,
          labelOf: (tag) => visible(tag.replace('##', ': ')),
        },
      ];

  const config: SearchConfig<api.ComputeResource> = {
    words: { ...t, title: page.title, groups: t.items },
    fields: RESOURCE_FIELDS,
    timeField: '',
    source,
    columns,
    facets,
    groupings: [],
    tabs: (
      <>
        {tabs}
        <Summary store={store} request={figures}>
          {coverage}
        </Summary>
        <OfflineAppliances appliances={offline} />
      </>
    ),
    range: configButton,
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'compute-resource', id: item.id, item }),
    shortcuts: [],
    bulkActions: mayInstall ? installButton : undefined,
    panel: (_, machine, shown, onClose) => (
      <MachinePanel {...{ machine, onClose }} isLoading={!shown}>
        {machine &&
          shown &&
          mayInstall &&
          machine.eligibility === 'ELIGIBLE' &&
          installButton({ page: shown, rows: [machine] })}
      </MachinePanel>
    ),
  };
  return (
    <OfflineAppliancesContext.Provider value={offline}>
      <SearchPage store={store} config={config} />
    </OfflineAppliancesContext.Provider>
  );
}
