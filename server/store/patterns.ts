/** Writes a query's text value as an RE2 pattern that follows its field's way of splitting into tokens. */
import type { FieldKind } from '../../shared/query/fields';
import type { Value } from '../../shared/query/tree';

export type TextValue = Extract<Value, { type: 'literal' | 'wildcard' | 'regex' }>;

interface Splitting {
  /** The inside of a character class: what may stand next to a match. */
  edge: string;
  /** The inside of a character class: what separates neighbouring tokens of a phrase. */
  gap?: string;
}

const COMMAND_GAP = String.raw`\t\n\f\r \\"'()\[\]{},=<>&|;`;
const WORD_GAP = String.raw`^\p{L}\p{N}`;

const SPLITTINGS: Partial<Record<FieldKind, Splitting>> = {
  path: { edge: String.raw`\\/` },
  command: { edge: `${COMMAND_GAP}/`, gap: COMMAND_GAP },
  text: { edge: WORD_GAP },
};

const FLAGS = '(?is)';

export function quote(text: string): string {
  return text.replace(/[^\w\u0080-\uffff]/g, (character) => `\\x{${character.charCodeAt(0).toString(16)}}`);
}

function bodyOf(value: TextValue, gap?: string): string {
  if (value.type === 'regex') return `(?:${value.source})`;
  const pieces = value.type === 'literal' ? [{ literal: value.text }] : value.pieces;
  return pieces
    .map((piece) => {
      if ('wildcard' in piece) return piece.wildcard === '*' ? '.*' : '.';
      if (!gap) return quote(piece.literal);
      return piece.literal
        .split(new RegExp(`[${gap}]+`, 'u'))
        .map(quote)
        .join(`[${gap}]+`);
    })
    .join('');
}

export function patternFor(value: TextValue, kind: FieldKind): string {
  const splitting = SPLITTINGS[kind];
  const literal = value.type === 'literal' ? value.text : undefined;
  if (!splitting || literal === '') return `${FLAGS}^${bodyOf(value)}$`;
  const edge = `[${splitting.edge}]`;
  // A value that brings its own separator, or is an extension, needs none beside it.
  const isExtension = kind !== 'text' && literal?.startsWith('.');
  const before = isExtension || new RegExp(`^${edge}`, 'u').test(literal ?? '') ? '' : `(?:^|${edge})`;
  const after = new RegExp(`${edge}$`, 'u').test(literal ?? '') ? '' : `(?:$|${edge})`;
  return FLAGS + before + bodyOf(value, splitting.gap) + after;
}

/** For a value with no field, which matches anywhere. */
export function loosePatternFor(value: TextValue): string {
  return FLAGS + bodyOf(value);
}

/** The longest run of plain characters that every match must hold, in lower case. */
export function surePartOf(value: TextValue): string | undefined {
  if (value.type === 'regex') return undefined;
  const pieces = value.type === 'literal' ? [{ literal: value.text }] : value.pieces;
  const runs = pieces.flatMap((piece) =>
    'literal' in piece ? (piece.literal.match(/[\w.-]{3,}/g) ?? []) : [],
  );
  return runs.sort((a, b) => b.length - a.length)[0]?.toLowerCase();
}
