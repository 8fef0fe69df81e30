import { expect, test } from 'vitest';
import { filterFieldsOf } from '../../../shared/forwarders/filters';
import { parseQuery } from '../../../shared/query/parse';
import { matchesRecord } from './match';

const FIELDS = filterFieldsOf('1.1.0');
const EVENT = {
  process_path: 'c:\\windows\\system32\\cmd.exe',
  process_cmdline: 'cmd.exe /c Whoami -all',
  process_hash: ['', 'abc123'],
  filemod_hash: ['', ''],
  remote_ip: '10.2.3.4',
  remote_port: 443,
  netconn_inbound: false,
};

test.each([
  ['process_path:cmd.exe', false],
  ['process_path:*\\\\CMD.exe', true],
  ['process_path:*s*s*32?cmd.*', true],
  ['process_path:*cmd.ex', false],
  ['process_cmdline:whoami', true],
  ['process_hash:abc123', true],
  ['filemod_hash:* OR alert_id:*', false],
  ['remote_ip:10.0.0.0/8 AND NOT remote_ip:10.3.0.0/16', true],
  ['remote_port:[80 TO 443]', true],
  ['remote_port:[80 TO 443}', false],
  ['remote_port:44', false],
  ['netconn_inbound:false', true],
])('%s is %s', (text, expected) => {
  const { query, problems } = parseQuery(text, FIELDS);
  expect(problems).toEqual([]);
  expect(matchesRecord(query, FIELDS, EVENT)).toBe(expected);
});
