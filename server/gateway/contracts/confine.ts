/** Ways to keep a request within an embed token's devices. */
import type { WireActivity } from '../../../shared/api/activity';
import { getAlert } from '../../../shared/api/alerts';
import { processSearch, type RowsAnswer } from '../../../shared/api/investigate';
import type { TreeAnswer } from '../../../shared/api/process-analysis';
import type { SearchFilter } from '../../../shared/api/search';
import { notFound } from '../../errors';
import type { TenantHandle } from '../exchange';

/** No device has this id. An empty list would mean every device. */
const NO_DEVICE = -1;

export function confineFilter<Body extends SearchFilter>(
  { body }: { body: Body },
  deviceIds: number[],
): Body {
  return confineField(body, 'device_id', deviceIds);
}

export function confineField<Body extends SearchFilter>(
  body: Body,
  field: string,
  deviceIds: number[],
): Body {
  const asked = [body.criteria?.[field] ?? []].flat().map(Number);
  const allowed = asked.length > 0 ? deviceIds.filter((id) => asked.includes(id)) : deviceIds;
  return { ...body, criteria: { ...body.criteria, [field]: allowed.length > 0 ? allowed : [NO_DEVICE] } };
}

interface AboutAlert<Body> {
  tenant: TenantHandle;
  params: { alertId?: string | number };
  query: { alert_id?: string | number };
  body: Body;
}

export async function confineAlert<Body>(exchange: AboutAlert<Body>, deviceIds: number[]): Promise<Body> {
  const alertId = String(exchange.params.alertId ?? exchange.query.alert_id);
  const alert = await exchange.tenant.call(getAlert, { params: { alertId } });
  if (!deviceIds.includes(Number(alert.device_id))) throw notFound('The alert');
  return exchange.body;
}

const MAX_LOOKUPS = 30;

/** The vendor's GUIDs hold their device's id. Imported ones may not, so those are looked up. */
async function deviceOfProcess(tenant: TenantHandle, guid: string): Promise<number | undefined> {
  if (tenant.kind === 'linked') {
    const [, device] = /^[^-]+-([\da-f]{8})-[\da-f]{8}-[\da-f]{8}-[\da-f]+$/i.exec(guid) ?? [];
    return device ? parseInt(device, 16) : undefined;
  }
  const { job_id: jobId } = await tenant.call(processSearch.startDetails, {
    body: { process_guids: [guid] },
  });
  for (let tries = 0; tries < MAX_LOOKUPS; tries++) {
    const { results, completed } = await tenant.call(processSearch.details, { params: { jobId } });
    if (completed) return Number(results[0]?.device_id);
  }
  return undefined;
}

export async function confineProcess(
  { tenant }: { tenant: TenantHandle },
  guid: string,
  deviceIds: number[],
): Promise<void> {
  if (!deviceIds.includes((await deviceOfProcess(tenant, guid)) ?? NO_DEVICE)) throw notFound('The process');
}

function isOnOneOf(deviceIds: number[], row: WireActivity | null | undefined): boolean {
  return deviceIds.includes(Number(row?.device_id ?? NO_DEVICE));
}

export function keepRowsOf({ contacted, completed, results }: RowsAnswer, deviceIds: number[]): RowsAnswer {
  const kept = (results ?? []).filter((row) => isOnOneOf(deviceIds, row));
  return { contacted, completed, results: kept, num_found: kept.length, num_available: kept.length };
}

/** A tree never spans devices. */
export function keepTreeOf(answer: TreeAnswer, deviceIds: number[]): TreeAnswer {
  const { contacted = 0, completed = 0, tree, summary } = answer;
  if (isOnOneOf(deviceIds, tree ?? summary?.process)) return answer;
  return { contacted, completed, exception: contacted > 0 && completed >= contacted ? 'NOT_FOUND' : '' };
}
