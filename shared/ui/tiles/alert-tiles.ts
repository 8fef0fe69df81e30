/** The tiles that count alerts under the dashboard's filters. */
import { WORKFLOW_STATUSES } from '../../api/alert';
import type { FacetValue } from '../../api/search';
import { MerlonError } from '../../client/errors';
import { fileName, visible } from '../text';
import { color } from '../tokens';
import { AlertSet } from './alert-set';
import { SEVERITIES } from './filters';
import type { FigureRow, FigureTable, TileContext, TileData } from './tile';

const TOP_ROWS = 5;

/** Three tiles read these from one answer. */
const OVERVIEW = ['severity', 'workflow_status', 'process_name', 'device_name'];

const BANDS = [
  ['critical', 9, 10],
  ['high', 7, 8],
  ['medium', 4, 6],
  ['low', 1, 3],
] as const;

/** Each is named after its first reputation. */
const MALWARE: [reputations: [string, ...string[]], color: string][] = [
  [['KNOWN_MALWARE'], color.critical],
  [['SUSPECT_MALWARE', 'HEURISTIC'], color.high],
  [['PUP', 'ADWARE'], color.medium],
  [['COMPANY_BLACK_LIST'], color.accent],
];

const PREVENTIONS = ['DENY', 'TERMINATE'] as const;

function tableOf({ t, filters }: TileContext, heading: string, rows: FigureRow[]): FigureTable {
  return { heading, columns: [{ label: filters.grouped ? t.threats : t.alerts, color: color.chart }], rows };
}

function ranked(values: FacetValue[] | undefined, { t }: TileContext): FacetValue[] {
  if (!values) throw new MerlonError('upstream', t.notCounted, { code: 'UNEXPECTED_ANSWER' });
  return values;
}

export async function alertCounts(context: TileContext): Promise<TileData> {
  const { t, label, filters } = context;
  const alerts = AlertSet.of(context);
  const [minimum] = alerts.severities;
  const statuses = (filters.criteria.workflow_status ?? WORKFLOW_STATUSES).map(async (status) => ({
    label: label(status),
    ...alerts
      .where({ workflow_status: [status] })
      .figure(await alerts.countOf('workflow_status', [status], OVERVIEW)),
  }));
  const bands = BANDS.filter(([, , highest]) => highest >= minimum).map(async ([name, from, highest]) => {
    const lowest = Math.max(from, minimum);
    const levels = SEVERITIES.slice(lowest - 1, highest).map(String);
    const count = await alerts.countOf('severity', levels, OVERVIEW);
    return {
      label: t.band({ name: t[`band_${name}`], levels: lowest < highest ? `${lowest}–${highest}` : lowest }),
      color: color[name],
      figures: [alerts.ofSeverity(lowest, highest).figure(count)],
    };
  });
  const [total, byStatus, rows] = await Promise.all([
    alerts.count(),
    Promise.all(statuses),
    Promise.all(bands),
  ]);
  return {
    headlines: [{ ...total, label: filters.grouped ? t.threats : t.total }, ...byStatus],
    table: tableOf(context, t.severity, rows),
    empty: total.value === 0 ? t.noAlerts : undefined,
  };
}

export async function attacksStopped(context: TileContext): Promise<TileData> {
  const { t, label } = context;
  const field = 'process_effective_reputation';
  const stopped = AlertSet.of(context).where({ policy_applied: ['APPLIED'] });
  const groups = MALWARE.map(async ([reputations, groupColor]) => ({
    label: label(reputations[0]),
    color: groupColor,
    figures: [stopped.where({ [field]: reputations }).figure(await stopped.countOf(field, reputations))],
  }));
  const [total, rows, others] = await Promise.all([
    stopped.count(),
    Promise.all(groups),
    stopped.without({ [field]: MALWARE.flatMap(([reputations]) => reputations) }).count(),
  ]);
  const rest = { label: t.otherPrograms, color: color.chart, figures: [others] };
  return {
    headlines: [{ ...total, label: t.stopped }],
    table: tableOf(context, t.reputation, [...rows, rest]),
    empty: total.value === 0 ? t.noneStopped : undefined,
  };
}

export async function preventedActions(context: TileContext): Promise<TileData> {
  const { t, label } = context;
  const fields = ['sensor_action', 'type'];
  const prevented = AlertSet.of(context)
    .ofSeverity(1)
    .where({ sensor_action: [...PREVENTIONS] });
  const actions = PREVENTIONS.map(async (action) => ({
    label: t[action],
    ...prevented
      .where({ sensor_action: [action] })
      .figure(await prevented.countOf('sensor_action', [action], fields)),
  }));
  const [headlines, types] = await Promise.all([Promise.all(actions), prevented.values('type', fields)]);
  const rows = ranked(types, context).map(({ id, total }) => ({
    label: label(id),
    figures: [prevented.where({ type: [id] }).figure(total)],
  }));
  return {
    headlines,
    table: tableOf(context, t.type, rows),
    empty: rows.length === 0 ? t.noneStopped : undefined,
  };
}

async function top(
  context: TileContext,
  field: string,
  heading: string,
  shorten: (value: string) => string,
): Promise<TileData> {
  const alerts = AlertSet.of(context);
  const values = ranked(await alerts.values(field, OVERVIEW), context).slice(0, TOP_ROWS);
  const rows = values.map(({ id, total }) => {
    // Programs of one name in different folders are different programs.
    const isAmbiguous = values.some((other) => other.id !== id && shorten(other.id) === shorten(id));
    return {
      label: visible(isAmbiguous ? id : shorten(id)),
      tick: visible(shorten(id)),
      title: visible(id),
      figures: [alerts.where({ [field]: [id] }).figure(total)],
    };
  });
  return {
    table: tableOf(context, heading, rows),
    empty: rows.length === 0 ? context.t.noAlerts : undefined,
  };
}

export function topApplications(context: TileContext): Promise<TileData> {
  return top(context, 'process_name', context.t.application, fileName);
}

export function topDevices(context: TileContext): Promise<TileData> {
  return top(context, 'device_name', context.t.device, String);
}
