const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

/** Reads an ISO 8601 date or time. One with no zone is UTC, whatever the machine's own zone. */
export function parseInstant(text: string): number | undefined {
  const [, date, clock = '00:00', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
  const day = Number(date?.slice(8));
  // Date rolls 30 February over into March, so a day that not every month has is read back.
  if (!date || (day > 28 && new Date(`${date}T00:00Z`).getUTCDate() !== day)) return undefined;
  const time = Date.parse(`${date}T${clock}${zone.toUpperCase()}`);
  return Number.isNaN(time) ? undefined : time;
}
