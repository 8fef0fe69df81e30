import { expect, test } from 'vitest';
import { devicesCalled } from './names';

const DEVICES = [
  { id: 1, name: 'CORP\\PC-1' },
  { id: 2, name: 'LAB\\PC-1' },
  { id: 3, name: 'CORP\\PC-10' },
  { id: 4, name: 'web.corp.example' },
  { id: 5, name: 'web.corp.example', status: 'DEREGISTERED' },
];

test.each([
  ['corp\\pc-1', [1]],
  ['PC-1', [1, 2]],
  ['pc-10.corp.example', [3]],
  ['WEB', [4]],
  ['PC', []],
])('%s means %j', (name, ids) => {
  expect(devicesCalled(name, DEVICES).map(({ id }) => id)).toEqual(ids);
});
