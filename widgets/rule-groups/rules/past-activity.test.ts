import { expect, test } from 'vitest';
import { parseQuery } from '../../../shared/query/parse';
import { PROCESS_FIELDS } from '../../../shared/query/telemetry-fields';
import { pastActivityOf } from './past-activity';

const ruleOn = (type, name, values) => ({
  os: 'WINDOWS',
  criteria: [{ type, attributes: [{ name, values }] }],
});

test.each([
  ['**\\powershell.exe', 'powershell.exe'],
  ['C:\\Program Files\\**\\a.exe', 'C\\:\\\\Program\\ Files\\\\*\\\\a.exe'],
  ['*shell.exe', '*shell.exe'],
  ['/opt/build/**', '\\/opt\\/build\\/*'],
  ['a) OR (b', 'a\\)\\ OR\\ \\(b'],
])('the path %s is searched as %s', (path, term) => {
  const query = pastActivityOf(ruleOn('initiator_process', 'process_name', [path]));
  expect(query).toBe(`device_os:WINDOWS AND process_name:${term}`);
  expect(parseQuery(query, PROCESS_FIELDS).problems).toEqual([]);
});

test('a rule that telemetry cannot answer has no search, and not a wider one', () => {
  expect(pastActivityOf(ruleOn('parent_process', 'process_publisher', ['Acme']))).toBeUndefined();
});

test.each([
  ['process_publisher', 'Acme*', 'Acme*'],
  ['process_cmdline', '*backup*', 'backup'],
])('%s of %s is searched as %s', (field, value, term) => {
  expect(pastActivityOf(ruleOn('initiator_process', field, [value]))).toBe(
    `device_os:WINDOWS AND ${field}:${term}`,
  );
});
