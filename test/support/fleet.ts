import { readDevice, searchDevices } from '../../shared/api/devices';
import { DEMO_ORG } from './merlon';
import { alert } from './records';
import { backedBy, startVendor } from './vendor';

export const HOSTILE_NAME = '<img src=x onerror=alert(1)>';

export async function deviceCalled(merlon, name, org = DEMO_ORG) {
  const { results } = await merlon.call(searchDevices, { org, body: { query: `name:"${name}"` } });
  return readDevice(results.find((device) => device.name === name));
}

/** One alert for each, all at one instant, so that only the tie-break keeps pages apart. */
export function devicesSeenAtOnce(count) {
  const backend_timestamp = new Date(Date.now() - 60_000).toISOString();
  return Array.from({ length: count }, (_, index) =>
    alert({
      device_id: index + 1,
      device_name: `PC-${String(index + 1).padStart(3, '0')}`,
      backend_timestamp,
    }),
  );
}

let links = 0;

/** Links a tenant whose vendor has a demo tenant's sensors, and answers only public calls. */
export async function linkToSensors(merlon, demoOrg) {
  const org = `FLEET${++links}`;
  const vendor = await startVendor(backedBy(merlon, demoOrg));
  await merlon.link(org, vendor);
  return { org, vendor };
}
