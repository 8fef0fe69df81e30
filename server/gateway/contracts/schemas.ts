/** Schemas that several families share. The vendor's clients send `null` for members they do not use. */
import * as v from 'valibot';
import { MAX_SEARCH_DEPTH, type SearchFilter, type WireTimeRange } from '../../../shared/api/search';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../../shared/api/session';
import { MAX_QUERY_LENGTH, PROBLEM_TEXTS } from '../../../shared/query/problems';
import { parseInstant } from '../../../shared/time/instant';
import { lengthOfRange } from '../../../shared/time/relative';
import { isTimeZone } from '../../../shared/time/zone';

const MAX_FILTER_FIELDS = 100;
const MAX_FACET_FIELDS = 50;
const MAX_FACET_ROWS = 500;

export function text(maxLength: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty('It cannot be empty.'),
    v.maxLength(maxLength, `It can be at most ${maxLength} characters long.`),
  );
}

export function wholeNumber(min: number, max: number): v.GenericSchema<unknown, number> {
  const message = `It must be a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** Empty if it is left out. */
export function optionalText(maxLength: number): v.NullishSchema<v.GenericSchema<string>, ''> {
  const tooLong = `It can be at most ${maxLength} characters long.`;
  return v.nullish(v.pipe(v.string(), v.trim(), v.maxLength(maxLength, tooLong)), '');
}

export const urn = text(200);

/** The version of a record that a change was made against. */
export const version = v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));

export const secret = v.pipe(
  v.string('It must be text.'),
  v.maxLength(MAX_PASSWORD_LENGTH, 'It is too long.'),
);

export const newPassword = v.pipe(
  secret,
  v.minLength(MIN_PASSWORD_LENGTH, `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`),
);

/** For a query string, where every value is text. */
export function numberInText(max: number): v.GenericSchema<unknown, number> {
  const message = `It must be a whole number from 0 to ${max}.`;
  return v.pipe(v.string(), v.digits(message), v.transform(Number), v.maxValue(max, message));
}

export const timeZone = v.pipe(
  v.string(),
  v.check(isTimeZone, 'It must be a time zone, such as Europe/Berlin.'),
);

export function oneOf<const T extends string>(values: readonly T[]): v.GenericSchema<unknown, T> {
  return v.pipe(v.string(), v.toUpperCase(), v.picklist(values, `It must be one of ${values.join(', ')}.`));
}

export const id = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  v.nonEmpty(),
  v.maxLength(256),
);

export const queryText = v.pipe(v.string(), v.maxLength(MAX_QUERY_LENGTH, PROBLEM_TEXTS.TOO_LONG));

export const instant = v.pipe(
  v.string(),
  v.check(
    (value) => parseInstant(value) !== undefined,
    'It must be an ISO 8601 time, such as 2026-03-02T14:00:00Z.',
  ),
);

const relativeRange = v.pipe(
  v.string(),
  v.check((value) => lengthOfRange(value) !== undefined, 'It must be a relative range, such as -3h or -2w.'),
);

const rangeEntries = { range: v.nullish(relativeRange), start: v.nullish(instant), end: v.nullish(instant) };
const BACKWARDS = 'The start must not be after the end.';

function isInOrder({ start, end }: WireTimeRange): boolean {
  return !start || !end || (parseInstant(start) ?? 0) <= (parseInstant(end) ?? 0);
}

const timeRange = v.pipe(
  v.strictObject(rangeEntries),
  v.check((range) => isInOrder(range), BACKWARDS),
);

/** The range of a telemetry search. */
export const windowedRange = v.pipe(
  v.strictObject({ ...rangeEntries, window: v.nullish(relativeRange) }),
  v.check((range) => isInOrder(range), BACKWARDS),
);

const scalar = v.union([v.string(), v.number(), v.boolean()]);

const criteria = v.pipe(
  v.record(
    v.string(),
    v.nullable(v.union([scalar, v.pipe(v.array(scalar), v.maxLength(MAX_SEARCH_DEPTH)), timeRange])),
  ),
  v.maxEntries(MAX_FILTER_FIELDS),
);

export const filterEntries = {
  query: v.nullish(queryText),
  criteria: v.nullish(criteria),
  exclusions: v.nullish(criteria),
  time_range: v.nullish(timeRange),
};

/** For the audit trail. */
export function describeFilter({ query, criteria, exclusions, time_range }: SearchFilter): string {
  return JSON.stringify({ query: query || undefined, criteria, exclusions, time_range });
}

export const searchEntries = {
  ...filterEntries,
  start: v.nullish(wholeNumber(0, MAX_SEARCH_DEPTH)),
  rows: v.nullish(wholeNumber(0, MAX_SEARCH_DEPTH)),
  sort: v.nullish(
    v.pipe(v.array(v.object({ field: text(100), order: oneOf(['ASC', 'DESC']) })), v.maxLength(5)),
  ),
};

export const facetEntries = {
  ...filterEntries,
  terms: v.object({
    fields: v.pipe(v.array(text(100)), v.minLength(1), v.maxLength(MAX_FACET_FIELDS)),
    rows: v.nullish(wholeNumber(0, MAX_FACET_ROWS)),
  }),
};
