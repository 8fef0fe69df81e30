/** All of one customer's records: its alerts, the events behind them, and the ordinary work around them. */
import { MINUTE } from '../../shared/time/relative';
import { recordAlertEvents } from './alert-events';
import { ageOfNoise, demoOccurrences, machinesOf } from './alerts';
import { NORTHWIND, type Customer } from './customers';
import { Recorder, type Members } from './event-record';
import { recordGuessing, recordSession } from './logons';
import { recordRoutine } from './routines';

const ROUTINES_PER_DEVICE = 57;
const SESSIONS_PER_DEVICE = 12;
const SESSIONS_PER_SERVER = 90;

/** It leads from the phished laptop to the alert on the domain controller. */
const GUESSING = { customer: NORTHWIND, from: 'FIN-LT-042', on: 'DC-01', minutesAgo: 38 };

/** One device's records at a time. */
export function* demoRecords(customer: Customer, now: number): Generator<Members[]> {
  const machines = machinesOf(customer, now);
  const fleet = machines.map(({ device }) => device);
  const occurrences = [...demoOccurrences(customer, now, machines)];
  // Without Enterprise EDR, a sensor reports only what led to an alert.
  const recordsAll = customer.features.includes('ENTERPRISE_EDR');

  for (const machine of machines) {
    const { chance, device } = machine;
    const recorder = new Recorder(machine);
    for (const { occurrence, alert } of occurrences) {
      if (occurrence.device !== device) continue;
      recorder.records.push(alert);
      recordAlertEvents(recorder, occurrence, alert);
    }
    for (let count = 0; recordsAll && count < ROUTINES_PER_DEVICE; count++) {
      recordRoutine(recorder, now - ageOfNoise(chance));
    }
    const sessions = device.role === 'server' ? SESSIONS_PER_SERVER : SESSIONS_PER_DEVICE;
    for (let count = 0; recordsAll && device.os === 'WINDOWS' && count < sessions; count++) {
      recordSession(recorder, now - ageOfNoise(chance), now, fleet);
    }
    const attacker = fleet.find(({ name }) => name === GUESSING.from);
    if (attacker && customer === GUESSING.customer && device.name === GUESSING.on) {
      recordGuessing(recorder, now - GUESSING.minutesAgo * MINUTE, attacker);
    }
    for (const process of machine.started) recorder.start(process);
    yield recorder.records;
  }
}
