import { MAX_DEVICES_AT_ONCE, searchDeviceRequests, UNSETTLED } from '../../shared/api/device-actions';
import type { Device } from '../../shared/api/devices';
import { obstacleTo, rivalsOf, type Obstacle, type Order } from '../../shared/devices/orders';
import { useCall } from '../../shared/ui/tenant';

/** Like `obstacleTo`, but it knows that a request which is still on its way can be taken back. */
export function useObstacles(
  devices: Device[] | undefined,
  revision?: number,
): (order: Order, device: Device) => Obstacle | undefined {
  const criteria = { status: UNSETTLED, device_id: devices?.map(({ id }) => id) ?? [] };
  const input = devices?.length ? { body: { criteria, rows: MAX_DEVICES_AT_ONCE } } : undefined;
  const pending = useCall(searchDeviceRequests, input, revision).data?.results ?? [];
  const asked = new Set(pending.map(({ device_id, action }) => `${device_id} ${action}`));
  return (order, device) => {
    const obstacle = obstacleTo(order, device);
    const isChanging = rivalsOf(order.action).some((rival) => asked.has(`${device.id} ${rival}`));
    return obstacle === 'ALREADY' && isChanging ? undefined : obstacle;
  };
}
