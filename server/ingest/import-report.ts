/** Counts what an import has read, skipped and refused. */
import type { ImportProblem, ImportStatus, Tally } from '../../shared/api/imports';
import { BadRecordError } from './members';
import type { Usable } from './records';

const MAX_PROBLEMS_PER_FILE = 100;
const MAX_PROBLEMS = 1000;
const MAX_VENDOR_ORGS = 200;

type Report = Omit<ImportStatus, 'id' | 'state' | 'held_vendor_orgs' | 'time_zone'>;

/** One file's refusals, held back until it is known whether the file is of any use at all. */
export class FileReport {
  readonly problems: ImportProblem[] = [];
  refused = 0;
  /** Refusals of what was recognised, and found faulty. */
  faulty = 0;
  sound = 0;

  constructor(readonly name: string) {}

  refuse(line: number | undefined, message: string, isRecognised: boolean): void {
    if (++this.refused <= MAX_PROBLEMS_PER_FILE || line === undefined) {
      this.problems.push({ file: this.name, line, message });
    }
    if (isRecognised) this.faulty++;
  }
}

export class ImportReport {
  read = 0;
  private files = 0;
  private unknownFiles = 0;
  private refused = 0;
  private zoneless = 0;
  private moreProblems = 0;
  private readonly problems: ImportProblem[] = [];
  private readonly usable = new Map<string, Tally>();
  private readonly skipped = new Map<string, number>();

  count({ kind, vendorOrg, time, isZoneless }: Usable): void {
    let tally = this.usable.get(vendorOrg);
    if (!tally && this.usable.size >= MAX_VENDOR_ORGS) {
      throw new BadRecordError(`The files name over ${MAX_VENDOR_ORGS} vendor organisations.`);
    }
    if (!tally)
      this.usable.set(vendorOrg, (tally = { alerts: 0, events: 0, watchlist_hits: 0, auth_events: 0 }));
    tally[kind]++;
    tally.first = Math.min(tally.first ?? time, time);
    tally.last = Math.max(tally.last ?? time, time);
    if (isZoneless) this.zoneless++;
  }

  skip(reason: string, count = 1): void {
    this.skipped.set(reason, (this.skipped.get(reason) ?? 0) + count);
  }

  /** A file in which nothing was recognised gets one message, not one for each of its lines. */
  closeFile(file: FileReport): void {
    this.files++;
    const [first] = file.problems;
    if (first && file.sound + file.faulty === 0) {
      const cause = first.line === undefined ? first.message : `Line ${first.line}: ${first.message}`;
      this.unknownFiles++;
      this.read -= file.refused - Number(first.line === undefined);
      return this.list([{ file: file.name, message: `The format is unknown. ${cause}` }], 1);
    }
    this.refused += file.refused;
    this.list(file.problems, file.refused);
  }

  toJSON(): Report {
    return {
      files: this.files,
      unknown_files: this.unknownFiles,
      read: this.read,
      usable: [...this.usable].map(([vendor_org, tally]) => ({ vendor_org, ...tally })),
      skipped: [...this.skipped].map(([reason, count]) => ({ reason, count })),
      refused: this.refused,
      problems: this.problems,
      more_problems: this.moreProblems,
      zoneless: this.zoneless,
    };
  }

  private list(problems: ImportProblem[], total: number): void {
    const listed = problems.slice(0, MAX_PROBLEMS - this.problems.length);
    this.problems.push(...listed);
    this.moreProblems += total - listed.length;
  }
}
