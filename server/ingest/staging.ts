/** Holds an import's records on disk between reading and storing, in batches that are each stored at once. */
import { appendFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Database } from '../store/database';
import type { EventRow } from '../store/telemetry/event-row';
import { linesFile, packEvents } from '../store/telemetry/load';
import { STAGED_PARTS } from '../store/telemetry/staged';
import type { AlertRow } from './alert-record';
import { EventLines } from './event-lines';

export interface StagedAlert {
  vendorOrg: string;
  row: AlertRow;
}

export interface Batch {
  kind: 'events' | 'alerts';
  /** Its files' names start with this. */
  path: string;
}

/** A batch that fills one of the database's row groups is written once, and not first to the log. */
const EVENTS_PER_BATCH = 122_880;
const EVENT_CHARACTERS_PER_BATCH = 150_000_000;
const CHARACTERS_PER_WRITE = 1_000_000;
const ALERTS_PER_BATCH = 2500;
const ALERT_CHARACTERS_PER_BATCH = 16_000_000;

export class Staging {
  readonly batches: Batch[] = [];
  private paths = 0;
  private events = new EventLines();
  private eventsPath: string;
  private alerts: StagedAlert[] = [];
  private alertCharacters = 0;
  /** Each runs on other threads while the next records are read. */
  private writing: Promise<unknown> = Promise.resolve();
  private packing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly folder: string,
  ) {
    this.eventsPath = this.newPath();
  }

  addEvent(event: EventRow): void {
    this.events.add(event);
  }

  addAlert(alert: StagedAlert): void {
    this.alerts.push(alert);
    this.alertCharacters += String(alert.row.doc).length;
  }

  /** Writes out whatever has filled up or, with `isLast`, everything. */
  async flush(isLast = false): Promise<void> {
    const { size, characters, waitingCharacters } = this.events;
    const isFull = size >= (isLast ? 1 : EVENTS_PER_BATCH) || characters >= EVENT_CHARACTERS_PER_BATCH;
    if (isFull || waitingCharacters >= CHARACTERS_PER_WRITE) await this.writeEvents();
    if (isFull) await this.closeEventBatch();
    if (
      this.alerts.length >= (isLast ? 1 : ALERTS_PER_BATCH) ||
      this.alertCharacters >= ALERT_CHARACTERS_PER_BATCH
    ) {
      const [path, bytes] = [this.newPath(), serialize(this.alerts)];
      [this.alerts, this.alertCharacters] = [[], 0];
      this.batches.push({ kind: 'alerts', path });
      await this.write(() => writeFile(path, bytes));
    }
    if (isLast) await Promise.all([this.writing, this.packing]);
  }

  async alertsIn({ path }: Batch): Promise<StagedAlert[]> {
    return deserialize(await readFile(path)) as StagedAlert[];
  }

  async remove(): Promise<void> {
    await Promise.allSettled([this.writing, this.packing]);
    await rm(this.folder, { recursive: true, force: true });
  }

  private newPath(): string {
    return join(this.folder, String(++this.paths));
  }

  /** Waits only for the write before. */
  private async write(work: () => Promise<unknown>): Promise<void> {
    await this.writing;
    this.writing = metLater(mkdir(this.folder, { recursive: true, mode: 0o700 }).then(work));
  }

  private writeEvents(): Promise<void> {
    const [text, path] = [this.events.take(), this.eventsPath];
    return this.write(() =>
      Promise.all(STAGED_PARTS.map((part) => appendFile(linesFile(path, part), text[part]))),
    );
  }

  private async closeEventBatch(): Promise<void> {
    const path = this.eventsPath;
    [this.events, this.eventsPath] = [new EventLines(), this.newPath()];
    this.batches.push({ kind: 'events', path });
    await Promise.all([this.writing, this.packing]);
    const removeLines = (): Promise<unknown> =>
      Promise.all(STAGED_PARTS.map((part) => rm(linesFile(path, part))));
    this.packing = metLater(packEvents(this.database, path).then(removeLines));
  }
}

/** Its failure is met at the next wait for it. */
function metLater(work: Promise<unknown>): Promise<unknown> {
  work.catch(() => undefined);
  return work;
}
