import { expect, test, vi } from 'vitest';
import { MAX_SEARCH_DEPTH } from '../api/search';
import { readPages, readWhole } from './pages';

const searchOf = (total, largestPage = Infinity) =>
  vi.fn(async (skipped, rows) => ({
    total,
    rows: Array.from({ length: Math.min(rows, largestPage, total - skipped) }, (_, at) => skipped + at),
  }));

test('every row is read once, also where pages come shorter than they were asked for', async () => {
  for (const total of [0, 1, 2000, 2001, MAX_SEARCH_DEPTH]) {
    expect(await readWhole(searchOf(total, 700))).toEqual([...Array(total).keys()]);
  }
});

test('a search that is too long is cut at its reach, or given up after one page', async () => {
  const { rows, total } = await readPages(searchOf(MAX_SEARCH_DEPTH + 1, 1500));
  expect([rows.length, total]).toEqual([MAX_SEARCH_DEPTH, MAX_SEARCH_DEPTH + 1]);
  const search = searchOf(MAX_SEARCH_DEPTH + 1);
  expect(await readWhole(search)).toBeUndefined();
  expect(search).toHaveBeenCalledTimes(1);
});

test('rows that end before their count are not taken for the whole', async () => {
  expect(await readWhole(async (skipped) => ({ total: 5, rows: skipped ? [] : [1, 2] }))).toBeUndefined();
});

test('an answer without a count is the last page', async () => {
  expect((await readPages(async () => ({ rows: [1] }))).rows).toEqual([1]);
});
