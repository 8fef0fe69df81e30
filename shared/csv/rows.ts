/** Reads CSV as spreadsheets really save it. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { textOf } from './text';

/** No importer takes nearly this many entries, and the parser is slow on lines of uneven length, blank ones included. */
const MAX_LINES = 50_000;

export interface CsvRow {
  line: number;
  cells: string[];
}

/** `mark` is found only in the table's own lines. The delimiter is taken from the first of them, and not from a title above it. */
export function csvRows(bytes: Uint8Array, mark: RegExp): CsvRow[] {
  const text = textOf(bytes);
  if (text.includes('\0')) throw new Error('This is not a text file. Save it as CSV first.');
  const [hint = '', named] = /^sep=(.)(?=[\r\n])/i.exec(text) ?? [];
  const body = text.slice(hint.length).replace(/\r\n?/g, '\n');
  const lines = body
    .replace(/"[^"]*"/g, (quoted) => mark.exec(quoted)?.[0] ?? '')
    .split('\n')
    .filter((line) => !line.startsWith('#'));
  if (lines.length > MAX_LINES)
    throw new Error('The file has more than 50,000 lines. Split it, or remove the empty ones.');
  const delimiter =
    named ?? /[,;\t]/.exec(`${lines.find((line) => mark.test(line))} ${lines.join('')}`)?.[0] ?? ',';
  const rows: CsvRow[] = [];
  try {
    parse(body, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      comment: '#',
      comment_no_infix: true,
      on_record(record: string[], { lines }) {
        // An export puts an apostrophe before what a spreadsheet would run.
        const cells = record.map((cell) => cell.trim().replace(/^'(?=[=+@-])/, ''));
        if (cells.some(Boolean)) rows.push({ line: lines - record.join('').split('\n').length + 1, cells });
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED')
      throw new Error(`A quotation mark after line ${rows.at(-1)?.line ?? 0} is never closed.`, {
        cause: error,
      });
    throw error;
  }
  return rows;
}

/** `'0781` and `="0781"` are how people keep a cell as text. */
export function unguarded(cell: string): string {
  return cell.replace(/^'|^="(.*)"$/, '$1');
}
