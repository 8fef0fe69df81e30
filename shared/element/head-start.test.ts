import { expect, test } from 'vitest';
import { openingTime } from './head-start';

const SERVER = Date.parse('2026-03-02T12:00:00Z');

test.each([
  ['was just behind the server’s', SERVER - 300, SERVER - 300],
  ['was ahead of it', SERVER + 5, SERVER + 1],
  ['was far behind it', SERVER - 2000, SERVER + 1],
  ['was never used', undefined, SERVER + 1],
])('a first search ends at a safe time when the browser’s clock %s', (_, sentAt, expected) => {
  expect(openingTime({ server_time: new Date(SERVER).toISOString() }, sentAt)).toBe(expected);
});
