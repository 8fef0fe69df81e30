export const MAX_QUERY_LENGTH = 20_000;
export const MAX_QUERY_DEPTH = 32;
export const MAX_QUERY_TERMS = 1024;

/** The server answers with these texts, and the query bar uses them as its message catalogue. */
export const PROBLEM_TEXTS = {
  UNDEFINED_FIELD: 'There is no field called {text}.',
  FIELD_WITHOUT_VALUE: '{field} needs a value after the colon.',
  INVALID_NUMBER: '{field} takes a whole number, not {text}.',
  INVALID_DATE_MATH: '{text} is not a time. Write 2026-03-02T14:00:00Z or NOW-1DAY.',
  INVALID_ADDRESS: '{text} is not an IP address or an IPv4 range such as 192.0.2.0/24.',
  INVALID_BOOLEAN: '{field} takes true or false, not {text}.',
  INVALID_REGEX: '{text} is not a usable pattern. Look-around and back-references are not supported.',
  INVALID_RANGE: 'Write a range as [low TO high], with * for an open end.',
  RANGE_NOT_ORDERED: 'Only numbers, times and addresses take a range.',
  EQUALS_AFTER_FIELD: 'Put a colon after {field}, not an equals sign.',
  LOWER_CASE_OPERATOR: 'AND, OR and NOT must be in capitals.',
  SHORT_WILDCARD: 'A trailing * needs at least 2 characters before it.',
  DANGLING_OPERATOR: '{text} needs a condition to apply to.',
  UNCLOSED_GROUP: 'This bracket is never closed.',
  UNOPENED_GROUP: 'This bracket closes nothing.',
  EMPTY_GROUP: 'These brackets hold no condition.',
  UNCLOSED_QUOTE: 'This quotation mark is never closed.',
  TRAILING_BACKSLASH: 'A backslash escapes the next character. Write two for a real one.',
  TOO_LONG: `A query can be at most ${MAX_QUERY_LENGTH} characters long.`,
  TOO_DEEP: `Conditions can nest at most ${MAX_QUERY_DEPTH} deep.`,
  TOO_MANY_TERMS: `A query can hold at most ${MAX_QUERY_TERMS} values.`,
} as const;

export interface Span {
  start: number;
  end: number;
}

export interface Problem extends Span {
  code: keyof typeof PROBLEM_TEXTS;
  /** The part of the query that is wrong. */
  text: string;
  field?: string;
  /** What to write in place of `text`. */
  fix?: string;
}

export function describeProblem({ code, text, field = '' }: Problem): string {
  return PROBLEM_TEXTS[code].replace(/\{(\w+)\}/g, (_, name) => (name === 'field' ? field : text));
}

export function applyFixes(query: string, problems: Problem[]): string {
  let fixed = query;
  let untouchedUpTo = query.length;
  for (const { start, end, fix } of problems.toSorted((a, b) => b.start - a.start)) {
    if (fix === undefined || end > untouchedUpTo) continue;
    fixed = fixed.slice(0, start) + fix + fixed.slice(end);
    untouchedUpTo = start;
  }
  return fixed;
}
