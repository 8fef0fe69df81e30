import { expect, test } from 'vitest';
import { problemOfIndicator, queryForIndicator } from './indicator';

test.each([
  [' 203.0.113.9 ', 'netconn_ipv4:203.0.113.9'],
  ['2001:db8::1', 'netconn_ipv6:2001\\:db8\\:\\:1'],
  ['bad-host[.]example', 'netconn_domain:bad\\-host.example'],
  ['dropper.exe', 'process_name:dropper.exe'],
  ['parent_name:winword.exe', 'parent_name:winword.exe'],
  ['AB'.repeat(16), expect.stringContaining(`process_hash:${'ab'.repeat(16)} OR`)],
])('%s is searched for in its own field', (typed, query) => {
  expect([queryForIndicator(typed), problemOfIndicator(typed)]).toEqual([query, undefined]);
});

test.each(['', '*:*', 'two words', 'procss_name:a', '999.1.1.1', 'ab'.repeat(31)])(
  '"%s" is refused',
  (typed) => {
    expect(problemOfIndicator(typed)).toBeTypeOf('string');
  },
);
