import { DuckDBInstance, JSDuckDBValueConverter, type DuckDBConnection } from '@duckdb/node-api';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import pLimit from 'p-limit';
import { causeOf } from '../errors';
import { literal, raw, type Sql } from './sql';

export const STORE_FILE = 'merlon.duckdb';

/** The oldest file format that can compress with zstd. */
const FILE_FORMAT = 'v1.2.0';

export class FolderInUseError extends Error {}

/** Each query holds one of Node's worker threads until it ends. Two are left for everything else. */
const SEARCHES_AT_ONCE = Math.max(Number(process.env.UV_THREADPOOL_SIZE) - 2 || 0, 2);
/** More would only wait for a thread, each holding a connection, and every step of a write would wait behind them all. */
const READS_AT_ONCE = SEARCHES_AT_ONCE + 4;
const INTERRUPT_INTERVAL = 20;
/** Over this size it gets more memory. Without that, a search for a common word spills to disk and takes twice as long. */
const LARGE_STORE = 1e9;
const MEMORY = { small: '512MB', large: '1GB' };

/** An `AbortSignal` is one. */
export interface Cancellable {
  readonly aborted: boolean;
  throwIfAborted(): void;
}

export interface Reader {
  /** Integers come back as numbers. The row type is the caller's promise about its own SQL. */
  all<Row>(query: Sql): Promise<Row[]>;
}

export class Transaction implements Reader {
  readonly announced = new Set<string>();

  constructor(readonly connection: DuckDBConnection) {}

  /** Has `Database.commits` emit this event if the transaction commits. */
  announce(event: string): void {
    this.announced.add(event);
  }

  all<Row>(query: Sql): Promise<Row[]> {
    return readAll(this.connection, query);
  }

  /** Gives the number of rows changed. */
  async run(statement: Sql): Promise<number> {
    const values = statement.values.length > 0 ? statement.values : undefined;
    const result = await this.connection.run(statement.text, values);
    result.closeSync();
    return result.rowsChanged;
  }
}

export class Database implements Reader {
  readonly commits = new EventEmitter();
  /** Told when the database has shut itself down, which a failed checkpoint does. Only opening it again helps. */
  onFatal: ((error: unknown) => void) | undefined;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private readonly reads = new Set<Promise<unknown>>();
  private readonly readers = pLimit(READS_AT_ONCE);
  private readonly searches = pLimit(SEARCHES_AT_ONCE);

  private constructor(
    private readonly instance: DuckDBInstance,
    private readonly writer: Transaction,
    /** The only folder whose files the database may read and write. */
    readonly stagingFolder: string,
    /** Its file, for as long as growing would earn it more memory. */
    private smallFile: string | undefined,
  ) {}

  static async open(folder: string, memory = process.env.MERLON_STORE_MEMORY): Promise<Database> {
    const file = join(folder, STORE_FILE);
    const isSmall = !memory && !isLarge(file);
    const instance = await DuckDBInstance.create(file, {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      memory_limit: memory || (isSmall ? MEMORY.small : MEMORY.large),
      // Each checkpoint rewrites a table's unfinished row group, so frequent ones make a large import quadratic.
      checkpoint_threshold: '256MB',
      storage_compatibility_version: FILE_FORMAT,
    }).catch((error: unknown) => {
      const isLocked = /lock on file|used by another process/i.test(causeOf(error));
      throw isLocked ? new FolderInUseError(`Another Merlon process is using ${folder}.`) : error;
    });
    const writer = new Transaction(await instance.connect());
    const staging = resolve(folder, 'staging');
    await writer.run(raw(`SET allowed_directories = [${literal(staging + sep)}]`));
    await writer.run(raw(`SET allowed_configs = ['memory_limit']`));
    await writer.run(raw('SET enable_external_access = false; SET lock_configuration = true'));
    return new Database(instance, writer, staging, isSmall ? file : undefined);
  }

  /** For searches that may be long. They take turns, and the signal interrupts them. */
  searching(signal?: Cancellable): Reader {
    return { all: (query) => this.searches(() => this.all(query, signal)) };
  }

