/** Ways to keep a request within an embed token's devices. */
import { getAlert } from '../../../shared/api/alerts';
import type { SearchFilter } from '../../../shared/api/search';
import { notFound } from '../../errors';
import type { TenantHandle } from '../exchange';

/** No device has this id. An empty list would mean every device. */
const NO_DEVICE = -1;

export function confineFilter<Body extends SearchFilter>(
  { body }: { body: Body },
  deviceIds: number[],
): Body {
  const asked = [body.criteria?.device_id ?? []].flat().map(Number);
  const allowed = asked.length > 0 ? deviceIds.filter((id) => asked.includes(id)) : deviceIds;
  return { ...body, criteria: { ...body.criteria, device_id: allowed.length > 0 ? allowed : [NO_DEVICE] } };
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
