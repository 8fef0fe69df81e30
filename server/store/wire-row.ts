import { isoTime } from '../../shared/time/relative';

/** `details` holds, as JSON, the members that nothing is searched by. */
export type StoredRow = Record<string, unknown> & { details?: string | null };

/** A row as an answer has it: times in ISO 8601, and its details beside its columns. */
export function wireRow({ details, ...columns }: StoredRow): object {
  const members = Object.entries(columns).map(([name, value]): [string, unknown] => [
    name,
    typeof value === 'number' && name.endsWith('_time') ? isoTime(value) : value,
  ]);
  return { ...(JSON.parse(details ?? '{}') as object), ...Object.fromEntries(members) };
}
