import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GROUP_ATTRIBUTES, TEXT_MATCHERS } from './attributes';
import { MAX_RULE_SETS, MAX_RULES_IN_SET, readCriteria, writeCriteria } from './criteria';

const match = fc.constantFrom('all', 'any');
const rule = fc.record({
  attribute: fc.constantFrom(...GROUP_ATTRIBUTES.map(({ name }) => name)),
  matcher: fc.constantFrom(...TEXT_MATCHERS),
  value: fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('a" OR name:*', 'c:\\', 'os.equals: x', ')'),
  ),
});
const set = fc.record({ match, rules: fc.array(rule, { minLength: 2, maxLength: MAX_RULES_IN_SET }) });

test('sets of rules come back from their query as they were, whatever their values hold', () => {
  const criteria = fc.record({ match, sets: fc.array(set, { minLength: 2, maxLength: MAX_RULE_SETS }) });
  fc.assert(
    fc.property(criteria, (given) => void expect(readCriteria(writeCriteria(given))).toEqual(given)),
    { seed: 8, numRuns: 200 },
  );
});

test('any text is read or declined, and never throws', () => {
  const piece = fc.constantFrom('os.equals:', ' ', '"', '(', ')', 'AND', 'NOT', 'a', '\\', '*', '+');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => void readCriteria(pieces.join(''))),
    { seed: 8, numRuns: 500 },
  );
});

test.each(['os.equals: "MAC"', 'os.equals:MAC', ' ( os.equals:  MAC ) '])('%s is one rule', (text) => {
  expect(readCriteria(text).sets).toEqual([
    { match: 'all', rules: [{ attribute: 'os', matcher: 'equals', value: 'MAC' }] },
  ]);
});

test.each(['os_version:Windows', 'name.equals:fin*', 'NOT (a1.equals:x OR a1.equals:y)', 'os.equals: "open'])(
  '%s is left as text',
  (text) => expect(readCriteria(text)).toBeUndefined(),
);
