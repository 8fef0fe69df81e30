/** The demo's issued USB drives, their approvals, and the policies that block the rest. Alerts supply the unapproved ones. */
import type { NewApproval } from '../../shared/api/device-control';
import { DAY, MINUTE } from '../../shared/time/relative';
import type { Core } from '../core';
import { appendRows, type Cell } from '../store/append';
import { sql } from '../store/sql';
import { insertApprovals } from '../store/usb/approvals';
import { DEMO_ANALYST } from './alerts';
import { Chance, hexOf } from './chance';
import { DEMO_TENANTS, type Customer } from './customers';
import { fleetOf } from './fleet';

/** Each with how many drives of it there are for 100 Windows devices. */
const MODELS = [
  ['Fourth Coffee', '0x2C10', 'Vault 64GB', '0x0164', 7],
  ['Fourth Coffee', '0x2C10', 'Vault 128GB', '0x0228', 3],
  ['Litware', '0x1D57', 'Field Recorder', '0x00A4', 2],
  ['Wingtip', '0x30E7', 'Rugged SSD 1TB', '0x5510', 2],
  ['Wingtip', '0x30E7', 'Card Reader', '0x0C12', 1],
] as const;

const serialOf = ({ key }: Customer, product: string, number: number): string =>
  hexOf(`drive ${key} ${product} ${number}`, 32).slice(0, 16).toUpperCase();

/** Each with its age in days. */
function approvalsOf(customer: Customer): [number, NewApproval][] {
  const [vendor_id, product_id] = ['0x30E7', '0x5510'];
  return [
    [210, { vendor_id: '0x2C10', approval_name: 'Encrypted drives', notes: 'Issued by the service desk' }],
    [96, { vendor_id: '0x1D57', product_id: '0x00A4', approval_name: 'Dictation recorders' }],
    [
      62,
      {
        vendor_id,
        product_id,
        serial_number: serialOf(customer, product_id, 0),
        approval_name: 'Imaging disk',
        notes: 'Kept in the safe. Sign it out before use.',
      },
    ],
  ];
}

function sightingsOf(customer: Customer, now: number): Record<string, Cell>[] {
  const chance = new Chance(`drives ${customer.key}`);
  const fleet = fleetOf(customer).filter(({ os, role }) => os === 'WINDOWS' && role !== 'server');
  return MODELS.flatMap(([vendor_name, vendor_id, product_name, product_id, share]) =>
    Array.from({ length: Math.ceil((share * fleet.length) / 100) }).flatMap((_, number) => {
      const hosts = new Set(Array.from({ length: chance.between(1, 4) }, () => chance.pick(fleet)));
      return [...hosts].map((device) => {
        const last_seen = now - chance.between(30, 20 * 24 * 60) * MINUTE;
        return {
          ...{ org_key: customer.key, vendor_id, vendor_name, product_id, product_name, last_seen },
          serial_number: serialOf(customer, product_id, number),
          device_friendly_name: `${vendor_name} ${product_name}`,
          endpoint_id: device.id,
          endpoint_name: device.name,
          policy_id: device.policyId,
          policy_name: device.policy,
          first_seen: last_seen - chance.between(0, 40) * DAY,
        };
      });
    }),
  );
}

export function addDemoDrives({ database }: Core, now: number): Promise<void> {
  return database.write(async (transaction) => {
    for (const customer of DEMO_TENANTS) {
      await appendRows(transaction, 'usb_sightings', sightingsOf(customer, now));
      for (const [days, approval] of approvalsOf(customer))
        await insertApprovals(transaction, customer.key, [approval], DEMO_ANALYST, now - days * DAY);
      // A policy whose devices refused a drive must have a block.
      const since = now - 220 * DAY;
      await transaction.run(
        sql`INSERT INTO usb_blocks SELECT DISTINCT org_key, device_policy_id, device_policy NOT SIMILAR TO '.*(Clinical|tills).*',
          device_policy = 'Lab', ${since}, ${since} FROM alerts WHERE org_key = ${customer.key} AND type = 'DEVICE_CONTROL'`,
      );
    }
  });
}
