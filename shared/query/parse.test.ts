import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALERT_FIELDS } from './alert-fields';
import { clause, narrow } from './escape';
import { parseQuery } from './parse';
import { applyFixes, describeProblem, MAX_QUERY_LENGTH } from './problems';
import { readTime } from './scalars';

const parse = (text) => parseQuery(text, ALERT_FIELDS);

function shape(query) {
  if (query.type === 'all') return '*';
  if (query.type === 'not') return `!${shape(query.child)}`;
  if (query.type === 'term')
    return `${query.field ? `${query.field}=` : ''}${query.value.text ?? `<${query.value.type}>`}`;
  return `(${query.children.map(shape).join(query.type === 'and' ? ' & ' : ' | ')})`;
}

describe('reading', () => {
  test.each([
    ['', '*'],
    ['*:*', '*'],
    ['a b', '(a & b)'],
    ['a AND b OR c', '((a & b) | c)'],
    ['a OR b c', '(a | (b & c))'],
    ['a && b || c', '((a & b) | c)'],
    ['-a NOT b AND NOT c !d +e', '(!a & !b & !c & !d & e)'],
    ['-(a OR b)', '!(a | b)'],
    ['-device_name:x', '!device_name=x'],
    ['device_name:(a OR -b)', '(device_name=a | !device_name=b)'],
    ['device_name:FIN-LT-042', 'device_name=FIN-LT-042'],
    ['reason:AND', 'reason=AND'],
    ['ANDROID NOTES', '(ANDROID & NOTES)'],
    ['reason:"a \\"b\\" (c)"', 'reason=a "b" (c)'],
    ['process_name:c\\:\\\\windows\\\\cmd.exe', 'process_name=c:\\windows\\cmd.exe'],
    ['process_name:/usr/bin/id', 'process_name=/usr/bin/id'],
    ['process_name:/a\\.exe/', 'process_name=<regex>'],
    ['process_name:po*', 'process_name=<wildcard>'],
    ['process_name:*', 'process_name=<present>'],
    ['severity:[7 TO *]', 'severity=<range>'],
    ['backend_timestamp:{NOW-1DAY TO 2026-03-02T14:00:00Z]', 'backend_timestamp=<range>'],
    ['device_internal_ip:10.0.0.0/8', 'device_internal_ip=10.0.0.0/8'],
    ['https://a.example/x fe80::1', '(https://a.example/x & fe80::1)'],
  ])('%s means %s', (text, meaning) => {
    const { query, problems } = parse(text);
    expect(problems).toEqual([]);
    expect(shape(query)).toBe(meaning);
  });

  test('date math counts from now and rounds down', () => {
    const now = Date.parse('2026-03-02T14:30:00Z');
    expect(readTime('NOW-1DAY/DAY+2HOURS', now)).toBe(Date.parse('2026-03-01T02:00:00Z'));
    expect(readTime('2026-03-02T00:00:00+05:30', now)).toBe(Date.parse('2026-03-01T18:30:00Z'));
  });
});

