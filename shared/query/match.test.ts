import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clause } from './escape';
import { catalogue } from './fields';
import { matchesQuery } from './match';
import { parseQuery } from './parse';

const FIELDS = catalogue({ text: 'name role phone' });
const matches = (text, record) => matchesQuery(parseQuery(text, FIELDS).query, record);

test.each([
  ['', true],
  ['DESK@', true],
  ['role:auditor', true],
  ['name:auditor', false],
  ['help*example -role:viewer', false],
  ['nobody OR role:/^view/', true],
  ['phone:*', false],
  ['help.desk', false],
])('"%s" gives %s', (text, isMatch) => {
  expect(matches(text, { name: 'help-desk@lab.example', role: ['Viewer', 'Auditor'], phone: null })).toBe(
    isMatch,
  );
});

test('any value finds the record that it came from', () => {
  const check = (name) => matches(clause('name', name), { name });
  fc.assert(fc.property(fc.string({ minLength: 1 }), check), { seed: 6 });
});
