/** Every export passes through here, the vendor's included, so that none can carry a formula. */
import { parse } from 'csv-parse';
import { stringify } from 'csv-stringify/sync';
import { pipeline, Readable } from 'node:stream';
import { parseInstant } from '../../shared/time/instant';
import { exactTime } from '../../shared/time/zone';

/** Spreadsheets guess the wrong encoding without it. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const NUMBER = /^-?\d+(\.\d+)?$/;
const TIME_COLUMN = /(time(stamp)?|_at|_seen|excluded_on)$/i;
/** No file holds a device's codes, whoever asks: files get passed on. */
export const SECRET_COLUMN = /^\s*(uninstall|activation)[\s_-]?code\s*$/i;
const ROWS_PER_CHUNK = 500;

function asText(cell: string): string {
  return FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
}

function inZone(cell: string, zone: string): string {
  const time = parseInstant(cell);
  return time === undefined ? cell : exactTime(time, zone);
}

function csvOf(rows: string[][]): string {
  // Cells with a semicolon or tab are quoted too, since some locales split on those.
  return stringify(rows, { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ });
}

export async function* safeCsv(
  source: AsyncIterable<Uint8Array | string>,
  zone?: string,
): AsyncGenerator<string> {
  const parser = parse({ bom: true, relax_column_count: true, relax_quotes: true, skip_empty_lines: true });
  // An error in the source destroys the parser, and so surfaces in the loop below.
  pipeline(Readable.from(source), parser, () => undefined);
  let header: { isTime: boolean; isSecret: boolean }[] | undefined;
  let rows: string[][] = [];
  let prefix = BYTE_ORDER_MARK;
  for await (const cells of parser as AsyncIterable<string[]>) {
    const columns = (header ??= cells.map((name) => ({
      isTime: TIME_COLUMN.test(name),
      isSecret: SECRET_COLUMN.test(name),
    })));
    const written = cells.map((cell, index) =>
      asText(zone && columns[index]?.isTime ? inZone(cell, zone) : cell),
    );
    rows.push(written.filter((_, index) => !columns[index]?.isSecret));
    if (rows.length < ROWS_PER_CHUNK) continue;
    yield prefix + csvOf(rows);
    [prefix, rows] = ['', []];
  }
  yield prefix + csvOf(rows);
}
