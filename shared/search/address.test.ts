import { expect, test } from 'vitest';
import { consoleAddress, stateFromAddress } from './address';
import { readSearchState } from './state';

const DEFAULTS = {
  query: '',
  criteria: { workflow_status: ['OPEN'] },
  exclusions: {},
  time_range: { range: '-2w' },
  sort: { field: 'backend_timestamp', order: 'DESC' },
  fromRow: 1,
  maxRows: 50,
  grouped: false,
  open: undefined,
};

const read = (search) => readSearchState(stateFromAddress(search), DEFAULTS);

test('a view survives the trip through its address', () => {
  const state = {
    query: 'severity:[7 TO *] a&b=c #%+',
    criteria: { tags: ['x&y', 'z'] },
    exclusions: { device_policy: ['Lab'] },
    time_range: { start: '2026-03-01T18:30:00.000Z', end: '2026-03-02T18:30:00.000Z' },
    sort: { field: 'severity', order: 'ASC' },
    fromRow: 101,
    maxRows: 100,
    grouped: true,
    open: 'abc',
  };
  expect(read(new URL(consoleAddress({ page: 'alerts', state }, 'LAB'), 'http://a.example').search)).toEqual(
    state,
  );
});

test('the vendor’s link opens its alert at any age and status', () => {
  const state = read('?orgKey=K&s%5Bc%5D%5Bquery_string%5D=id%3Aab-12');
  expect(state).toMatchObject({
    query: 'id:ab-12',
    criteria: {},
    time_range: { range: 'all' },
    open: 'ab-12',
  });
  expect(state.criteria).toEqual({});
});

test('nonsense in an address falls back to the defaults, and lists stop at 100 values', () => {
  const many = Array.from({ length: 150 }, (_, index) => `s[c][tags][]=t${index}`).join('&');
  const state = read(`?s[fromRow]=-4&s[maxRows]=lots&s[range]=soon&${many}`);
  expect(state).toMatchObject({ fromRow: 1, maxRows: 50, time_range: { range: '-2w' } });
  expect(state.criteria.tags).toHaveLength(100);
});

test('the vendor’s flag for grouping is no filter, and its own names for a range are read', () => {
  const [start, end] = ['2026-03-01T18:30:00.000Z', '2026-03-02T18:30:00.000Z'];
  const state = read(`?s[c][group_results][0]=true&s[startTime]=${start}&s[endTime]=${end}`);
  expect([state.grouped, state.criteria, state.time_range]).toEqual([true, {}, { start, end }]);
  expect(read('?s[c][group_results][0]=false').grouped).toBe(false);
});

test('the vendor’s link to a live query has criteria in JSON, and Merlon’s own values stay as they are', () => {
  const search = '?s[c][status]=["matched","error"]&s[c][a]=[oops&s[c][b][0]=[1]&s[c][query_string]="a b"';
  const { criteria, query } = stateFromAddress(search, 'live-query-details');
  expect([criteria, query]).toEqual([{ status: ['matched', 'error'], a: ['[oops'], b: ['[1]'] }, '"a b"']);
});
