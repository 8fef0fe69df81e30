/** Runs a person's SQL over one device's tables. Only the worker loads this, because SQLite cannot be interrupted. */
import type { Database, SqlJsStatic, SqlValue, Statement } from 'sql.js';
import { isTableName, TABLE_NAMES, TABLES, type TableName } from '../../../shared/live-query/tables';
import { causeOf } from '../../errors';

const MAX_MEMORY_MB = 64;
const MAX_ROWS = 2000;
const MAX_CHARACTERS = 500_000;

export type TableRow = Record<string, string | number | undefined>;

export interface Task {
  sql: string;
  os: string;
  /** A table that the SQL does not name may be left out. */
  tables: Partial<Record<TableName, TableRow[]>>;
}

export interface Outcome {
  status: 'matched' | 'not_matched' | 'not_supported' | 'error';
  message?: string;
  /** The query met a limit, as it would on every other device. */
  isRunaway?: boolean;
  columns?: string[];
  rows?: string[][];
}

class LimitError extends Error {}

function fill(database: Database, { os, tables }: Task): void {
  for (const name of TABLE_NAMES) {
    const [{ columns, os: systems }, rows] = [TABLES[name], tables[name]];
    if (!rows || !systems.some((system) => system === os)) continue;
    const typeOf = (column: string): string =>
      os === 'WINDOWS' && /^(path|directory|key)$/.test(column) ? 'TEXT COLLATE NOCASE' : 'TEXT';
    const declared = columns.map(
      (column) => `"${column.name}" ${column.isNumber ? 'BIGINT' : typeOf(column.name)}`,
    );
    database.run(`CREATE TABLE ${name} (${declared.join()})`);
    const insert = database.prepare(`INSERT INTO ${name} VALUES (${columns.map(() => '?').join()})`);
    for (const row of rows)
      insert.run(columns.map((column) => row[column.name] ?? (column.isNumber ? null : '')));
    insert.free();
  }
}

/** Two of osquery's additions to SQLite. */
function addFunctions(database: Database): void {
  database.create_function('split', (text: SqlValue, marks: SqlValue, index: SqlValue) => {
    const parts = [...textOf(marks)].reduce(
      (held, mark) => held.flatMap((part) => part.split(mark)),
      [textOf(text)],
    );
    return parts.filter(Boolean)[Number(index)] ?? null;
  });
  database.create_function(
    'regex_match',
    (text: SqlValue, pattern: SqlValue, group: SqlValue) =>
      new RegExp(textOf(pattern)).exec(textOf(text))?.[Number(group)] ?? null,
  );
}

function textOf(value: SqlValue): string {
  return value instanceof Uint8Array
    ? Buffer.from(value).toString('hex')
    : String(value ?? '').toWellFormed();
}

function onlyStatementOf(database: Database, sql: string): Statement {
  const statements = database.iterateStatements(sql);
  const first = statements.next();
  if (first.done) throw new Error('There is no statement to run.');
  const [text, normalized] = [first.value.getSQL(), first.value.getNormalizedSQL()];
  if (!/^(SELECT|WITH|VALUES)\b/i.test(normalized)) throw new Error('A sensor runs only SELECT.');
  if (!statements.next().done) throw new Error('A query is one statement. Run the others separately.');
  return database.prepare(text);
}

/** A row is an object on the wire, so two columns cannot share a name. Searches fold its case. */
function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${name}_${copy}`;
    taken.add(free.toLowerCase());
    return free;
  });
}

function select(statement: Statement): Outcome {
  const rows: string[][] = [];
  let size = 0;
  while (statement.step()) {
    const row = statement.get().map(textOf);
    size += row.reduce((sum, cell) => sum + cell.length + 1, 0);
    if (rows.push(row) > MAX_ROWS) throw new LimitError(`it gave more than ${MAX_ROWS} rows`);
    if (size > MAX_CHARACTERS) throw new LimitError(`it gave more than ${MAX_CHARACTERS} characters`);
  }
  return {
    status: rows.length > 0 ? 'matched' : 'not_matched',
    columns: distinct(statement.getColumnNames()),
    rows,
  };
}

export function runaway(reason: string): Outcome {
  return { status: 'error', message: `The query was stopped because ${reason}.`, isRunaway: true };
}

export function runTask(engine: SqlJsStatic, task: Task): Outcome {
  const database = new engine.Database();
  try {
    // A temporary file would be held in JavaScript's memory, where SQLite's limit does not reach.
    database.run(`PRAGMA hard_heap_limit = ${MAX_MEMORY_MB * 1e6}; PRAGMA temp_store = MEMORY; BEGIN`);
    fill(database, task);
    database.run('COMMIT; PRAGMA query_only = ON');
    addFunctions(database);
    return select(onlyStatementOf(database, task.sql));
  } catch (error) {
    const message = causeOf(error);
    if (error instanceof LimitError) return runaway(message);
    if (message === 'out of memory') return runaway(`it needed more than ${MAX_MEMORY_MB} MB of memory`);
    const missing = /^no such table: (\w+)$/.exec(message)?.[1]?.toLowerCase();
    return { status: missing && isTableName(missing) ? 'not_supported' : 'error', message };
  } finally {
    database.close();
  }
}
