import type { ReactNode } from 'react';
import type * as api from '../../shared/api/compliance';
import { Pill } from '../../shared/ui/controls';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import type { Formats } from '../../shared/ui/Time';
import type { ComplianceWords } from './messages';
import { RuleSwitch } from './RuleSwitch';
import { Score } from './Score';

export function statePill({ enabled }: api.BenchmarkSet, t: ComplianceWords): ReactNode {
  return enabled ? <Pill $tone="good">{t.enabled}</Pill> : <Pill>{t.disabled}</Pill>;
}

export function typeText({ type }: api.BenchmarkSet, t: ComplianceWords): string {
  return type === 'Default' ? t.defaultType : type === 'Custom' ? t.customType : (type ?? '');
}

export function systemsText({ supported_os_info }: Pick<api.BenchmarkSet, 'supported_os_info'>): string {
  return supported_os_info?.map(({ os_name }) => os_name).join(', ') ?? '';
}

/** Until `summaries` have loaded, the figures are blank rather than zero. */
export function setColumns(
  t: ComplianceWords,
  { number }: Formats,
  summaries: api.SetSummary[] | undefined,
): Column<api.BenchmarkSet>[] {
  const figure =
    (draw: (summary: Partial<api.SetSummary>) => ReactNode) =>
    ({ id }: api.BenchmarkSet): ReactNode =>
      summaries && draw(summaries.find(({ set_id }) => set_id === id) ?? {});
  return [
    {
      id: 'set',
      label: t.set,
      width: 220,
      sortField: 'name',
      cell: (row, drawn) => (
        <>
          {twoLines(row.name, systemsText(row))}
          {!drawn.includes('mean') &&
            row.enabled &&
            figure((own) => <Score percent={own.compliance_percentage} isBare />)(row)}
          {!drawn.includes('set-state') && !row.enabled && statePill(row, t)}
        </>
      ),
    },
    { id: 'set-state', label: t.state, width: 96, sortField: 'state', cell: (row) => statePill(row, t) },
    {
      id: 'mean',
      label: t.compliance,
      width: 132,
      cell: figure((own) => <Score percent={own.compliance_percentage} />),
    },
    {
      id: 'devices',
      label: t.devices,
      width: 80,
      showFrom: 620,
      isNumeric: true,
      cell: figure(({ devices }) => devices !== undefined && number(devices)),
    },
    {
      id: 'run',
      label: t.assessed,
      width: 104,
      showFrom: 760,
      cell: figure((own) => agoCell(own.last_assess_time)),
    },
    { id: 'type', label: t.type, width: 88, showFrom: 900, cell: (row) => textCell(typeText(row, t)) },
    { id: 'version', label: t.version, width: 80, showFrom: 900, cell: (row) => textCell(row.version) },
    {
      id: 'created',
      label: t.created,
      width: 112,
      showFrom: 1040,
      sortField: 'create_time',
      cell: (row) => agoCell(row.create_time),
    },
  ];
}

export function deviceScore(row: api.DeviceResult, t: ComplianceWords, isBare = false): ReactNode {
  return row.excluded_on ? (
    <Pill>{t.excluded}</Pill>
  ) : (
    <Score percent={row.compliance_percentage} isBare={isBare} />
  );
}

export function deviceColumns(t: ComplianceWords): Column<api.DeviceResult>[] {
  return [
    {
      id: 'device',
      label: t.device,
      width: 180,
      sortField: 'device_name',
      cell: (row, drawn) => (
        <>
          {twoLines(row.device_name, drawn.includes('system') ? row.reason : row.os_version)}
          {!drawn.includes('score') && deviceScore(row, t, true)}
        </>
      ),
    },
    { id: 'system', label: t.system, width: 220, showFrom: 820, cell: (row) => textCell(row.os_version) },
    {
      id: 'score',
      label: t.compliance,
      width: 140,
      sortField: 'compliance_percentage',
      cell: (row) => deviceScore(row, t),
    },
    {
      id: 'assessed',
      label: t.assessed,
      width: 112,
      sortField: 'last_assess_time',
      cell: (row) => agoCell(row.last_assess_time),
    },
  ];
}

const sectionColumn = (t: ComplianceWords): Column<{ section_name: string }> => ({
  id: 'section',
  label: t.section,
  width: 200,
  showFrom: 900,
  sortField: 'section',
  cell: (row) => textCell(row.section_name),
});

function ruleCell(row: { rule_name: string; section_name: string }, drawn: string[]): ReactNode {
  return twoLines(row.rule_name, drawn.includes('section') ? undefined : row.section_name);
}

function shareOf({
  compliant_assets: passing,
  non_compliant_assets: failing,
}: api.RuleResult): number | undefined {
  return passing + failing > 0 ? (100 * passing) / (passing + failing) : undefined;
}

export function resultColumns(t: ComplianceWords, { number }: Formats): Column<api.RuleResult>[] {
  const count = { width: 84, isNumeric: true };
  return [
    {
      id: 'result',
      label: t.rule,
      width: 220,
      sortField: 'name',
      cell: (row, drawn) => (
        <>
          {ruleCell(row, drawn)}
          {!drawn.includes('share') && <Score percent={shareOf(row)} isBare />}
        </>
      ),
    },
    sectionColumn(t),
    { id: 'share', label: t.compliance, width: 132, cell: (row) => <Score percent={shareOf(row)} /> },
    {
      ...count,
      id: 'failing',
      label: t.failing,
      sortField: 'failing',
      cell: (row) => number(row.non_compliant_assets),
    },
    {
      ...count,
      id: 'passing',
      label: t.passing,
      showFrom: 620,
      sortField: 'passing',
      cell: (row) => number(row.compliant_assets),
    },
  ];
}

export function ruleColumns(t: ComplianceWords, setId: string): Column<api.BenchmarkRule>[] {
  const lever = (rule: api.BenchmarkRule): ReactNode => <RuleSwitch {...{ setId, rule }} isInRow />;
  return [
    {
      id: 'rule',
      label: t.rule,
      width: 220,
      sortField: 'name',
      cell: (row, drawn) => (
        <>
          {ruleCell(row, drawn)}
          {!drawn.includes('state') && lever(row)}
        </>
      ),
    },
    sectionColumn(t),
    { id: 'state', label: t.state, width: 96, sortField: 'state', cell: lever },
  ];
}
