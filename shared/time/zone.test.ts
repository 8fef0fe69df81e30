import { expect, onTestFinished, test, vi } from 'vitest';
import { parseInstant } from './instant';
import { exactTime, instantOf, offsetAt } from './zone';

test('the two halves of a repeated hour are told apart', () => {
  expect(exactTime(Date.parse('2026-10-25T00:30Z'), 'Europe/Berlin')).toBe('2026-10-25 02:30:00 +02:00');
  expect(exactTime(Date.parse('2026-10-25T01:30Z'), 'Europe/Berlin')).toBe('2026-10-25 02:30:00 +01:00');
});

test.each([
  ['2026-03-02T00:00', 'Asia/Kolkata', '2026-03-01T18:30Z'],
  ['2026-03-02T00:00', 'America/St_Johns', '2026-03-02T03:30Z'],
  ['2026-10-25T02:30', 'Europe/Berlin', '2026-10-25T00:30Z'],
  ['2026-10-25T03:00', 'Europe/Berlin', '2026-10-25T02:00Z'],
  ['2026-03-29T02:30', 'Europe/Berlin', '2026-03-29T01:30Z'],
])('%s in %s is %s', (wall, zone, instant) => {
  expect(instantOf(wall, zone)).toBe(Date.parse(instant));
});

test.each(['UTC', 'Europe/Berlin', 'America/St_Johns', 'Pacific/Kiritimati'])(
  'as the machine’s own zone, %s has the same offsets',
  (zone) => {
    const times = ['1970-06-01T00:00Z', '2026-10-25T00:30Z', '2026-10-25T01:30Z'].map(Date.parse);
    const offsets = () => times.map((time) => offsetAt(time, zone));
    const byIntl = offsets();
    vi.stubEnv('TZ', zone).stubGlobal('Temporal', { Now: { timeZoneId: () => zone } });
    onTestFinished(() => void vi.unstubAllEnvs().unstubAllGlobals());
    expect(offsets()).toEqual(byIntl);
  },
);

test('a time with no zone is UTC, and an impossible or ambiguous one is refused', () => {
  expect(parseInstant('2026-03-02 14:00:00')).toBe(Date.parse('2026-03-02T14:00:00Z'));
  expect(['2026-02-30', '2026-03-02T25:00Z', '01/02/2026', ''].map(parseInstant)).toEqual(
    Array(4).fill(undefined),
  );
});
