import { stringify } from 'csv-stringify/sync';
import type { SearchBody } from '../../shared/api/search';
import type { Exchange } from '../gateway/exchange';
import type { Collection } from '../store/collection';
import type { LocalJob } from './jobs';

interface Sheet<Row> {
  type: string;
  columns: string[];
  cellsOf: (rows: Row[]) => string[][] | Promise<string[][]>;
}

/** Starts the job that writes every match of a search as CSV. */
export async function startExportJob<Row>(
  { core, tenant }: Pick<Exchange, 'core' | 'tenant'>,
  collection: Collection<Row>,
  search: SearchBody,
  { type, columns, cellsOf }: Sheet<Row>,
): Promise<LocalJob> {
  const query = collection.ordered(search);
  return core.localJobs.startFile(
    tenant.key,
    type,
    await collection.count(search),
    async function* (onProgress) {
      let completed = 0;
      yield stringify([columns]);
      for await (const rows of core.database.stream<Row>(query)) {
        yield stringify(await cellsOf(rows), { quoted: true, quoted_empty: true });
        onProgress((completed += rows.length));
      }
    },
  );
}

/** A sheet whose columns are the members of each row's record. */
export function sheetOf<Row>(type: string, names: string, recordOf: (row: Row) => object): Sheet<Row> {
  const columns = names.trim().split(/\s+/);
  const cellsOf = (rows: Row[]): string[][] =>
    rows
      .map(recordOf)
      .map((record) => columns.map((name) => [Reflect.get(record, name) ?? []].flat().join(', ')));
  return { type, columns, cellsOf };
}
