/** Thirty days of one customer's alerts, ending at `now`. */
import type { WireAlert } from '../../shared/api/alert';
import { DAY, HOUR, isoTime, MINUTE } from '../../shared/time/relative';
import { alertRecord } from './alert-record';
import { Chance } from './chance';
import type { Customer } from './customers';
import { FEATURE_OF_TYPE } from './detection';
import { fleetOf } from './fleet';
import { NOISE } from './noise';
import { STORIES } from './stories';

export const DEMO_ANALYST = 'analyst@merlon.example';
const DAYS = 30;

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
function ageOfNoise(chance: Chance): number {
  for (;;) {
    const age = 15 * MINUTE + Math.floor(chance.next() * (DAYS * DAY - HOUR));
    const isWorking = age % DAY < 9 * HOUR && ![3, 4].includes(Math.floor(age / DAY) % 7);
    if (isWorking || chance.happens(0.3)) return age;
  }
}

function* noiseOf(customer: Customer, now: number): Generator<WireAlert> {
  const chance = new Chance(`noise ${customer.key}`);
  const fleet = fleetOf(customer);
  const noisiestFirst = fleet.toSorted((a, b) => (a.id % 7) - (b.id % 7));
  const licensed = NOISE.filter(({ type }) => customer.features.includes(FEATURE_OF_TYPE[type]));
  for (let index = 0; index < customer.noise; index++) {
    // Each device has one alert first, so that the whole fleet shows. After that a few are noisier than the rest.
    const device = fleet[index] ?? chance.pick(noisiestFirst, 2.5);
    const fitting = licensed.filter(
      ({ on, type }) => on?.includes(device.role) && (index >= fleet.length || type !== 'CONTAINER_RUNTIME'),
    );
    const age = ageOfNoise(chance);
    const detection = chance.pick(fitting, 1.8);
    const alert = alertRecord({
      customer,
      device,
      detection,
      time: now - age,
      seed: `${customer.key} ${index}`,
    });
    const handledAt = now - age + Math.floor(chance.next() * Math.min(age, 20 * HOUR));
    if (chance.happens(Math.min(age / (5 * DAY), 0.85))) {
      yield triaged(alert, 'CLOSED', handledAt, chance.happens(0.6) ? 'FALSE_POSITIVE' : 'NONE');
    } else {
      yield chance.happens(0.04) ? triaged(alert, 'IN_PROGRESS', handledAt) : alert;
    }
  }
}

function* storiesOf(customer: Customer, now: number): Generator<WireAlert> {
  const fleet = fleetOf(customer);
  for (const { tag, status, steps } of STORIES.filter((story) => story.customer === customer)) {
    for (const { minutesAgo, devices, detection } of steps) {
      for (const [index, name] of devices.entries()) {
        const device = fleet.find((candidate) => candidate.name === name);
        if (!device) throw new Error(`${customer.name} has no device ${name}.`);
        const time = now - (minutesAgo + index * 7) * MINUTE;
        const seed = `${tag} ${minutesAgo} ${index}`;
        const alert = { ...alertRecord({ customer, device, detection, time, seed }), tags: [tag] };
        yield status === 'OPEN' ? alert : triaged(alert, status, time + 3 * HOUR, 'TRUE_POSITIVE');
      }
    }
  }
}

export function* demoAlerts(customer: Customer, now: number): Generator<WireAlert> {
  yield* noiseOf(customer, now);
  yield* storiesOf(customer, now);
}
