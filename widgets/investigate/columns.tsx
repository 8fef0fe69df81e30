import type { ReactNode } from 'react';
import { reputationOf, type ActivityMember } from '../../shared/api/activity';
import { Pill } from '../../shared/ui/controls';
import type { Label } from '../../shared/ui/labels';
import { Clipped } from '../../shared/ui/layout';
import type { Column } from '../../shared/ui/table/columns';
import { TIME_COLUMN, TimeCell } from '../../shared/ui/telemetry/columns';
import { facetOf } from '../../shared/ui/telemetry/facets';
import { memberInRow } from '../../shared/ui/telemetry/Member';
import type { TelemetryWords } from '../../shared/ui/telemetry/messages';
import { fileName, visible } from '../../shared/ui/text';
import type { Formats } from '../../shared/ui/Time';
import { ValuePill } from '../../shared/ui/ValuePill';
import type { InvestigateWords } from './messages';
import type { ScopeName } from './scopes';
import type { FoundRow } from './source';
import { EventSummary, FileSummary, GroupSummary, ProcessSummary } from './Summaries';

export interface ColumnOptions {
  name: ScopeName;
  groupBy: string | undefined;
  isLinked: boolean;
  t: InvestigateWords;
  words: TelemetryWords;
  label: Label;
  formats: Formats;
}

type Columns = Column<FoundRow>[];

const NEVER = Infinity;
const baseName = (path: string): string => visible(fileName(path));

function valueColumn(
  id: ActivityMember,
  label: string,
  width: number,
  showFrom: number,
  show?: Label,
): Column<FoundRow> {
  return { id, label, width, showFrom, cell: ({ activity }) => memberInRow(activity, id, show) };
}

function countColumn(
  id: ActivityMember,
  label: string,
  showFrom: number,
  { number }: Formats,
): Column<FoundRow> {
  const cell = ({ activity }: FoundRow): ReactNode => activity[id] && number(Number(activity[id]));
  return { id, label, width: 84, showFrom, sortField: id, isNumeric: true, cell };
}

function timeColumn(
  id: 'device_timestamp' | 'process_start_time',
  label: string,
  showFrom = 0,
): Column<FoundRow> {
  return {
    ...TIME_COLUMN,
    id,
    label,
    showFrom,
    sortField: id,
    cell: ({ activity }) => <TimeCell value={activity[id]} />,
  };
}

function deviceColumn({ words }: ColumnOptions): Column<FoundRow> {
  return { ...valueColumn('device_name', words.device, 140, 680), sortField: 'device_name' };
}

function reputationColumn({ words }: ColumnOptions, showFrom: number): Column<FoundRow> {
  const cell = ({ activity }: FoundRow): ReactNode => <ValuePill value={reputationOf(activity)} />;
  return { id: 'reputation', label: words.reputation, width: 132, showFrom, cell };
}

function processColumns(options: ColumnOptions): Columns {
  const { words, label, formats } = options;
  return [
    {
      id: 'process',
      label: words.process,
      width: 220,
      sortField: 'process_name',
      cell: ({ activity }, drawn) => <ProcessSummary {...{ activity, drawn }} />,
    },
    valueColumn('parent_name', words.parent, 132, 800, baseName),
    deviceColumn(options),
    valueColumn('process_username', words.user, 170, 960),
    reputationColumn(options, 1300),
    valueColumn('process_pid', words.pid, 72, NEVER),
    countColumn('childproc_count', label('childproc'), NEVER, formats),
    countColumn('filemod_count', label('filemod'), 1500, formats),
    countColumn('netconn_count', label('netconn'), 1400, formats),
    timeColumn('process_start_time', words.started, NEVER),
    timeColumn('device_timestamp', words.lastActive),
  ];
}

function eventColumns(options: ColumnOptions): Columns {
  const { name, t, words, label } = options;
  const isObservation = name === 'observations';
  return [
    {
      id: 'event',
      label: isObservation ? t.observation : words.event,
      width: 220,
      cell: ({ activity }, drawn) => <EventSummary {...{ activity, drawn }} />,
    },
    valueColumn(isObservation ? 'observation_type' : 'event_type', words.type, 120, 800, label),
    deviceColumn(options),
    valueColumn('process_username', words.user, 170, 1200),
    timeColumn('device_timestamp', words.time),
  ];
}

function authColumns(options: ColumnOptions): Columns {
  const { t, words, label } = options;
  return [
    {
      id: 'logon',
      label: words.account,
      width: 200,
      cell: ({ activity }, drawn) => <EventSummary {...{ activity, drawn }} />,
    },
    {
      id: 'result',
      label: t.result,
      width: 164,
      cell: ({ activity: { auth_event_action: action } }) =>
        action && <Pill $tone={/FAILED|LOCKED/.test(action) ? 'critical' : 'plain'}>{label(action)}</Pill>,
    },
    valueColumn('windows_event_id', words.windowsEvent, 76, 900),
    deviceColumn(options),
    timeColumn('device_timestamp', words.time),
  ];
}

function fileColumns(options: ColumnOptions): Columns {
  const { t, words, formats, isLinked } = options;
  return [
    {
      id: 'file',
      label: words.file,
      width: 220,
      cell: ({ activity }, drawn) => <FileSummary {...{ activity, drawn }} />,
    },
    reputationColumn(options, 0),
    valueColumn('process_publisher', words.signedBy, 170, 880),
    // The vendor says nothing of the rows that it collapsed.
    ...(isLinked
      ? []
      : [
          countColumn('device_count', t.devices, 600, formats),
          countColumn('process_count', t.runs, 700, formats),
        ]),
    timeColumn('device_timestamp', t.lastSeen),
  ];
}

function groupColumns(
  field: string,
  { t, words, label, formats: { number }, isLinked }: ColumnOptions,
): Columns {
  const facet = facetOf(field, words, label);
  const sorted = (sortField: string): { sortField?: string } => (isLinked ? {} : { sortField });
  const counted = { width: 84, isNumeric: true };
  const devices: Column<FoundRow> = {
    ...counted,
    ...sorted('device_count'),
    id: 'devices',
    label: t.devices,
    cell: ({ group }) => group?.deviceCount && number(group.deviceCount),
  };
  return [
    {
      id: 'group',
      label: facet.label,
      width: 200,
      cell: ({ group }, drawn) =>
        group?.value ? (
          <GroupSummary {...{ group, drawn }} labelOf={facet.labelOf} />
        ) : (
          <Clipped>{t.noValue}</Clipped>
        ),
    },
    {
      ...counted,
      ...sorted('total_events'),
      id: 'count',
      label: t.count,
      cell: ({ group }) => group && number(group.count),
    },
    ...(isLinked ? [] : [devices]),
    {
      ...TIME_COLUMN,
      id: 'first',
      label: t.firstSeen,
      showFrom: 720,
      cell: ({ group }) => <TimeCell value={group?.firstSeen} />,
    },
    {
      ...TIME_COLUMN,
      ...sorted('device_timestamp'),
      id: 'last',
      label: t.lastSeen,
      cell: ({ group }) => <TimeCell value={group?.lastSeen} />,
    },
  ];
}

export function columnsFor(options: ColumnOptions): Columns {
  const { name, groupBy } = options;
  if (groupBy) return groupColumns(groupBy, options);
  const byScope = {
    processes: processColumns,
    observations: eventColumns,
    unified: eventColumns,
    auth_events: authColumns,
    files: fileColumns,
  };
  return byScope[name](options);
}
