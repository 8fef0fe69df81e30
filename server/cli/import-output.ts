/** What `merlon import` prints. */
import { searchOverImport, type ImportStatus } from '../../shared/api/imports';
import { consoleAddress } from '../../shared/search/address';
import { isoTime } from '../../shared/time/relative';

let lastProgress = '';

/** A file's own text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

/** Only in a terminal. With no arguments, it clears the line. */
export function showProgress(step?: string, done = 0, total = 0): void {
  const text = step ? `${step}… ${Math.min(Math.floor((100 * done) / (total || 1)), 100)}%` : '';
  if (process.stderr.isTTY && text !== lastProgress) process.stderr.write(`\r\x1b[K${(lastProgress = text)}`);
}

export function printProblems({ problems, more_problems }: ImportStatus): void {
  showProgress();
  for (const { file, line, message } of problems) {
    console.error(printable(`${file}${line ? `:${line}` : ''}: ${message}`));
  }
  if (more_problems > 0) console.error(`${more_problems} more were refused.`);
}

export function printSummary(status: ImportStatus, org: string, publicUrl: string): void {
  const { files, unknown_files, read, skipped, refused, zoneless, time_zone } = status;
  const { added = 0, updated = 0, unchanged = 0, first, last } = status.stored ?? {};
  const skippedCount = skipped.reduce((sum, { count }) => sum + count, 0);
  const used = files - unknown_files;
  console.log(
    `Read ${read} records from ${used} ${used === 1 ? 'file' : 'files'} into ${org}: ` +
      `${added} added, ${updated} updated, ${unchanged} unchanged, ${skippedCount} skipped, ${refused} refused.`,
  );
  for (const { reason, count } of skipped) console.log(printable(`Skipped ${count}: ${reason}.`));
  if (unknown_files > 0) console.log(`Files of unknown format, left out: ${unknown_files}.`);
  if (zoneless > 0)
    console.log(`${zoneless} times name no zone, and were read as ${time_zone} (--time-zone).`);
  const { detected } = status.stored ?? {};
  if (detected) console.log(`Watchlists: ${detected.hits} new hits, ${detected.alerts} new alerts.`);
  if (detected?.is_capped)
    console.log('That is the most for one run. Run the watchlists on past data for the rest.');
  const search = searchOverImport(status);
  if (!search || first === undefined || last === undefined)
    return console.error('Nothing was found to import.');
  console.log(`They span ${isoTime(first)} to ${isoTime(last)}. Search them at:`);
  console.log(`  ${publicUrl}${consoleAddress(search, org)}`);
}
