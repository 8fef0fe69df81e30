import initSqlJs from 'sql.js';
import { expect, test } from 'vitest';
import { runTask } from './engine';

const engine = await initSqlJs();
const tables = { processes: [{ pid: 4, name: 'a.exe', path: 'c:\\a.exe' }] };
const run = (sql) => runTask(engine, { sql, os: 'WINDOWS', tables });

test.each([
  ['SELEC 1', 'near "SELEC": syntax error'],
  ['SELECT * FROM nowhere', 'no such table: nowhere'],
  ['-- a comment', 'no statement'],
  ['SELECT 1; SELECT 2', 'one statement'],
  ['DELETE FROM processes', 'only SELECT'],
  ["/* */ ATTACH 'other' AS other", 'only SELECT'],
  ['WITH a AS (SELECT 1) DELETE FROM processes', 'readonly'],
  ['WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x FROM c) SELECT x FROM c', 'more than 2000 rows'],
  ['SELECT hex(zeroblob(300000))', 'more than 500000 characters'],
  ['SELECT randomblob(200000000)', 'more than 64 MB'],
])('%s is an error', (sql, words) => {
  expect(run(sql)).toMatchObject({ status: 'error', message: expect.stringContaining(words) });
});

test('comments, a last semicolon, a Windows path in any case and osquery’s functions work', () => {
  const sql = `-- Why
    SELECT split(name, '.', 1) AS a, regex_match(path, '^(.):', 1) AS a, NULL AS b FROM processes WHERE path = 'C:\\A.EXE'; -- End`;
  expect(run(sql)).toEqual({ status: 'matched', columns: ['a', 'a_2', 'b'], rows: [['exe', 'c', '']] });
});
