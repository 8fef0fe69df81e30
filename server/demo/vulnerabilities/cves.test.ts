import { expect, test } from 'vitest';
import { CVES } from './cves';
import { PRODUCTS } from './products';

/** The base score, by the formula of CVSS 3.1. */
function scoreOf(vector) {
  const { AV, AC, PR, UI, S, C, I, A } = Object.fromEntries(vector.split('/').map((part) => part.split(':')));
  const isChanged = S === 'C';
  const harm = 1 - [C, I, A].reduce((rest, level) => rest * (1 - { H: 0.56, L: 0.22, N: 0 }[level]), 1);
  const impact = isChanged ? 7.52 * (harm - 0.029) - 3.25 * (harm - 0.02) ** 15 : 6.42 * harm;
  const rights = { N: 0.85, L: isChanged ? 0.68 : 0.62, H: isChanged ? 0.5 : 0.27 }[PR];
  const reach = { N: 0.85, A: 0.62, L: 0.55 }[AV] * { L: 0.77, H: 0.44 }[AC] * { N: 0.85, R: 0.62 }[UI];
  return Math.ceil(Math.min((isChanged ? 1.08 : 1) * (impact + 8.22 * reach * rights), 10) * 10) / 10;
}

test('each CVE’s score follows from its vector', () => {
  expect([...CVES.values()].filter(({ score, vector }) => score !== scoreOf(vector))).toEqual([]);
});

test('the products name every CVE, and no other', () => {
  const named = PRODUCTS.flatMap(({ fixes }) => fixes.map(([id]) => id));
  expect(new Set(named)).toEqual(new Set(CVES.keys()));
});
