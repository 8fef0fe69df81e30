/** Search terms for the patterns that rules are written in. A search has one `*` for both `*` and `**`. */
import { clause } from './escape';

/** `*` and `?` stay wildcards, and all else is literal. */
export function patternClause(field: string, pattern: string): string {
  const starred = pattern.replace(/\*+/g, '*');
  // A search refuses a closing star after fewer than two characters.
  const isShort = starred !== '*' && starred.endsWith('*') && starred.replace(/[*?]/g, '').length < 2;
  const pieces = (isShort ? `${starred}?` : starred).split(/([*?])/);
  if (pieces.length === 1) return clause(field, pattern);
  // The letter keeps a piece such as "or" from being quoted as an operator.
  const escaped = (piece: string): string => clause(field, `x${piece}`).slice(field.length + 2);
  return `${field}:${pieces.map((piece, index) => (index % 2 ? piece : escaped(piece))).join('')}`;
}

/** A search for a path already starts at any folder. */
export function pathClause(field: string, pattern: string): string {
  return patternClause(field, pattern.replace(/^\*+[\\/](?=.)/, ''));
}
