import { DuckDBInstance, JSDuckDBValueConverter, type DuckDBConnection } from '@duckdb/node-api';
import { join } from 'node:path';
import { causeOf } from '../errors';
import { raw, type Sql } from './sql';

export class FolderInUseError extends Error {}

export interface Reader {
  /** Integers come back as numbers. The row type is the caller's promise about its own SQL. */
  all<Row>(query: Sql): Promise<Row[]>;
}

export class Transaction implements Reader {
  constructor(readonly connection: DuckDBConnection) {}

  all<Row>(query: Sql): Promise<Row[]> {
    return readAll(this.connection, query);
  }

  /** Gives the number of rows changed. */
  async run(statement: Sql): Promise<number> {
    const values = statement.values.length > 0 ? statement.values : undefined;
    return (await this.connection.run(statement.text, values)).rowsChanged;
  }
}

export class Database implements Reader {
  private lastWrite: Promise<unknown> = Promise.resolve();
  private readonly reads = new Set<Promise<unknown>>();

  private constructor(
    private readonly instance: DuckDBInstance,
    private readonly writer: Transaction,
  ) {}

  static async open(folder: string): Promise<Database> {
    const instance = await DuckDBInstance.create(join(folder, 'merlon.duckdb'), {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      memory_limit: '1GB',
      // Each checkpoint rewrites a table's unfinished row group, so frequent ones make a large import quadratic.
      checkpoint_threshold: '256MB',
      // The oldest file format that can compress with zstd.
      storage_compatibility_version: 'v1.2.0',
    }).catch((error: unknown) => {
      const isLocked = /lock on file|used by another process/i.test(causeOf(error));
      throw isLocked ? new FolderInUseError(`Another Merlon process is using ${folder}.`) : error;
    });
    const writer = new Transaction(await instance.connect());
    await writer.run(raw('SET enable_external_access = false; SET lock_configuration = true'));
    return new Database(instance, writer);
  }

  all<Row>(query: Sql): Promise<Row[]> {
    const read = this.instance.connect().then((connection) => {
      return readAll<Row>(connection, query).finally(() => connection.closeSync());
    });
    this.reads.add(read);
    return read.finally(() => this.reads.delete(read));
  }

  /** Reads a large result in pieces, all from one moment in time. */
  async *stream<Row>(query: Sql): AsyncGenerator<Row[]> {
    const connection = await this.instance.connect();
    try {
      const result = await connection.stream(query.text, query.values);
      for await (const rows of result.yieldConvertedRowObjects(toPlainValue)) yield rows as Row[];
    } finally {
      connection.closeSync();
    }
  }

  /** Runs one transaction at a time, since DuckDB fails the second of two that touch one row. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const outcome = this.lastWrite.then(async () => {
      await this.writer.run(raw('BEGIN'));
      let value: T;
      try {
        value = await work(this.writer);
      } catch (error) {
        await this.writer.run(raw('ROLLBACK'));
        throw error;
      }
      await this.writer.run(raw('COMMIT'));
      return value;
    });
    this.lastWrite = outcome.catch(() => undefined);
    return outcome;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.lastWrite, ...this.reads]);
    this.writer.connection.closeSync();
    this.instance.closeSync();
  }
}

const toPlainValue: typeof JSDuckDBValueConverter = (value, type, converter) => {
  return typeof value === 'bigint' ? Number(value) : JSDuckDBValueConverter(value, type, converter);
};

async function readAll<Row>(connection: DuckDBConnection, query: Sql): Promise<Row[]> {
  const reader = await connection.runAndReadAll(query.text, query.values);
  return reader.convertRowObjects(toPlainValue) as Row[];
}
