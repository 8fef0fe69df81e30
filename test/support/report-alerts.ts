import { alert } from './records';

function raised(backend_timestamp, severity, { after, by = 'USER', is = 'NONE', ...members } = {}) {
  const change_timestamp = after && new Date(Date.parse(backend_timestamp) + after * 3_600_000).toISOString();
  const workflow = after && { status: 'CLOSED', change_timestamp, changed_by_type: by };
  return alert({ backend_timestamp, severity, workflow, determination: { value: is }, ...members });
}

/** They cover February and March 2025, with one alert on each side. `after` is the hours until one was closed. */
export const TWO_MONTHS = [
  raised('2025-01-20T12:00:00Z', 1),
  raised('2025-02-10T12:00:00Z', 9, { after: 8, is: 'TRUE_POSITIVE' }),
  raised('2025-02-28T23:00:00Z', 5, { after: 6 }),
  raised('2025-03-01T00:00:00Z', 10, { after: 1, is: 'TRUE_POSITIVE', policy_applied: 'APPLIED' }),
  raised('2025-03-10T12:00:00Z', 7, { after: 2, is: 'FALSE_POSITIVE' }),
  raised('2025-03-10T13:00:00Z', 4, { after: 100, by: 'SYSTEM' }),
  raised('2025-03-31T23:59:59.999Z', 3),
  raised('2025-04-01T00:00:00Z', 2),
];
