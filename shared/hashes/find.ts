/** Finds file hashes in any text. */

export interface FoundHash {
  /** In lower case, without any invisible characters that the text had inside it. */
  value: string;
  type: 'md5' | 'sha1' | 'sha256';
  start: number;
  end: number;
}

const SHORTEST = 32;
const TYPES: Record<number, FoundHash['type'] | undefined> = { 32: 'md5', 40: 'sha1', 64: 'sha256' };
/** The longest run that can be a hash with an escape before it and a break after every character. */
const LONGEST_RUN = 140;

const INVISIBLE = /[\u00ad\u200b-\u200d\u2060\ufeff]/g;
/** What may stand directly before a hash although it ends in a letter: `0x`, and `\n` and its like. */
const PREFIX = /(?:(?<![a-z\d])0x|\\[nrtv])$/i;
/** Escapes whose own digits are hexadecimal, and so join the run: `%3A`, `\u003d`, `\x22`. */
const ESCAPES: [before: RegExp, digits: number][] = [
  [/%$/, 2],
  [/%$/, 4],
  [/\\u$/, 4],
  [/\\x$/, 2],
];
/** Digests that are as long as a file's hash, but are not of a file. */
const OTHER_DIGEST = /(?:imphash|ja3s?|hassh)(?:[_ ]?hash)?\W{1,6}$/i;
const CONTEXT = 24;

const [DIGIT, LOWER, UPPER, UNSEEN] = [1, 2, 4, 8];
/** What each UTF-16 code can be in a run. */
const KINDS = new Uint8Array(0x10000)
  .fill(DIGIT, 48, 58)
  .fill(LOWER, 97, 103)
  .fill(UPPER, 65, 71)
  .fill(UNSEEN, 0x200b, 0x200e);
for (const code of [0xad, 0x2060, 0xfeff]) KINDS[code] = UNSEEN;

function kindAt(text: string, index: number): number {
  return index >= 0 && index < text.length ? (KINDS[text.charCodeAt(index)] ?? 0) : 0;
}

function isLetter(code: number): boolean {
  return code < 128 && (code | 32) >= 97 && (code | 32) <= 122;
}

/** A number has no letter, and Base64 mixes its cases or repeats one character. */
function looksLikeDigest(digits: string): boolean {
  return /[a-f]/.test(digits) !== /[A-F]/.test(digits) && !/^(.)\1*$/.test(digits);
}

function hashIn(text: string, start: number, end: number): FoundHash | undefined {
  while (start < end && kindAt(text, start) === UNSEEN) start++;
  while (start < end && kindAt(text, end - 1) === UNSEEN) end--;
  if (end - start > LONGEST_RUN || isLetter(text.charCodeAt(end))) return undefined;
  const run = text.slice(start, end).replace(INVISIBLE, '');
  const before = text.slice(Math.max(start - CONTEXT, 0), start);
  const isFree = !isLetter(text.charCodeAt(start - 1)) || PREFIX.test(before);
  const skipped =
    isFree && TYPES[run.length]
      ? 0
      : ESCAPES.find(([escape, digits]) => TYPES[run.length - digits] && escape.test(before))?.[1];
  if (skipped === undefined) return undefined;
  const digits = run.slice(skipped);
  const type = TYPES[digits.length];
  if (!type || !looksLikeDigest(digits) || (type === 'md5' && OTHER_DIGEST.test(before))) return undefined;
  return { value: digits.toLowerCase(), type, start: start + skipped, end };
}

/** In the order of the text. Every hash covers a multiple of 32, so only those places are probed. */
export function findHashes(text: string): FoundHash[] {
  const found: FoundHash[] = [];
  for (let probe = SHORTEST - 1; probe < text.length; probe += SHORTEST) {
    // A run of 32 that covers the probe also covers the place 16 before it or the one 16 after.
    if (!kindAt(text, probe) || !(kindAt(text, probe - 16) || kindAt(text, probe + 16))) continue;
    let start = probe;
    let end = probe + 1;
    while (kindAt(text, start - 1)) start--;
    while (kindAt(text, end)) end++;
    const hash = end - start >= SHORTEST ? hashIn(text, start, end) : undefined;
    if (hash) found.push(hash);
    // The character at `end` belongs to no run, so the next one cannot end before 32 more.
    probe = end;
  }
  return found;
}
