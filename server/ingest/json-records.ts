/** Finds the records in JSON Lines, in a JSON array, or in indented objects one after another. */
import { causeOf } from '../errors';
import { UnknownFormatError, UnreadableFileError } from './text';

const MAX_RECORD_LENGTH = 1_000_000;

/** `line` is where the record starts, counting from 1. `isForeign` marks text that is not even a broken record. */
export type Found = { line: number; value: unknown } | { line: number; fault: string; isForeign?: boolean };

interface Splitter {
  push(text: string): Found[];
  end(): Found[];
}

/** The start of a record, which stops growing at the limit so that one endless line cannot fill memory. */
class Pending {
  text = '';

  add(text: string): void {
    if (this.text.length <= MAX_RECORD_LENGTH) this.text += text;
  }

  take(line: number): Found[] {
    const { text } = this;
    this.text = '';
    if (text.length > MAX_RECORD_LENGTH)
      return [{ line, fault: `The record is over ${MAX_RECORD_LENGTH} characters long.` }];
    if (text.trim() === '') return [];
    try {
      // Half a surrogate pair is legal in JSON but cannot be stored.
      const mend = /\\ud[89a-f]/i.test(text) ? wellFormed : undefined;
      return [{ line, value: JSON.parse(text.trim(), mend) as unknown }];
    } catch (error) {
      const fault = `This is not valid JSON (${causeOf(error).slice(0, 120)}).`;
      return [{ line, fault, isForeign: !/^\s*\{/.test(text) }];
    }
  }
}

function wellFormed(_: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}

/** A broken line costs only itself. */
class LineSplitter implements Splitter {
  private readonly pending = new Pending();
  private line = 1;

  push(text: string): Found[] {
    const [first = '', ...rest] = text.split('\n');
    this.pending.add(first);
    return rest.flatMap((part) => {
      const found = this.pending.take(this.line++);
      this.pending.add(part);
      return found;
    });
  }

  end(): Found[] {
    return this.pending.take(this.line);
  }
}

/** Follows braces to cut out each outermost object, so that an array of any size is streamed. */
class BraceSplitter implements Splitter {
  private readonly pending = new Pending();
  private line = 1;
  private startLine = 1;
  private faultLine = 0;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  private current = '';
  private previous = '';
  /** The last character that was not white space. */
  private lastMark = '';

  push(text: string): Found[] {
    const found: Found[] = [];
    let start = 0;
    for (let index = 0; index < text.length; index++) {
      this.previous = this.current;
      if (this.previous > ' ') this.lastMark = this.previous;
      const character = (this.current = text.charAt(index));
      if (character === '\n') {
        this.line++;
        // A JSON string never spans lines, so a lost quotation mark stops mattering here.
        this.inString = this.isEscaped = false;
      } else if (this.isEscaped) {
        this.isEscaped = false;
      } else if (this.inString) {
        this.isEscaped = character === '\\';
        this.inString = character !== '"';
      } else if (character === '{') {
        // A brace that starts a line where no value can stand begins the next record: this one was cut short.
        if (this.depth > 0 && this.previous === '\n' && !':[,'.includes(this.lastMark)) {
          found.push(...this.end());
          this.pending.text = '';
          this.depth = 0;
        }
        if (this.depth++ === 0) [start, this.startLine] = [index, this.line];
      } else if (this.depth === 0) {
        if (/[\s,[\]]/.test(character) || this.faultLine === this.line) continue;
        this.faultLine = this.line;
        const fault = 'There is text here that is not part of a JSON object.';
        found.push({ line: this.line, fault, isForeign: true });
      } else if (character === '"') {
        this.inString = true;
      } else if (character === '}' && --this.depth === 0) {
        this.pending.add(text.slice(start, index + 1));
        found.push(...this.pending.take(this.startLine));
      }
    }
    if (this.depth > 0) this.pending.add(text.slice(start));
    return found;
  }

  end(): Found[] {
    return this.depth > 0
      ? [{ line: this.startLine, fault: 'The record that starts here is never closed.' }]
      : [];
  }
}

const SNIFFED_LENGTH = 4096;

function splitterFor(start: string): Splitter {
  const isArray = /^\s*\[\s*[{\]]/.test(start);
  const isIndented = /^[ \t]*\{[ \t]*\n[ \t]*"/m.test(start);
  if (isArray || isIndented) return new BraceSplitter();
  const isOneLongLine = start.length >= SNIFFED_LENGTH && !start.includes('\n');
  if (start.includes('\0') || (start.trim() !== '' && !start.includes('{') && !isOneLongLine)) {
    throw new UnknownFormatError('This is not JSON Lines, JSON or a Windows event log, plain or in gzip.');
  }
  return new LineSplitter();
}

async function* withPlainLineEnds(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const text of texts) {
    if (text === '') continue;
    const rest = endedInReturn ? text.replace(/^\n/, '') : text;
    yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
    endedInReturn = text.endsWith('\r');
  }
}

export async function* jsonRecords(texts: AsyncIterable<string>): AsyncGenerator<Found[]> {
  let splitter: Splitter | undefined;
  let start = '';
  let failure: unknown;
  try {
    for await (const text of withPlainLineEnds(texts)) {
      if (splitter) yield splitter.push(text);
      else if ((start += text).length >= SNIFFED_LENGTH)
        yield (splitter = splitterFor(start.slice(0, SNIFFED_LENGTH))).push(start);
    }
  } catch (error) {
    if (!(error instanceof UnreadableFileError) || start === '') throw error;
    failure = error;
  }
  if (!splitter) yield (splitter = splitterFor(start)).push(start);
  if (failure instanceof Error) throw failure;
  yield splitter.end();
}
