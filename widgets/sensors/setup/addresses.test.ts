import { expect, test } from 'vitest';
import { addressesIn } from './addresses';

test.each([
  ['a@x.example, B@x.example\nA@x.example', ['a@x.example', 'b@x.example']],
  ['Help Desk <a@x.example>; "Desk, Front" <b@x.example>', ['a@x.example', 'b@x.example']],
  ['a@x.example <b@x.example>', ['a@x.example', 'b@x.example']],
  ['desk\nFront <b@x.example>', ['desk', 'b@x.example']],
])('%j holds %j', (text, addresses) => expect(addressesIn(text)).toEqual(addresses));
