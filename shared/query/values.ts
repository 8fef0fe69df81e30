/** Turns a value token into a value, and checks it against its field's kind. */
import type { FieldKind } from './fields';
import type { Problem } from './problems';
import { isIpv6, readBoolean, readInteger, readIpv4Block, readTime } from './scalars';
import { unescape, type Token } from './tokens';
import type { Bound, Piece, Value } from './tree';

export type Mistake = Pick<Problem, 'code' | 'fix'>;

const RANGE = /^([[{])\s*(\S+)\s+TO\s+(\S+?)\s*([\]}])$/i;
const CLOSED_PHRASE = /^"(?:\\[^]|[^"\\])*"$/;
const PIECE = /((?:\\[^]|[^*?\\])+)|[*?]/g;

export function readValue({ kind, text }: Token): Value | Mistake {
  if (kind === 'phrase') {
    if (!CLOSED_PHRASE.test(text)) return { code: 'UNCLOSED_QUOTE', fix: `${text}"` };
    return { type: 'literal', text: unescape(text.slice(1, -1)) };
  }
  if (kind === 'range') return readRange(text);
  if (kind === 'regex') return readRegex(text.slice(1, -1));
  return readWord(text);
}

function readRange(text: string): Value | Mistake {
  const [, open, low, high, close] = RANGE.exec(text) ?? [];
  if (!low || !high) return { code: 'INVALID_RANGE' };
  return { type: 'range', low: readBound(low, open === '['), high: readBound(high, close === ']') };
}

function readBound(text: string, inclusive: boolean): Bound | undefined {
  return text === '*' ? undefined : { text: unescape(text.replace(/^"(.*)"$/, '$1')), inclusive };
}

function readRegex(source: string): Value | Mistake {
  const withoutLiterals = source.replace(/\\[^1-9]/g, '');
  if (/\(\?<?[=!]|\\[1-9]/.test(withoutLiterals)) return { code: 'INVALID_REGEX' };
  try {
    new RegExp(source);
  } catch {
    return { code: 'INVALID_REGEX' };
  }
  return { type: 'regex', source };
}

function readWord(text: string): Value | Mistake {
  if (text === '*') return { type: 'present' };
  if (text.replace(/\\[^]/g, '').endsWith('\\')) return { code: 'TRAILING_BACKSLASH', fix: `${text}\\` };
  const pieces = [...text.matchAll(PIECE)].map(([piece, literal]): Piece => {
    return literal ? { literal: unescape(literal) } : { wildcard: piece === '*' ? '*' : '?' };
  });
  const literal = pieces.map((piece) => ('literal' in piece ? piece.literal : '')).join('');
  if (pieces.every((piece) => 'literal' in piece)) return { type: 'literal', text: literal };
  const last = pieces.at(-1);
  const endsInStar = last && 'wildcard' in last && last.wildcard === '*';
  return endsInStar && literal.length < 2 ? { code: 'SHORT_WILDCARD' } : { type: 'wildcard', pieces };
}

const SCALARS: Partial<Record<FieldKind, { code: Problem['code']; read: (text: string) => unknown }>> = {
  integer: { code: 'INVALID_NUMBER', read: readInteger },
  time: { code: 'INVALID_DATE_MATH', read: (text) => readTime(text, 0) },
  boolean: { code: 'INVALID_BOOLEAN', read: readBoolean },
  ip: { code: 'INVALID_ADDRESS', read: readIpv4Block },
};

export function checkValue(value: Value, kind: FieldKind): Mistake | undefined {
  const scalar = SCALARS[kind];
  if (value.type === 'range' && (!scalar || kind === 'boolean')) return { code: 'RANGE_NOT_ORDERED' };
  if (!scalar || value.type === 'present') return undefined;
  if (kind === 'ip' && (value.type === 'wildcard' || (value.type === 'literal' && isIpv6(value.text)))) {
    return undefined;
  }
  if (value.type === 'wildcard' || value.type === 'regex') return { code: scalar.code };
  const texts = value.type === 'literal' ? [value.text] : [value.low?.text, value.high?.text];
  const isValid = texts.every((text) => text === undefined || scalar.read(text) !== undefined);
  return isValid ? undefined : { code: scalar.code };
}
