/** Simulates the vendor taking device actions. */
import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/device-actions';
import type { Device, DeviceFilter } from '../../../shared/api/devices';
import { listPolicies } from '../../../shared/api/policies';
import { filterKits, listPublishedKits } from '../../../shared/api/sensor-kits';
import { obstacleTo, orderIn, targetOf, type Obstacle, type Order } from '../../../shared/devices/orders';
import { ApiError, invalid } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { devicesFor } from '../../services/device-requests';
import { pickUpSoon } from './clock';
import { checkPublished, publishedTo } from './kits';
import { carryOut, enqueue } from './queue';

const REFUSALS: Record<Exclude<Obstacle, 'ALREADY'>, string> = {
  NO_SENSOR: 'has no registered sensor',
  HAS_SENSOR: 'still has a sensor. Uninstall it first',
  NOT_PENDING: 'is not waiting to be activated',
  NO_NSX: 'is not protected by NSX',
  INCOMPATIBLE: 'runs a version of Windows that this sensor does not support',
};

async function check({ tenant }: Exchange, order: Order, devices: Device[]): Promise<void> {
  if (order.action === 'CHANGE_POLICY') {
    const { policies } = await tenant.call(listPolicies, {});
    if (!policies.some(({ id }) => id === order.policyId))
      throw invalid(`There is no policy ${order.policyId}.`, 'options.policy_id');
  }
  checkPublished(tenant, order.versions, 'options.sensor_version');
  for (const device of devices) {
    const obstacle = obstacleTo(order, device);
    if (obstacle && obstacle !== 'ALREADY')
      throw new ApiError(409, obstacle, `${device.name} ${REFUSALS[obstacle]}.`);
    if (order.action === 'UPDATE' && !targetOf(order, device))
      throw invalid(`No version was given for ${device.name}.`, 'options.sensor_version');
  }
}

async function take(
  exchange: Exchange,
  order: Order,
  named: number[] | DeviceFilter,
): Promise<{ success: true }> {
  const { core, tenant, caller } = exchange;
  const devices = await devicesFor(exchange, named);
  await check(exchange, order, devices);
  await core.database.write(async (transaction) => {
    await enqueue(transaction, tenant.key, order, devices, caller.name, Date.now());
    // A new code needs nothing but the cloud, so it is there by the time that the call is answered.
    if (order.action === 'NEW_CODE') await carryOut(transaction, Date.now(), Date.now(), order.action);
  });
  pickUpSoon(core);
  return { success: true };
}

export const demoDeviceActionHandlers: Handler[] = [
  answer(api.actOnDevices, async (exchange) => {
    const { body } = exchange;
    await take(exchange, orderIn(body), body.device_id ?? body.search ?? []);
  }),
  answer(api.deleteFileOnDevices, (exchange) =>
    take(exchange, { action: 'DELETE_FILE', hash: exchange.params.hash }, exchange.body.deviceIds),
  ),
  answer(api.uploadFileFromDevices, (exchange) =>
    take(exchange, { action: 'UPLOAD_FILE', hash: exchange.params.hash }, exchange.body.deviceIds),
  ),
  answer(api.renewActivationCodes, (exchange) =>
    take(exchange, { action: 'NEW_CODE' }, exchange.body.deviceIds),
  ),
  answer(api.killLiveResponse, (exchange) =>
    take(exchange, { action: 'END_LIVE_RESPONSE' }, exchange.body.device_ids),
  ),
  answer(api.remediateWithNsx, async (exchange) => {
    const { options, device_ids } = exchange.body;
    await take(
      exchange,
      { action: options.toggle === 'ON' ? 'NSX_TAG' : 'NSX_UNTAG', tag: options.tag },
      device_ids,
    );
    return { job_ids: [`NSX_REMEDIATE_${randomUUID()}`] };
  }),
  answer(listPublishedKits, ({ tenant }) => ({ kits: publishedTo(tenant) })),
  answer(filterKits, ({ tenant, body }) => ({
    kits: publishedTo(tenant).filter(({ type }) => body.types.includes(type)),
  })),
];
