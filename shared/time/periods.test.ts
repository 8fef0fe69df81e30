import { expect, test } from 'vitest';
import { faultOf, periodBefore, readPeriod } from './periods';

const written = ({ from, to }) => `${from}..${to}`;

test.each([
  ['last-month', '2023-12-01..2023-12-31', '2023-11-01..2023-11-30'],
  ['last-quarter', '2023-10-01..2023-12-31', '2023-07-01..2023-09-30'],
  ['2024-03', '2024-03-01..2024-03-31', '2024-02-01..2024-02-29'],
  ['last-7-days', '2023-12-27..2024-01-02', '2023-12-20..2023-12-26'],
  ['2024-03-01..2024-03-10', '2024-03-01..2024-03-10', '2024-02-20..2024-02-29'],
])('on 3 January 2024, %s is %s, after %s', (text, days, before) => {
  const period = readPeriod(text, '2024-01-03');
  expect([period, periodBefore(period)].map(written)).toEqual([days, before]);
});

test('any text gives a sound period or a fault, and the period before ends where it starts', () => {
  const parts = [
    '',
    '2023-02-29',
    '2024-02-29',
    '2024-13-01',
    '2024-12-31',
    '2001-01-01',
    '2024-02',
    'last-0-days',
  ];
  const texts = parts.flatMap((one) => [one, ...parts.map((other) => `${one}..${other}`)]);
  const sound = texts.map((text) => readPeriod(text, '2024-01-03')).filter((period) => !faultOf(period));
  expect(sound).toHaveLength(5);
  for (const period of sound)
    expect(Date.parse(period.from) - Date.parse(periodBefore(period).to)).toBe(86_400_000);
});
