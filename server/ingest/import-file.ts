import type { Core } from '../core';
import { causeOf } from '../errors';
import { alertRow, BadRecordError, type AlertRow } from './alert-record';
import { jsonRecords, type Found } from './json-records';
import { storeAlerts, type Stored } from './store-alerts';
import { textOf, UnreadableFileError } from './text';

export interface ImportSummary extends Stored {
  /** Forwarder records that are not alerts. */
  skipped: number;
  refused: number;
  /** The first refusals. One without a line is about the whole file. */
  problems: { line?: number; message: string }[];
  /** The span of the alerts that were read. */
  first?: number;
  last?: number;
}

const BATCH_ROWS = 5000;
const BATCH_CHARACTERS = 16_000_000;
const MAX_PROBLEMS = 100;
const OTHER_RECORD_TYPES = /^(endpoint\.event\.|watchlist\.hit|auth\.event\.)/;

function rowOf(org: string, found: Found): AlertRow | undefined {
  if ('fault' in found) throw new BadRecordError(found.fault);
  const { value } = found;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new BadRecordError('This is JSON, but not an object.');
  }
  const isOtherType =
    'type' in value && typeof value.type === 'string' && OTHER_RECORD_TYPES.test(value.type);
  return isOtherType ? undefined : alertRow(org, { ...value });
}

/**
 * Streams one file's alerts into a tenant, which is made with the first alert if it is new.
 * Each batch is committed as it fills, so an interrupted import keeps what it read and can simply be run again.
 */
export async function importFile(
  core: Core,
  org: string,
  bytes: AsyncIterable<Uint8Array>,
): Promise<ImportSummary> {
  core.tenants.checkKind(org, false);
  const summary: ImportSummary = { added: 0, updated: 0, unchanged: 0, skipped: 0, refused: 0, problems: [] };
  let batch: AlertRow[] = [];
  let characters = 0;

  async function flush(): Promise<void> {
    const rows = batch;
    [batch, characters] = [[], 0];
    if (rows.length === 0) return;
    if (!core.tenants.get(org)) await core.tenants.save({ key: org, name: org, kind: 'local' });
    const stored = await core.database.write((transaction) => storeAlerts(transaction, org, rows));
    for (const count of ['added', 'updated', 'unchanged'] as const) summary[count] += stored[count];
  }

  function take(found: Found): void {
    try {
      const row = rowOf(org, found);
      if (!row) return void summary.skipped++;
      batch.push(row);
      characters += String(row.doc).length;
      summary.first = Math.min(summary.first ?? Infinity, row.backend_timestamp);
      summary.last = Math.max(summary.last ?? 0, row.backend_timestamp);
    } catch (error) {
      // Writing out a record nested thousands deep overflows the stack.
      const isTooDeep = error instanceof Error && error.name === 'RangeError';
      if (!isTooDeep && !(error instanceof BadRecordError)) throw error;
      const message = isTooDeep ? 'The record is nested too deeply.' : causeOf(error);
      if (++summary.refused <= MAX_PROBLEMS) summary.problems.push({ line: found.line, message });
    }
  }

  try {
    for await (const records of jsonRecords(textOf(bytes))) {
      records.forEach(take);
      if (batch.length >= BATCH_ROWS || characters >= BATCH_CHARACTERS) await flush();
    }
  } catch (error) {
    if (!(error instanceof UnreadableFileError)) throw error;
    summary.refused++;
    summary.problems.push({ message: error.message });
  }
  await flush();
  return summary;
}
