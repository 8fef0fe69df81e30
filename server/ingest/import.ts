/**
 * One import. Its files are read and checked first, so that a mix of organisations is found before anything is
 * stored. Each batch is then stored in one transaction, so an interrupted import can simply be run again.
 */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { needsVendorOrg, totalOf, type ImportStatus } from '../../shared/api/imports';
import type { Detected } from '../../shared/api/watchlists';
import { ApiError, causeOf, invalid } from '../errors';
import type { Tenants } from '../services/tenants';
import type { Database } from '../store/database';
import { loadEvents } from '../store/telemetry/load';
import { FileReport, ImportReport } from './import-report';
import type { Found } from './json-records';
import { BadRecordError } from './members';
import { readRecord, recordsIn, UnknownRecordError } from './records';
import { Staging, type Batch } from './staging';
import { storeAlerts } from './store-alerts';
import { UnknownFormatError, UnreadableFileError, type Bytes } from './text';

export interface ImportOptions {
  id: string;
  org: string;
  /** For times that name no zone. */
  zone: string;
  folder: string;
  database: Database;
  tenants: Tenants;
  /** Its last step, which is told the time span of its records. It gives what the watchlists found in them. */
  onStored: (org: string, first: number, last: number) => Promise<Detected | undefined>;
}

type Stored = NonNullable<ImportStatus['stored']>;

export class Import {
  private state: ImportStatus['state'] = 'READING';
  private message: string | undefined;
  private stored: Stored | undefined;
  private readonly report = new ImportReport();
  private readonly staging: Staging;
  private work: Promise<unknown> | undefined;

  constructor(private readonly options: ImportOptions) {
    this.staging = new Staging(options.database, options.folder);
  }

  get recordsRead(): number {
    return this.report.read;
  }

  get isBusy(): boolean {
    return this.work !== undefined;
  }

  status(): ImportStatus {
    const { id, org, zone, tenants } = this.options;
    return {
      ...this.report.toJSON(),
      id,
      state: this.state,
      message: this.message,
      held_vendor_orgs: tenants.get(org)?.vendorOrgs ?? [],
      time_zone: zone,
      stored: this.stored,
    };
  }

  readFile(name: string, bytes: Bytes): Promise<void> {
    return this.readRecords(name, recordsIn(bytes));
  }

  async readRecords(name: string, source: AsyncIterable<Found[]> | Iterable<Found[]>): Promise<void> {
    this.checkReady();
    const file = new FileReport(name);
    await this.doing(async () => {
      try {
        for await (const records of source) {
          if (this.state !== 'READING') return;
          for (const found of records) this.take(found, file);
          await Promise.all([this.staging.flush(), letOthersRun()]);
        }
      } catch (error) {
        if (!(error instanceof UnreadableFileError)) throw error;
        file.refuse(undefined, error.message, !(error instanceof UnknownFormatError));
      }
      this.report.closeFile(file);
    });
  }

  /** Refuses at once, or gives the work that has started. */
  store(vendorOrg?: string): Promise<void> {
    this.checkReady();
    const status = this.status();
    checkChoice(status, vendorOrg, this.options.org);
    const stored: Stored = { total: 0, added: 0, updated: 0, unchanged: 0 };
    for (const tally of status.usable) {
      if (vendorOrg && tally.vendor_org && tally.vendor_org !== vendorOrg) {
        this.report.skip(`Records of the organisation ${tally.vendor_org}`, totalOf(tally));
        continue;
      }
      stored.total += totalOf(tally);
      stored.first = Math.min(stored.first ?? Infinity, tally.first ?? Infinity);
      stored.last = Math.max(stored.last ?? 0, tally.last ?? 0);
    }
    const chosen = vendorOrg ?? status.usable.find((tally) => tally.vendor_org)?.vendor_org ?? '';
    [this.state, this.stored] = ['STORING', stored];
    return this.doing(() => this.storeAll(chosen, stored));
  }

  /** Ends after the batch that is being stored. */
  async stop(): Promise<void> {
    if (this.state === 'READING' || this.state === 'STORING') this.state = 'STOPPED';
    await this.work?.catch(() => undefined);
    await this.staging.remove();
  }

