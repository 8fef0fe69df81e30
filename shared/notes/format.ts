/**
 * A note's formatting, as `note_json_format` holds it: JSON text in the form of Draft.js's raw content.
 * The vendor does not publish its form, so any other is kept and not drawn.
 */
import type { NoteBody } from '../api/alert-notes';

export const MAX_FORMAT_LENGTH = 100_000;

const BLOCK_TYPES = ['unstyled', 'unordered-list-item', 'ordered-list-item', 'code-block'] as const;
const STYLES = ['BOLD', 'ITALIC', 'CODE'] as const;
export type Style = (typeof STYLES)[number];

/** Offsets and lengths count code points. */
interface Range {
  offset: number;
  length: number;
  style: string;
}

interface WireBlock {
  type: string;
  text: string;
  inlineStyleRanges?: Range[];
}

type Words = Omit<NoteBody, 'parent_id'>;

export interface Block {
  type: (typeof BLOCK_TYPES)[number];
  runs: { text: string; styles: Style[] }[];
}

const MARKED = /(`[^`]+`|\*\*[^\s*](?:[^*]*[^\s*])?\*\*)/;
const FENCE = '```';

/** Markdown is not used, since its escapes would eat the backslashes of paths. */
function blockOf(line: string): WireBlock {
  const isItem = line.startsWith('- ');
  const inlineStyleRanges: Range[] = [];
  let [text, offset] = ['', 0];
  for (const [index, part] of (isItem ? line.slice(2) : line).split(MARKED).entries()) {
    const mark = index % 2 === 0 ? 0 : part.startsWith('`') ? 1 : 2;
    const inner = part.slice(mark, part.length - mark);
    const { length } = Array.from(inner);
    if (mark) inlineStyleRanges.push({ offset, length, style: mark === 1 ? 'CODE' : 'BOLD' });
    [text, offset] = [text + inner, offset + length];
  }
  return { type: isItem ? 'unordered-list-item' : 'unstyled', text, inlineStyleRanges };
}

/** The format that a typed note's marks ask for, if it has any. */
export function formatOf(typed: string): string | undefined {
  const blocks: WireBlock[] = [];
  let isCode = false;
  for (const line of typed.trim().split(/\r?\n/)) {
    if (line.trim() === FENCE) isCode = !isCode;
    else blocks.push(isCode ? { type: 'code-block', text: line } : blockOf(line));
  }
  const isMarked = blocks.some(
    ({ type, inlineStyleRanges }) => type !== 'unstyled' || inlineStyleRanges?.[0],
  );
  const format = JSON.stringify({ blocks, entityMap: {} });
  return isMarked && format.length <= MAX_FORMAT_LENGTH ? format : undefined;
}

function readBlock({ type, text, inlineStyleRanges = [] }: WireBlock): Block {
  const letters = Array.from(text);
  // Each range adds to its style where it starts and takes away where it ends, so that overlaps cost nothing more.
  const steps = STYLES.map(() => new Map<number, number>());
  for (const { offset, length, style } of inlineStyleRanges) {
    const step = steps[STYLES.findIndex((name) => name === style)];
    step?.set(offset, (step.get(offset) ?? 0) + 1);
    step?.set(offset + length, (step.get(offset + length) ?? 0) - 1);
  }
  const runs: Block['runs'] = [];
  let depths = STYLES.map(() => 0);
  for (const [at, letter] of letters.entries()) {
    depths = depths.map((depth, index) => depth + (steps[index]?.get(at) ?? 0));
    const styles = STYLES.filter((_, index) => (depths[index] ?? 0) > 0);
    const last = runs.at(-1);
    if (last?.styles.join() === styles.join()) last.text += letter;
    else runs.push({ text: letter, styles });
  }
  return { type: BLOCK_TYPES.find((name) => name === type) ?? 'unstyled', runs };
}

/** Without marks and white space. A hyphen counts unless a space follows it, as after a list's bullet. */
const wordsOf = (text: string): string => text.replace(/[*`]/g, '').replace(/-(?=\s|$)|\s/g, '');

/** Nothing unless it says what the note says: exports, the vendor and other readers have only the note. */
export function readFormat(note: string, format: unknown): Block[] | undefined {
  try {
    if (typeof format !== 'string' || format.length > MAX_FORMAT_LENGTH) return undefined;
    const { blocks } = JSON.parse(format) as { blocks: WireBlock[] };
    const isText = blocks.every(({ text }) => typeof text === 'string');
    const isSame = wordsOf(blocks.map(({ text }) => text).join('\n')) === wordsOf(note);
    return isText && isSame ? blocks.map(readBlock) : undefined;
  } catch {
    return undefined;
  }
}

/** Adds a closing line to a note, and to its format if that is one that can be read. */
export function withLastLine({ note, note_json_format: format }: Words, text: string): Words {
  const longer = `${note}\n\n${text}`;
  if (!format || !readFormat(note, format)) return { note: longer };
  const content = JSON.parse(format) as { blocks: WireBlock[] };
  content.blocks.push({ type: 'unstyled', text: '' }, { type: 'unstyled', text });
  return { note: longer, note_json_format: JSON.stringify(content) };
}
