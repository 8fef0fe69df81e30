import type { Span } from './problems';

type TokenKind = 'open' | 'close' | 'and' | 'or' | 'not' | 'field' | 'word' | 'phrase' | 'range' | 'regex';

export interface Token extends Span {
  kind: TokenKind;
  /** As typed, with its quotes and backslashes. A field keeps its colon. */
  text: string;
}

type Rule = [TokenKind, RegExp];

const BRACKETS: Rule[] = [
  ['open', /\(/y],
  ['close', /\)/y],
];

const VALUES: Rule[] = [
  ['phrase', /"(?:\\[^]?|[^"\\])*"?/y],
  ['range', /[[{](?:\\[^]?|[^\]}\\])*[\]}]?/y],
  // A path such as /usr/bin/id goes on after its second slash, so it is a word.
  ['regex', /\/(?:\\[^]|[^/\\])+\/(?=[\s)]|$)/y],
  ['word', /(?:\\[^]?|[^\s()\\])+/y],
];

const AFTER_FIELD = [...BRACKETS, ...VALUES];

const ANYWHERE_ELSE: Rule[] = [
  ...BRACKETS,
  ['and', /(?:AND|&&)(?=[\s()]|$)/y],
  ['or', /(?:OR|\|\|)(?=[\s()]|$)/y],
  ['not', /NOT(?=[\s()]|$)|[-!]/y],
  // One letter is a drive, and two colons or a hex group start an IPv6 address.
  ['field', /(?![\da-f]{1,4}:[\da-f]{0,4}:)(?:[a-z_][\w.]+|\*):(?!\/\/[^\s/])/iy],
  ...VALUES,
];

/** Splits any text into tokens. It never fails: the parser finds the mistakes. */
export function tokenize(query: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  while (start < query.length) {
    const previous = tokens.at(-1);
    const followsField = previous?.kind === 'field' && previous.end === start;
    // A leading + means "must match", which every condition does already.
    const isFiller = /\s/.test(query.charAt(start)) || (query[start] === '+' && !followsField);
    const token = isFiller ? undefined : readToken(query, start, followsField ? AFTER_FIELD : ANYWHERE_ELSE);
    if (token) tokens.push(token);
    start = token?.end ?? start + 1;
  }
  return tokens;
}

function readToken(query: string, start: number, rules: Rule[]): Token | undefined {
  for (const [kind, pattern] of rules) {
    pattern.lastIndex = start;
    const text = pattern.exec(query)?.[0];
    if (text) return { kind, text, start, end: start + text.length };
  }
  return undefined;
}

export function unescape(text: string): string {
  return text.replace(/\\([^])/g, '$1');
}
