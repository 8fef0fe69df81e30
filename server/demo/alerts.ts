/** Thirty days of one customer's alerts, ending at `now`. */
import type { WireAlert } from '../../shared/api/alert';
import { DAY, HOUR, isoTime, MINUTE } from '../../shared/time/relative';
import { alertRecord, type Occurrence } from './alert-record';
import { chainOf } from './chain';
import { Chance } from './chance';
import type { Customer } from './customers';
import { FEATURE_OF_TYPE } from './detection';
import { fleetOf } from './fleet';
import { Machine, type Running } from './machine';
import { NOISE } from './noise';
import { STORIES } from './stories';

export const DEMO_ANALYST = 'analyst@merlon.example';
const DAYS = 30;

interface Raised {
  occurrence: Occurrence;
  alert: WireAlert;
}

function triaged(alert: WireAlert, status: string, time: number, value = 'NONE'): WireAlert {
  const change = { change_timestamp: isoTime(time), changed_by: DEMO_ANALYST, changed_by_type: 'USER' };
  const reason = value === 'TRUE_POSITIVE' ? 'RESOLVED' : 'RESOLVED_BENIGN_KNOWN_GOOD';
  return {
    ...alert,
    workflow: { ...change, status, closure_reason: status === 'CLOSED' ? reason : 'NO_REASON' },
    determination: { ...change, value },
    user_update_timestamp: isoTime(time),
  };
}

/** Busier in a daily working stretch, and quieter on two days in seven. */
export function ageOfNoise(chance: Chance): number {
  for (;;) {
    const age = 15 * MINUTE + Math.floor(chance.next() * (DAYS * DAY - HOUR));
    const isWorking = age % DAY < 9 * HOUR && ![3, 4].includes(Math.floor(age / DAY) % 7);
    if (isWorking || chance.happens(0.3)) return age;
  }
}

function* noiseOf(customer: Customer, now: number, fleet: Machine[]): Generator<Raised> {
  const chance = new Chance(`noise ${customer.key}`);
  const noisiestFirst = fleet.toSorted((a, b) => (a.device.id % 7) - (b.device.id % 7));
  const licensed = NOISE.filter(({ type }) => customer.features.includes(FEATURE_OF_TYPE[type]));
  for (let index = 0; index < customer.noise; index++) {
    // Each device has one alert first, so that the whole fleet shows. After that a few are noisier than the rest.
    const machine = fleet[index] ?? chance.pick(noisiestFirst, 2.5);
    const { device } = machine;
    const fitting = licensed.filter(
      ({ on, type }) => on?.includes(device.role) && (index >= fleet.length || type !== 'CONTAINER_RUNTIME'),
    );
    const age = ageOfNoise(chance);
    const detection = chance.pick(fitting, 1.8);
    const time = now - age;
    const chain = chainOf(machine, detection, time);
    const occurrence = { customer, device, detection, chain, time, seed: `${customer.key} ${index}` };
    const alert = alertRecord(occurrence);
    const handledAt = now - age + Math.floor(chance.next() * Math.min(age, 20 * HOUR));
    if (chance.happens(Math.min(age / (5 * DAY), 0.85))) {
      const determination = chance.happens(0.6) ? 'FALSE_POSITIVE' : 'NONE';
      yield { occurrence, alert: triaged(alert, 'CLOSED', handledAt, determination) };
    } else {
      yield { occurrence, alert: chance.happens(0.04) ? triaged(alert, 'IN_PROGRESS', handledAt) : alert };
    }
  }
}

function* storiesOf(customer: Customer, now: number, fleet: Machine[]): Generator<Raised> {
  for (const { tag, status, steps } of STORIES.filter((story) => story.customer === customer)) {
    const casts = new Map(fleet.map((machine) => [machine, new Map<string, Running>()]));
    for (const { minutesAgo, devices, detection } of steps) {
      for (const [index, name] of devices.entries()) {
        const machine = fleet.find(({ device }) => device.name === name);
        if (!machine) throw new Error(`${customer.name} has no device ${name}.`);
        const time = now - (minutesAgo + index * 7) * MINUTE;
        const seed = `${tag} ${minutesAgo} ${index}`;
        const chain = chainOf(machine, detection, time, casts.get(machine));
        const occurrence = { customer, device: machine.device, detection, chain, time, seed };
        const alert = { ...alertRecord(occurrence), tags: [tag] };
        yield {
          occurrence,
          alert: status === 'OPEN' ? alert : triaged(alert, status, time + 3 * HOUR, 'TRUE_POSITIVE'),
        };
      }
    }
  }
}

export function machinesOf(customer: Customer, now: number): Machine[] {
  return fleetOf(customer).map((device) => new Machine(customer, device, now));
}

/** It starts each alert's processes on its machine. */
export function* demoOccurrences(customer: Customer, now: number, machines: Machine[]): Generator<Raised> {
  yield* noiseOf(customer, now, machines);
  yield* storiesOf(customer, now, machines);
}

export function demoAlerts(customer: Customer, now: number): WireAlert[] {
  return Array.from(demoOccurrences(customer, now, machinesOf(customer, now)), ({ alert }) => alert);
}