describe('mistakes', () => {
  test.each([
    ['a proces_name:x', 'UNDEFINED_FIELD', 'proces_name', 'a process_name:x'],
    ['device_name: x', 'FIELD_WITHOUT_VALUE', 'device_name:'],
    ['severity:high', 'INVALID_NUMBER', 'high'],
    ['severity:[1 TO x]', 'INVALID_NUMBER', '[1 TO x]'],
    ['backend_timestamp:[NOW-1FORTNIGHT TO *]', 'INVALID_DATE_MATH', '[NOW-1FORTNIGHT TO *]'],
    ['backend_timestamp:2026-02-30', 'INVALID_DATE_MATH', '2026-02-30'],
    ['device_internal_ip:10.0.0.300', 'INVALID_ADDRESS', '10.0.0.300'],
    ['mdr_alert:maybe', 'INVALID_BOOLEAN', 'maybe'],
    ['reason:/a(?=b)/', 'INVALID_REGEX', '/a(?=b)/'],
    ['severity:[1 5]', 'INVALID_RANGE', '[1 5]'],
    ['reason:[a TO b]', 'RANGE_NOT_ORDERED', '[a TO b]'],
    ['severity = 5', 'EQUALS_AFTER_FIELD', 'severity = ', 'severity:5'],
    ['type!=WATCHLIST', 'EQUALS_AFTER_FIELD', 'type!=', '-type:WATCHLIST'],
    ['a or b', 'LOWER_CASE_OPERATOR', 'or', 'a OR b'],
    ['process_name:p*', 'SHORT_WILDCARD', 'p*'],
    ['severity:1 AND', 'DANGLING_OPERATOR', 'AND', 'severity:1 '],
    ['OR a', 'DANGLING_OPERATOR', 'OR', ' a'],
    ['a (b', 'UNCLOSED_GROUP', '('],
    ['a) b', 'UNOPENED_GROUP', ')', 'a b'],
    ['a ()', 'EMPTY_GROUP', '()', 'a '],
    ['reason:"a b', 'UNCLOSED_QUOTE', '"a b', 'reason:"a b"'],
    ['reason:a\\', 'TRAILING_BACKSLASH', 'a\\', 'reason:a\\\\'],
  ])('%s has %s at %s', (text, code, wrong, fixed = text) => {
    const { problems } = parse(text);
    expect(problems.map((problem) => [problem.code, text.slice(problem.start, problem.end)])).toEqual([
      [code, wrong],
    ]);
    expect(applyFixes(text, problems)).toBe(fixed);
    expect(describeProblem(problems[0])).not.toMatch(/\{(text|field)\}/);
  });

  test('two mistakes are both found, and fixed together', () => {
    const text = 'process_name=cmd.exe and device_os:windows';
    const { problems } = parse(text);
    expect(problems.map(({ code }) => code)).toEqual(['EQUALS_AFTER_FIELD', 'LOWER_CASE_OPERATOR']);
    expect(applyFixes(text, problems)).toBe('process_name:cmd.exe AND device_os:windows');
  });

  test.each([
    ['TOO_LONG', 'a'.repeat(MAX_QUERY_LENGTH + 1)],
    ['TOO_DEEP', '('.repeat(10_000)],
    ['TOO_DEEP', `${'-'.repeat(10_000)}a`],
    ['TOO_DEEP', 'type:('.repeat(3000)],
    ['TOO_MANY_TERMS', 'a '.repeat(2000)],
  ])('a query past a limit gives just %s', (code, text) => {
    expect(parse(text).problems.map((problem) => problem.code)).toEqual([code]);
  });
});

describe('escaping', () => {
  test('writes what the vendor expects', () => {
    expect(clause('process_cmdline', '-nop')).toBe('process_cmdline:\\-nop');
    expect(clause('process_name', 'C:\\Program Files (x86)\\Acme\\up.exe')).toBe(
      'process_name:C\\:\\\\Program\\ Files\\ \\(x86\\)\\\\Acme\\\\up.exe',
    );
  });

  test('a condition added to alternatives applies to all of them', () => {
    expect(shape(parse(narrow('a OR b', 'c')).query)).toBe('((a | b) & c)');
  });
});

describe('for any input', () => {
  const parts = [
    'AND',
    'OR',
    'NOT',
    'and',
    'TO',
    'severity',
    'reason',
    'NOW',
    '1',
    'a',
    ...' \t\n:=()[]{}"\\/*?-+!&|.',
  ];
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...parts), maxLength: 30, size: 'max' }),
    fc.string({ unit: 'binary' }),
  );
  const options = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) };

  test('parsing never throws, and every problem lies inside the text', () => {
    fc.assert(
      fc.property(text, (input) =>
        parse(input).problems.every(({ start, end }) => start >= 0 && start < end && end <= input.length),
      ),
      options,
    );
  });

  test('an escaped value reads back as itself, with or without a field', () => {
    fc.assert(
      fc.property(text, fc.constantFrom('reason', undefined), (value, field) => {
        expect(parse(clause(field, value))).toEqual({
          query: { type: 'term', field, value: { type: 'literal', text: value } },
          problems: [],
        });
      }),
      options,
    );
  });
});
