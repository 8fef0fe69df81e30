/** Applies a filter to a forwarded record. Unlike in a search, a value must be the whole field, except in a command line. */
import type { FieldCatalogue, FieldKind } from '../../../shared/query/fields';
import { readInteger, readIpv4Block } from '../../../shared/query/scalars';
import type { Piece, Query, Value } from '../../../shared/query/tree';
import type { Members } from '../event-record';

const ANY: Piece = { wildcard: '*' };

/** It steps back only to the last star, so that no pattern takes long. */
function fits(pieces: Piece[], text: string): boolean {
  const pattern = pieces.flatMap((piece): (string | Piece)[] => {
    if ('literal' in piece) return piece.literal.toLowerCase().split('');
    return [piece.wildcard === '*' ? ANY : piece];
  });
  let [at, step] = [0, 0];
  let star: { at: number; step: number } | undefined;
  while (at < text.length) {
    const next = pattern[step];
    if (next === ANY) star = { at, step: ++step };
    else if (typeof next === 'object' || next === text[at]) [at, step] = [at + 1, step + 1];
    else if (star) [at, step] = [++star.at, star.step];
    else return false;
  }
  return pattern.slice(step).every((rest) => rest === ANY);
}

function holds(value: Value, kind: FieldKind | undefined, text: string): boolean {
  const numberOf = (written: string): number =>
    (kind === 'ip' ? readIpv4Block(written)?.[0] : readInteger(written)) ?? NaN;
  if (value.type === 'present') return true;
  if (value.type === 'regex') return false;
  if (value.type === 'range') {
    const [number, { low, high }] = [numberOf(text), value];
    const isAbove = !low || number >= numberOf(low.text) + Number(!low.inclusive);
    return isAbove && (!high || number <= numberOf(high.text) - Number(!high.inclusive));
  }
  const block = kind === 'ip' && value.type === 'literal' && readIpv4Block(value.text);
  if (block) return numberOf(text) >= block[0] && numberOf(text) <= block[1];
  const pieces = value.type === 'literal' ? [{ literal: value.text }] : value.pieces;
  return fits(kind === 'command' ? [ANY, ...pieces, ANY] : pieces, text.toLowerCase());
}

export function matchesRecord(query: Query, fields: FieldCatalogue, record: Members): boolean {
  const matches = (child: Query): boolean => matchesRecord(child, fields, record);
  if (query.type === 'all') return true;
  if (query.type === 'not') return !matches(query.child);
  if (query.type !== 'term')
    return query.type === 'and' ? query.children.every(matches) : query.children.some(matches);
  const { field = '', value } = query;
  const texts = [record[field] ?? []].flat().map(String);
  return texts.some((text) => text !== '' && holds(value, fields.get(field), text));
}
