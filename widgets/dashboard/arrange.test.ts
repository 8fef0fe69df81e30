import fc from 'fast-check';
import { expect, test } from 'vitest';
import { added, moved, packed, removed, reordered, resized, stepped } from './arrange';

const ROWS = packed(Object.entries({ a: 4, b: 8, c: 4, d: 4, e: 4 }).map(([i, w]) => ({ i, w, h: 5 })));
const tile = (id) => ROWS.find(({ i }) => i === id);
const places = (items) => items.map(({ i, x, y }) => `${i}${x},${y}`).join(' ');

test.each([
  ['right passes a wider neighbour', stepped(ROWS, tile('a'), 1, 0), 'b0,0 a8,0 c0,5 d4,5 e8,5'],
  ['left at the edge does nothing', stepped(ROWS, tile('a'), -1, 0), places(ROWS)],
  ['down trades with the tile below', stepped(ROWS, tile('a'), 0, 1), 'c0,0 b4,0 a0,5 d4,5 e8,5'],
  ['up goes above a wider tile', stepped(ROWS, tile('e'), 0, -1), 'a0,0 e8,0 c0,5 b4,5 d4,10'],
  ['a drop on its like trades places', moved(ROWS, tile('a'), 7, 6), 'e0,0 b4,0 c0,5 d4,5 a8,5'],
  ['widening pushes the neighbour down', resized(ROWS, tile('e'), 5, 5), 'a0,0 b4,0 c0,5 e7,5 d4,10'],
  ['later changes the reading order', reordered(ROWS, tile('c'), 1), 'a0,0 b4,0 d0,5 c4,5 e8,5'],
  [
    'a new tile fills a gap',
    added(removed(ROWS, tile('d')), { i: 'f', w: 4, h: 5 }),
    'a0,0 b4,0 c0,5 f4,5 e8,5',
  ],
])('%s', (_, items, expected) => {
  expect(places(items)).toBe(expected);
});

test('no run of changes loses a tile, overlaps two or leaves the grid', () => {
  const number = fc.integer({ min: -3, max: 20 });
  const changes = [
    moved,
    resized,
    (items, one, by) => stepped(items, one, Math.sign(by) || 1, 0),
    (items, one, by) => stepped(items, one, 0, Math.sign(by) || 1),
    (items, one, by) => reordered(items, one, Math.sign(by)),
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...changes), fc.nat(4), number, number)), (run) => {
      const items = run.reduce((before, [change, at, a, b]) => change(before, before[at], a, b), ROWS);
      expect(items.map(({ i }) => i).sort()).toEqual([...'abcde']);
      const cells = items.flatMap(({ x, y, w, h }) =>
        Array.from({ length: w * h }, (_, at) => [x + (at % w), y + Math.floor(at / w)]),
      );
      expect(new Set(cells.map(String)).size).toBe(cells.length);
      expect(cells.every(([x, y]) => x >= 0 && x < 12 && y >= 0 && Number.isInteger(y))).toBe(true);
    }),
    { seed: 5, numRuns: 300 },
  );
});