  private checkReady(): void {
    if (this.state === 'READING' && !this.work) return;
    const why = this.state === 'READING' ? 'is still reading a file' : `is ${this.state.toLowerCase()}`;
    throw new ApiError(409, 'IMPORT_NOT_READY', `The import ${why}. ${this.message ?? ''}`.trim());
  }

  private async doing(work: () => Promise<void>): Promise<void> {
    try {
      await (this.work = work());
    } catch (error) {
      if (this.state === 'STOPPED') return;
      [this.state, this.message] = ['FAILED', causeOf(error)];
      await this.staging.remove();
      throw new ApiError(500, 'IMPORT_FAILED', `The import failed: ${this.message}`);
    } finally {
      this.work = undefined;
    }
  }

  private take(found: Found, file: FileReport): void {
    this.report.read++;
    if ('fault' in found) return file.refuse(found.line, found.fault, !found.isForeign);
    try {
      const reading = readRecord(found.value, this.options.org, this.options.zone);
      if ('skipped' in reading) {
        this.report.skip(reading.skipped);
      } else {
        this.report.count(reading);
        if (reading.event) this.staging.addEvent(reading.event);
        if (reading.alert) this.staging.addAlert({ vendorOrg: reading.vendorOrg, row: reading.alert });
      }
      file.sound++;
    } catch (error) {
      // Writing out a record nested thousands deep overflows the stack.
      const isTooDeep = error instanceof Error && error.name === 'RangeError';
      if (!isTooDeep && !(error instanceof BadRecordError)) throw error;
      const message = isTooDeep ? 'The record is nested too deeply.' : causeOf(error);
      file.refuse(found.line, message, !(error instanceof UnknownRecordError));
    }
  }

  private async storeAll(vendorOrg: string, stored: Stored): Promise<void> {
    const { org, tenants } = this.options;
    await this.staging.flush(true);
    if (stored.total > 0) {
      const tenant = tenants.get(org) ?? { key: org, name: org, kind: 'local' as const, vendorOrgs: [] };
      tenants.checkKind(org, false);
      const vendorOrgs = [...new Set([...(tenant.vendorOrgs ?? []), vendorOrg])].filter(Boolean);
      await tenants.save({ ...tenant, vendorOrgs });
    }
    for (const batch of this.staging.batches) {
      if (this.state !== 'STORING') return;
      await this.storeBatch(batch, vendorOrg, stored);
    }
    const detected =
      stored.total > 0 && (await this.options.onStored(org, stored.first ?? 0, stored.last ?? 0));
    if (detected && detected.hits > 0) stored.detected = detected;
    // Repeats within a batch never reached it.
    stored.unchanged = stored.total - stored.added - stored.updated;
    await this.staging.remove();
    this.state = 'COMPLETED';
  }

  private async storeBatch(batch: Batch, vendorOrg: string, stored: Stored): Promise<void> {
    const { org, database } = this.options;
    const staged = batch.kind === 'alerts' ? await this.staging.alertsIn(batch) : undefined;
    const alerts = staged?.filter((alert) => [vendorOrg, ''].includes(alert.vendorOrg)).map(({ row }) => row);
    const counts = await database.write((transaction) => {
      return alerts
        ? storeAlerts(transaction, org, alerts)
        : loadEvents(transaction, org, batch.path, vendorOrg);
    });
    for (const count of ['added', 'updated', 'unchanged'] as const) stored[count] += counts[count];
  }
}

function checkChoice(status: ImportStatus, vendorOrg: string | undefined, org: string): void {
  const named = status.usable.filter((tally) => tally.vendor_org);
  const sizeOf = (total: number): string => `${total} ${total === 1 ? 'record' : 'records'}`;
  const list = named.map((tally) => `${tally.vendor_org} (${sizeOf(totalOf(tally))})`).join(', ');
  if (vendorOrg && !named.some((tally) => tally.vendor_org === vendorOrg)) {
    throw invalid(
      `No record is of the organisation ${vendorOrg}. The files name ${list || 'none'}.`,
      'vendor_org',
    );
  }
  if (vendorOrg || !needsVendorOrg(status)) return;
  const mix =
    named.length > 1
      ? `The files mix vendor organisations: ${list}.`
      : `${org} holds the organisation ${status.held_vendor_orgs.join(', ')}, but the files are of ${list}.`;
  throw new ApiError(409, 'MIXED_ORGANISATIONS', `${mix} Nothing was stored. Pick the one to import.`);
}