  all<Row>(query: Sql, signal?: Cancellable): Promise<Row[]> {
    const read = this.readers(async () => {
      const connection = await this.instance.connect();
      // An interrupt that comes before the query has started is lost, so it is sent until the query ends.
      const watch = signal && setInterval(() => signal.aborted && connection.interrupt(), INTERRUPT_INTERVAL);
      try {
        signal?.throwIfAborted();
        return await readAll<Row>(connection, query);
      } finally {
        clearInterval(watch);
        connection.closeSync();
      }
    });
    this.reads.add(read);
    return read.finally(() => this.reads.delete(read));
  }

  /** Lends a connection of its own, for work on temporary tables, which waits for no write. */
  async aside(work: (connection: Transaction) => Promise<void>): Promise<void> {
    const connection = await this.instance.connect();
    await work(new Transaction(connection)).finally(() => connection.closeSync());
  }

  /**
   * Writes all that is stored at one moment into a new file under `stagingFolder`, while writes go on.
   * The store's own file is never read as a file: closing it would give up this process's lock.
   */
  async copyTo(file: string): Promise<void> {
    const name = `"${randomUUID()}"`;
    const copying = this.aside(async (connection) => {
      await connection.run(raw(`ATTACH ${literal(file)} AS ${name} (STORAGE_VERSION '${FILE_FORMAT}')`));
      try {
        await connection.run(raw(`COPY FROM DATABASE merlon TO ${name}`));
        await connection.run(raw(`CHECKPOINT ${name}`));
      } catch (error) {
        await connection.run(raw(`DETACH ${name}`)).catch(() => undefined);
        throw error;
      }
      await connection.run(raw(`DETACH ${name}`));
    });
    this.reads.add(copying);
    await copying.finally(() => this.reads.delete(copying));
  }

  /** Reads a large result in pieces, all from one moment in time. */
  async *stream<Row>(query: Sql): AsyncGenerator<Row[]> {
    const connection = await this.instance.connect();
    try {
      const result = await connection.stream(query.text, query.values);
      try {
        for await (const rows of result.yieldConvertedRowObjects(toPlainValue)) yield rows as Row[];
      } finally {
        result.closeSync();
      }
    } finally {
      connection.closeSync();
    }
  }

  /** Runs one transaction at a time, since DuckDB fails the second of two that touch one row. */
  write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const outcome = this.lastWrite.then(async () => {
      this.writer.announced.clear();
      await this.growMemory();
      await this.writer.run(raw('BEGIN'));
      let value: T;
      try {
        value = await work(this.writer);
      } catch (error) {
        // The first error is the one that names the cause.
        await this.writer.run(raw('ROLLBACK')).catch(() => undefined);
        throw error;
      }
      await this.writer.run(raw('COMMIT'));
      for (const event of this.writer.announced) this.commits.emit(event);
      return value;
    });
    this.lastWrite = outcome.catch((error: unknown) => {
      if (error instanceof Error && error.message.startsWith('FATAL Error')) this.onFatal?.(error);
    });
    return outcome;
  }

  private async growMemory(): Promise<void> {
    if (!this.smallFile || !isLarge(this.smallFile)) return;
    this.smallFile = undefined;
    await this.writer.run(raw(`SET memory_limit = '${MEMORY.large}'`));
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.lastWrite, ...this.reads]);
    this.writer.connection.closeSync();
    this.instance.closeSync();
  }
}

function isLarge(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGE_STORE;
}

const toPlainValue: typeof JSDuckDBValueConverter = (value, type, converter) => {
  return typeof value === 'bigint' ? Number(value) : JSDuckDBValueConverter(value, type, converter);
};

async function readAll<Row>(connection: DuckDBConnection, query: Sql): Promise<Row[]> {
  const result = await connection.run(query.text, query.values);
  try {
    return (await result.convertRowObjects(toPlainValue)) as Row[];
  } finally {
    // The garbage collector cannot see a result's buffers, and would let hundreds of megabytes of them wait.
    result.closeSync();
  }
}
