import { alert, minutesAgo } from './records';

const ULTRA = { vendor_name: 'Acme', vendor_id: '0x0781', product_name: 'Ultra', product_id: '0x5581' };
const FRONT = { device_id: 1, device_name: 'FRONT-01', device_policy: 'Front desk', device_policy_id: 11 };
const BACK = { device_id: 2, device_name: 'BACK-01', device_policy: 'Back office', device_policy_id: 12 };

function refusal(minutes, members) {
  const backend_timestamp = minutesAgo(minutes);
  return alert({
    type: 'DEVICE_CONTROL',
    reason: 'A drive was refused',
    backend_timestamp,
    ...ULTRA,
    ...FRONT,
    ...members,
  });
}

/** Four drives from two vendors, the newest first. AAA1 has been in both devices. */
export function usbAlerts() {
  return [
    refusal(10, { serial_number: 'AAA1', reason: 'The first drive was refused' }),
    refusal(50, { serial_number: 'AAA1', ...BACK }),
    refusal(20, { serial_number: 'AAA2' }),
    refusal(30, { serial_number: 'BBB1', product_name: 'Glide', product_id: '0x5575' }),
    refusal(40, {
      serial_number: 'CCC1',
      vendor_name: 'Generic',
      vendor_id: '0x058f',
      product_name: 'Disk',
      product_id: '0x6387',
      ...BACK,
    }),
  ];
}
