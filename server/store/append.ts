import { LIST, VARCHAR, type DuckDBAppender } from '@duckdb/node-api';
import type { Transaction } from './database';
import { raw } from './sql';

export type Cell = string | number | boolean | string[] | null | undefined;

/** Adds many rows, far faster than `INSERT`. Numbers go to `BIGINT` columns, and lists to `VARCHAR[]`. */
export async function appendRows(
  transaction: Transaction,
  table: string,
  rows: Record<string, Cell>[],
): Promise<void> {
  const columns = await transaction.all<{ column_name: string }>(raw(`DESCRIBE ${table}`));
  const appender = await transaction.connection.createAppender(table);
  try {
    for (const row of rows) {
      for (const { column_name } of columns) appendCell(appender, row[column_name]);
      appender.endRow();
    }
    appender.flushSync();
  } finally {
    appender.closeSync();
  }
}

function appendCell(appender: DuckDBAppender, cell: Cell): void {
  if (cell === null || cell === undefined) appender.appendNull();
  else if (typeof cell === 'string') appender.appendVarchar(cell);
  else if (typeof cell === 'number') appender.appendBigInt(BigInt(cell));
  else if (typeof cell === 'boolean') appender.appendBoolean(cell);
  else appender.appendList(cell, LIST(VARCHAR));
}
