/** What each tab gives the search page. Without a set, only the list of sets is shown. */
import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/compliance';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import type { SearchConfig, Target } from '../../shared/ui/search/config';
import { listSource, matchesIn } from '../../shared/ui/search/list-source';
import type { SearchStore } from '../../shared/ui/search/store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { deviceColumns, resultColumns, ruleColumns, setColumns } from './columns';
import { DevicePanel } from './DevicePanel';
import { DevicesDialog, RulesDialog } from './dialogs';
import { complianceMessages } from './messages';
import { RulePanel } from './RulePanel';
import { SetPanel } from './SetPanel';
import { deviceSource, resultSource, RULE_FIELDS, ruleList, setList } from './source';

export type Particulars<Row> = Pick<
  SearchConfig<Row>,
  'fields' | 'source' | 'columns' | 'idOf' | 'nameOf' | 'recordOf' | 'panel' | 'bulkActions'
>;

const NO_FIELDS = new Map();

export function useSets(
  store: SearchStore,
  summaries: api.SetSummary[] | undefined,
): Particulars<api.BenchmarkSet> {
  const t = useMessages(complianceMessages);
  const formats = useFormats();
  const { client } = useTenant();
  const list = useMemo(() => setList(client), [client]);
  return {
    fields: list.fields,
    source: useMemo(() => listSource(list), [list]),
    columns: useMemo(() => setColumns(t, formats, summaries), [t, formats, summaries]),
    idOf: ({ id }) => id,
    nameOf: ({ name }) => visible(name),
    recordOf: (item) => ({ type: 'benchmark-set', id: item.id, item }),
    panel: (id, row, page, onClose) => (
      <SetPanel {...{ row, page, store, onClose }} summary={summaries?.find(({ set_id }) => set_id === id)} />
    ),
  };
}

export function useDevices(
  store: SearchStore,
  set: api.BenchmarkSet | undefined,
): Particulars<api.DeviceResult> {
  const t = useMessages(complianceMessages);
  const { client, can } = useTenant();
  const setId = set?.id ?? '';
  function buttons(target: Target<api.DeviceResult>): ReactNode {
    const { rows } = target;
    const fits = (action: api.DeviceAction): boolean =>
      rows === 'all' || rows.some(({ excluded_on }) => Boolean(excluded_on) === (action === 'INCLUDE'));
    return api.DEVICE_ACTIONS.filter(fits).map((action) => (
      <Opener
        key={action}
        call={api.actOnAssessedDevices}
        whyNot={!set?.enabled && t.enableFirst}
        dialog={<DevicesDialog {...{ action, setId, target, store }} />}
      >
        {t[action]}
      </Opener>
    ));
  }
  return {
    fields: NO_FIELDS,
    source: useMemo(() => deviceSource(client, setId), [client, setId]),
    columns: useMemo(() => deviceColumns(t), [t]),
    idOf: ({ device_id }) => String(device_id),
    nameOf: ({ device_name }) => visible(device_name),
    recordOf: (item) => ({ type: 'device-compliance', id: String(item.device_id), item }),
    bulkActions: can(api.actOnAssessedDevices) ? buttons : undefined,
    panel: (id, row, page, onClose) => (
      <DevicePanel key={id} {...{ setId, row, page, store, onClose }}>
        {row && page && buttons({ page, rows: [row] })}
      </DevicePanel>
    ),
  };
}

export function useResults(set: api.BenchmarkSet | undefined): Particulars<api.RuleResult> {
  const t = useMessages(complianceMessages);
  const formats = useFormats();
  const { client } = useTenant();
  const setId = set?.id ?? '';
  return {
    fields: RULE_FIELDS,
    source: useMemo(() => resultSource(client, setId), [client, setId]),
    columns: useMemo(() => resultColumns(t, formats), [t, formats]),
    idOf: ({ rule_id }) => rule_id,
    nameOf: ({ rule_name }) => visible(rule_name),
    recordOf: (item) => ({ type: 'rule-compliance', id: item.rule_id, item }),
    panel: (ruleId, row, _, onClose) => (
      <RulePanel key={ruleId} {...{ setId, ruleId, onClose }} name={row?.rule_name} hasDevices />
    ),
  };
}

export function useRules(
  store: SearchStore,
  set: api.BenchmarkSet | undefined,
): Particulars<api.BenchmarkRule> {
  const t = useMessages(complianceMessages);
  const { client, can } = useTenant();
  const setId = set?.id ?? '';
  const list = useMemo(() => ruleList(client, setId), [client, setId]);
  function buttons({ page, rows }: Target<api.BenchmarkRule>): ReactNode {
    const load = async (signal: AbortSignal): Promise<api.BenchmarkRule[]> =>
      rows === 'all' ? matchesIn(list, page, signal) : rows;
    return [true, false].map(
      (enabled) =>
        set && (
          <Opener
            key={String(enabled)}
            call={api.switchBenchmarkRules}
            dialog={<RulesDialog {...{ set, load, enabled, store }} />}
          >
            {enabled ? t.turnOn : t.turnOff}
          </Opener>
        ),
    );
  }
  return {
    fields: RULE_FIELDS,
    source: useMemo(() => listSource(list), [list]),
    columns: useMemo(() => ruleColumns(t, setId), [t, setId]),
    idOf: ({ id }) => id,
    nameOf: ({ rule_name }) => visible(rule_name),
    recordOf: (item) => ({ type: 'benchmark-rule', id: item.id, item }),
    bulkActions: can(api.switchBenchmarkRules) ? buttons : undefined,
    panel: (ruleId, row, _, onClose) => (
      <RulePanel key={ruleId} {...{ setId, ruleId, onClose }} name={row?.rule_name} />
    ),
  };
}
