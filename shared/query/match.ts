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

export function matchesQuery(query: Query, texts: Texts): boolean {
  switch (query.type) {
    case 'all':
      return true;
    case 'not':
      return !matchesQuery(query.child, texts);
    case 'and':
      return query.children.every((child) => matchesQuery(child, texts));
    case 'or':
      return query.children.some((child) => matchesQuery(child, texts));
    case 'term': {
      const pattern = new RegExp(sourceOf(query.value), 'i');
      return (query.field ? [texts[query.field]] : Object.values(texts))
        .flat()
        .some((text) => pattern.test(text ?? ''));
    }
  }
}
