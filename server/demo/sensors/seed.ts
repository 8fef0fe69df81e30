/** Gives the demo's devices their sensors, and adds the machines that report no events. */
import { DAY, HOUR } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { appendRows } from '../../store/append';
import type { Transaction } from '../../store/database';
import { sql } from '../../store/sql';
import { Chance } from '../chance';
import { DEMO_TENANTS, type Customer } from '../customers';
import { fleetOf } from '../fleet';
import { STORIES } from '../stories';
import { deploymentOf, QUIET_DEVICES, UNPROTECTED, type Batch, type Lot } from './estate';
import { addHistory, addPastRollout } from './history';
import { codeFrom } from './kits';
import { ACTIVATION_LIFETIME } from './queue';
import { resourceRow, sensorRow, type Machine, type Row } from './rows';

const FIRST_QUIET_ID = 500;
const FIRST_UNPROTECTED_ID = 700;
const IN_STORIES = new Set(STORIES.flatMap(({ steps }) => steps.flatMap(({ devices }) => devices)));

function machinesIn<B extends Batch>(customer: Customer, batches: B[], firstId: number): (B & Machine)[] {
  const base = (DEMO_TENANTS.indexOf(customer) + 1) * 1_000_000 + firstId;
  return batches
    .flatMap((batch) =>
      Array.from({ length: batch.count }, (_, at) => ({
        ...batch,
        name: batch.prefix + String(at + 1).padStart(2, '0'),
      })),
    )
    .map((machine, index) => ({
      ...machine,
      id: base + index + 1,
      ip: `198.51.100.${index + (firstId === FIRST_QUIET_ID ? 60 : 160)}`,
    }));
}

function lotMembers({ id, lot }: Machine & { lot: Lot }, now: number): Row {
  const chance = new Chance(`lot ${id}`);
  const left = now - chance.between(33, 55) * DAY;
  if (lot === 'golden')
    return { golden_device_status: 'GOLDEN_DEVICE', is_online: false, last_contact_time: now - 6 * DAY };
  if (lot === 'inactive') return { is_online: false, last_contact_time: left };
  if (lot === 'deregistered')
    return { status: 'DEREGISTERED', is_online: false, last_contact_time: left, deregistered_time: left };
  return {};
}

/** Somebody has been sent a code, and has installed nothing yet. */
function invitationRow(customer: Customer, { id, name }: Machine, now: number): Row {
  return {
    org_key: customer.key,
    id,
    status: 'PENDING',
    deployment_type: 'ENDPOINT',
    email: `${name}@${customer.domain}.example`,
    is_online: false,
    activation_code: codeFrom(`activation ${id}`, 6),
    activation_code_expiry_time: now + ACTIVATION_LIFETIME - (id % 3) * 4 * DAY,
  };
}

function sensorsOf(customer: Customer, lastSeen: Map<number, number>, now: number): Row[] {
  const fleet = fleetOf(customer);
  const reporting = fleet.map((device): Row => {
    const { id, name, role, osVersion } = device;
    const chance = new Chance(`habits ${id}`);
    const seen = lastSeen.get(id) ?? now;
    const isPortable = role === 'laptop' || role === 'mac';
    const isAway = isPortable && !IN_STORIES.has(name) && seen < now - 3 * HOUR && chance.happens(0.3);
    return {
      ...sensorRow(customer, { id, name, osVersion, type: deploymentOf(name), ip: device.internalIp }, now),
      ...(isAway && { is_online: false, last_contact_time: seen, last_location: 'OFFSITE' }),
      login_user_name: `${customer.domain}\\${device.account}`,
      last_external_ip_address: device.externalIp,
      policy_id: device.policyId,
      policy_name: device.policy,
    };
  });
  const policyIds = new Map(fleet.map(({ policy, policyId }) => [policy, policyId]));
  const quiet = machinesIn(customer, QUIET_DEVICES.get(customer) ?? [], FIRST_QUIET_ID);
  for (const { policy } of quiet) {
    if (!policyIds.has(policy)) policyIds.set(policy, Math.max(...policyIds.values()) + 1);
  }
  const others = quiet.map((machine): Row => ({
    ...(machine.lot === 'invited'
      ? invitationRow(customer, machine, now)
      : { ...sensorRow(customer, machine, now), ...lotMembers(machine, now) }),
    policy_id: policyIds.get(machine.policy),
    policy_name: machine.policy,
    golden_device_id: quiet.find(({ prefix }) => prefix === machine.cloneOf)?.id,
  }));
  return [...reporting, ...others];
}

async function addEstate(transaction: Transaction, customer: Customer, now: number): Promise<void> {
  const seen = await transaction.all<{ device_id: number; last_seen: number }>(
    sql`SELECT device_id, last_seen FROM devices WHERE org_key = ${customer.key}`,
  );
  const lastSeen = new Map(seen.map(({ device_id, last_seen }) => [device_id, last_seen]));
  const unprotected = machinesIn(customer, UNPROTECTED.get(customer) ?? [], FIRST_UNPROTECTED_ID);
  await appendRows(transaction, 'sensors', sensorsOf(customer, lastSeen, now));
  await appendRows(
    transaction,
    'compute_resources',
    unprotected.map((machine) => resourceRow(customer, machine, now)),
  );
  await addHistory(transaction, customer, now);
  await addPastRollout(transaction, customer.key, now);
}

/** It leaves a tenant that already has sensors alone. */
export function addDemoSensors({ database }: Core, now: number, customers = DEMO_TENANTS): Promise<void> {
  return database.write(async (transaction) => {
    for (const customer of customers) {
      const held = await transaction.all(sql`SELECT 1 FROM sensors WHERE org_key = ${customer.key} LIMIT 1`);
      if (held.length === 0) await addEstate(transaction, customer, now);
    }
  });
}
