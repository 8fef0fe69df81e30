const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

/** Reads an ISO 8601 date or time. One with no zone is UTC, whatever the machine's own zone. */
export function parseInstant(text: string): number | undefined {
  const [, date, clock = '00:00', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
  const midnight = new Date(`${date}T00:00Z`);
  // Date rolls 30 February over into March, so the day is checked by writing it back.
  if (Number.isNaN(midnight.getTime()) || midnight.toISOString().slice(0, 10) !== date) return undefined;
  const time = Date.parse(`${date}T${clock}${zone.toUpperCase()}`);
  return Number.isNaN(time) ? undefined : time;
}
