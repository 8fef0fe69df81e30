import fc from 'fast-check';
import initSqlJs from 'sql.js';
import { expect, test } from 'vitest';
import { buildSql } from './build-sql';

const database = new (await initSqlJs()).Database();

const MEANINGS = {
  is: (text, value) => text === value,
  isNot: (text, value) => text !== value,
  contains: (text, value) => text.includes(value),
  startsWith: (text, value) => text.startsWith(value),
  endsWith: (text, value) => text.endsWith(value),
};

test('a value means just its own characters, under every comparison', () => {
  const texts = fc.string({ unit: fc.constantFrom(..."a%_^'\\;-"), maxLength: 4 });
  const holds = fc.property(
    texts,
    texts,
    fc.constantFrom(...Object.keys(MEANINGS)),
    (text, value, operator) => {
      const sql = buildSql({
        table: 'users',
        columns: [],
        conditions: [{ column: 'shell', operator, value }],
      });
      const found = database.exec(`WITH users(shell) AS (VALUES (?)) ${sql}`, [text]);
      expect(found.length > 0).toBe(MEANINGS[operator](text, value));
    },
  );
  fc.assert(holds, { seed: 9, numRuns: 1000 });
});
