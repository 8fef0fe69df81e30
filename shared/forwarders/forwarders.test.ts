import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BASIC_FIELDS, choicesOf, conditionsOf, queryOf } from './basic';
import { addressOf, unsoundMembers, withOwnStorage } from './destinations';
import { without } from './filters';
import { constraintsFor, versionMeeting } from './versions';

const include = (query, more) => ({ name: 'One', action: 'INCLUDE', enabled: true, query, ...more });

test('a legacy list becomes one include filter, and comes back the same', () => {
  const condition = fc.constantFrom(...BASIC_FIELDS).chain((field) =>
    fc.record({
      field: fc.constant(field),
      isNegated: fc.boolean(),
      values: fc.subarray(choicesOf(field), { minLength: field === 'alert_id' ? 0 : 1 }),
    }),
  );
  fc.assert(
    fc.property(fc.array(condition, { maxLength: 6 }), (conditions) => {
      expect(conditionsOf([include(queryOf(conditions))])).toEqual(conditions);
    }),
    { seed: 11 },
  );
  expect(conditionsOf([include('event_origin:(EDR OR NGAV) -alert_id:*')])).toEqual([
    { field: 'event_origin', isNegated: false, values: ['EDR', 'NGAV'] },
    { field: 'alert_id', isNegated: true, values: [] },
  ]);
});

test.each([
  [[include('process_path:*cmd.exe')]],
  [[include('type:endpoint.event.netconn OR event_origin:EDR')]],
  [[include('type:endpoint.event.net*')]],
  [[include('alert_id:abc')]],
  [[include('event_origin:(EDR')]],
  [[include('event_origin:EDR', { action: 'EXCLUDE' })]],
  [[include('event_origin:EDR', { enabled: false })]],
  [[include('event_origin:EDR'), include('event_origin:NGAV')]],
])('%j has no legacy form', (filters) => {
  expect(conditionsOf(filters)).toBeUndefined();
});

test('a constraint picks the newest version that meets it', () => {
  const versions = ['1.10.0', '1.1.0', '1.1.10', '1.1.2', '2.0.0'];
  const picked = ['1.*.*', '1.1.*', '1.1.0', '1.1.1', '*', '1.*.0', undefined].map((one) =>
    versionMeeting(versions, one),
  );
  expect(picked).toEqual(['1.10.0', '1.1.10', '1.1.0', undefined, undefined, undefined, '1.1.0']);
  expect(constraintsFor(['1.0.0', '1.1.0'])).toEqual(['1.1.0', '1.1.*', '1.0.0', '1.0.*', '1.*.*']);
});

test('only the chosen destination’s members are sent, with all that we do not know', () => {
  const typed = {
    destination: 'gcs',
    gcs_bucket_name: ' my_logs ',
    gcs_prefix: '/a',
    s3_prefix: 'b',
    novel: 1,
  };
  const sent = withOwnStorage(typed);
  expect(sent).toEqual({ destination: 'gcs', gcs_bucket_name: 'my_logs', gcs_prefix: '/a', novel: 1 });
  expect(unsoundMembers(sent)).toEqual(['gcs_prefix']);
  expect(addressOf({ s3_bucket_name: 'old', s3_prefix: 'events' })).toBe('s3://old/events');
});

test('a filter that stands twice is matched once', () => {
  expect(without([include('a:b'), include('a:b')], [include(' a:b', { action: 'include' })])).toHaveLength(1);
});
