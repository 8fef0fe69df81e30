import type { Database, Reader } from './database';
import { isOneOf, raw, sql } from './sql';

const LOADED = new WeakMap<Database, Records<unknown>[]>();

/**
 * A small set of documents, such as users or keys, kept whole in memory and written through.
 * Only one process can open the store, so memory is never stale, and requests are authorised without a query.
 */
export class Records<T> {
  private constructor(
    private readonly database: Database,
    private readonly collection: string,
    private readonly documents: Map<string, T>,
  ) {}

  static async load<T>(database: Database, collection: string): Promise<Records<T>> {
    const rows = await database.all<{ key: string; doc: string }>(
      sql`SELECT key, doc FROM records WHERE collection = ${collection}`,
    );
    const records = new Records(
      database,
      collection,
      new Map(rows.map(({ key, doc }) => [key, JSON.parse(doc) as T])),
    );
    LOADED.set(database, [...(LOADED.get(database) ?? []), records]);
    return records;
  }

  /** One stored document, for code that has only a reader or a transaction. */
  static async read<T>(reader: Reader, collection: string, key: string): Promise<T | undefined> {
    const [row] = await reader.all<{ doc: string }>(
      sql`SELECT doc FROM records WHERE collection = ${collection} AND key = ${key}`,
    );
    return row && (JSON.parse(row.doc) as T);
  }

  /** From every collection, whether or not it has been loaded. */
  static async removeEverywhere(
    database: Database,
    matches: (collection: string, key: string, document: unknown) => boolean,
  ): Promise<void> {
    const stored = await database.all<{ collection: string }>(raw('SELECT DISTINCT collection FROM records'));
    for (const { collection } of stored) {
      const loaded = LOADED.get(database)?.filter((records) => records.collection === collection) ?? [];
      for (const records of loaded.length > 0 ? loaded : [await Records.load(database, collection)])
        await records.removeWhere((document, key) => matches(collection, key, document));
    }
  }

  get(key: string): T | undefined {
    return this.documents.get(key);
  }

  keyOf(document: T): string | undefined {
    return [...this.documents].find(([, other]) => other === document)?.[0];
  }

  all(): T[] {
    return [...this.documents.values()];
  }

  /** Memory changes at once, so a check made just before cannot be overtaken by another request. */
  async put(key: string, document: T): Promise<T> {
    const before = this.documents.get(key);
    this.documents.set(key, document);
    const statement = sql`INSERT OR REPLACE INTO records VALUES (${this.collection}, ${key}, ${JSON.stringify(document)})`;
    try {
      await this.database.write((transaction) => transaction.run(statement));
    } catch (error) {
      if (before === undefined) this.documents.delete(key);
      else this.documents.set(key, before);
      throw error;
    }
    return document;
  }

  async remove(key: string): Promise<void> {
    await this.removeWhere((_, candidate) => candidate === key);
  }

  async removeWhere(matches: (document: T, key: string) => boolean): Promise<void> {
    const removed = [...this.documents].filter(([key, document]) => matches(document, key));
    if (removed.length === 0) return;
    const keys = removed.map(([key]) => key);
    for (const key of keys) this.documents.delete(key);
    const statement = sql`DELETE FROM records WHERE collection = ${this.collection} AND ${isOneOf(raw('key'), keys)}`;
    try {
      await this.database.write((transaction) => transaction.run(statement));
    } catch (error) {
      // Or a revoked key would seem gone, and work again after a restart.
      for (const [key, document] of removed) if (!this.documents.has(key)) this.documents.set(key, document);
      throw error;
    }
  }
}
