/** Applies a query to a record in memory, for short lists. Every field is text, and a value may be any part of it. */
import type { Query, Value } from './tree';

export type Texts = Record<string, string | string[] | null | undefined>;

function sourceOf(value: Value): string {
  const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  if (value.type === 'literal') return escaped(value.text);
  if (value.type === 'regex') return value.source;
  if (value.type !== 'wildcard') return '.';
  const pieces = value.pieces.map((piece) =>
    'literal' in piece ? escaped(piece.literal) : piece.wildcard === '*' ? '.*' : '.',
  );
  return pieces.join('').replace(/(\.\*)+/g, '.*');
}

type Test<Subject> = (subject: Subject) => boolean;

/** A test of the whole query, from a test of each of its terms. */
export function testOf<Subject>(
  query: Query,
  testTerm: (term: Extract<Query, { type: 'term' }>) => Test<Subject>,
): Test<Subject> {
  if (query.type === 'all') return () => true;
  if (query.type === 'term') return testTerm(query);
  if (query.type === 'not') {
    const test = testOf(query.child, testTerm);
    return (subject) => !test(subject);
  }
  const tests = query.children.map((child) => testOf(child, testTerm));
  return (subject) => tests[query.type === 'and' ? 'every' : 'some']((test) => test(subject));
}

export function matchesQuery(query: Query, texts: Texts): boolean {
  return testOf(query, ({ field, value }) => () => {
    const pattern = new RegExp(sourceOf(value), 'i');
    return (field ? [texts[field]] : Object.values(texts)).flat().some((text) => pattern.test(text ?? ''));
  })(texts);
}
