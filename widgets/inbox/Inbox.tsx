import { useStore } from '@nanostores/react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { REQUEST_STATUSES, searchDeviceRequests, UNSETTLED } from '../../shared/api/device-actions';
import { SEARCH_WINDOWS, searchSensorActions } from '../../shared/api/inbox';
import { REQUEST_FIELDS } from '../../shared/query/fleet-fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Select } from '../../shared/ui/controls';
import { deviceMessages, useDeviceLabel } from '../../shared/ui/devices/messages';
import { deedOf } from '../../shared/ui/devices/RequestList';
import { usePolicyName } from '../../shared/ui/devices/use-policies';
import { useFollowing, useOnFleetChange } from '../../shared/ui/devices/use-requests';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Muted } from '../../shared/ui/layout';
import { Tabs } from '../../shared/ui/Panel';
import type { FacetConfig, SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { columnsFor } from './columns';
import { EntryPanel } from './EntryPanel';
import { inboxMessages } from './messages';
import { inboxSource, listOf, LISTS, repair, windowOf, WINDOWS, type Entry, type Heard } from './source';

export type InboxProps = Pick<SearchProps, 'query' | 'state'>;

const DEFAULTS = {
  criteria: {},
  time_range: { range: SEARCH_WINDOWS.TWO_WEEKS },
  sort: { field: 'create_time', order: 'DESC' } as const,
};
const OPEN_STATUSES: string[] = [...UNSETTLED, 'PENDING'];
const NO_FIELDS = new Map();

export function Inbox(props: InboxProps): ReactNode {
  return useTenant().can(searchDeviceRequests) ? <Lists {...props} /> : <Forbidden />;
}

function Lists(props: InboxProps): ReactNode {
  const t = useMessages(inboxMessages);
  const words = useMessages(deviceMessages);
  const [label, actionLabel] = [useDeviceLabel(), useDeviceLabel('action_')];
  const { client, can, whyNot } = useTenant();
  const store = useSearchStore({ view: 'inbox', repair, defaults: DEFAULTS }, props);
  const { state } = useStore(store.$view);
  const list = listOf(state);
  const [heard, setHeard] = useState<Heard>({ entries: [] });
  const source = useMemo(() => inboxSource(client, list, setHeard), [client, list]);
  const policyName = usePolicyName(heard.entries.some(({ action }) => action === 'CHANGE_POLICY'));
  const nameOf = useCallback(
    (entry: Entry) => {
      if (!entry.fileName) return deedOf(entry, actionLabel, policyName);
      return list === 'files'
        ? visible(entry.fileName)
        : `${actionLabel(entry.action)}: ${visible(entry.fileName)}`;
    },
    [list, actionLabel, policyName],
  );
  const columns = useMemo(() => columnsFor(list, t, nameOf), [list, t, nameOf]);

  const open = heard.entries.filter(({ status }) => OPEN_STATUSES.includes(status));
  const since = open.length > 0 ? Math.max(...open.map(({ time }) => Date.parse(time) || 0)) : undefined;
  useFollowing(since, heard, () => store.refresh());
  useOnFleetChange(() => store.refresh());

  const statuses = list === 'requests' ? REQUEST_STATUSES.slice(0, 3) : ['PENDING', 'SUCCESS', 'FAILURE'];
  const deviceName = (id: string): string =>
    visible(heard.entries.find(({ deviceId }) => String(deviceId) === id)?.deviceName ?? id);
  const facets: FacetConfig[] = [
    { field: 'status', label: t.status, labelOf: label, fixed: statuses },
    { field: 'action', label: t.action, labelOf: actionLabel },
    { field: 'requested_by', label: t.by, isHidden: list !== 'requests' },
    { field: 'device_id', label: t.device, labelOf: deviceName, isHidden: true },
  ];
  const offered = LISTS.filter((id) => id === 'requests' || can(searchSensorActions));
  const range = (
    <WindowSelect
      aria-label={t.window}
      value={SEARCH_WINDOWS[windowOf(state)]}
      onChange={({ currentTarget }) => store.change({ time_range: { range: currentTarget.value } })}
    >
      {WINDOWS.map((name) => (
        <option key={name} value={SEARCH_WINDOWS[name]}>
          {t[name]}
        </option>
      ))}
    </WindowSelect>
  );

  const config: SearchConfig<Entry> = {
    words: { ...t, items: t[`items_${list}`], groups: t[`items_${list}`] },
    fields: list === 'requests' ? REQUEST_FIELDS : NO_FIELDS,
    timeField: '',
    source,
    columns,
    facets,
    hasNoExclusions: list !== 'requests',
    groupings: [],
    tabs: (
      <>
        <Tabs
          label={t.lists}
          tabs={offered.map((id) => ({
            id,
            label: t[id],
            whyNot: id === 'requests' ? undefined : whyNot(searchSensorActions),
          }))}
          current={list}
          onChange={(scope) =>
            store.change({ scope, query: '', criteria: {}, exclusions: {}, open: undefined })
          }
        />
        <Muted>{t[`about_${list}`]}</Muted>
        {heard.unchecked && <Notice tone="warning">{words.unchecked({ reason: heard.unchecked })}</Notice>}
      </>
    ),
    range,
    list: list === 'files' ? { actions: null, filters: range } : undefined,
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: (entry) => `${nameOf(entry)}, ${visible(entry.deviceName)}`,
    timeOf: () => undefined,
    recordOf: ({ id, record }) => ({
      type: list === 'requests' ? 'device-request' : 'sensor-action',
      id,
      item: record,
    }),
    shortcuts: [],
    panel: (_, entry, page, onClose) => (
      <EntryPanel {...{ list, entry, onClose }} title={entry && nameOf(entry)} isLoading={!page} />
    ),
  };
  return <SearchPage store={store} config={config} />;
}

const WindowSelect = styled(Select)`
  width: auto;
`;
