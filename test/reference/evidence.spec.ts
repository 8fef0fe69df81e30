/** The project's list of public calls is what the reference material supports, no more and no less. */
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { ALL_CALLS } from '../../shared/api/all-calls';
import { callId } from '../../shared/api/call';
import { INDEX } from './replay';

/** The spec lacks these, and no answer was recorded, but the vendor's SDK makes them. */
const IN_THE_SDK = [
  'GET /appservices/v6/orgs/{org}/liveresponse/sessions/{sessionId}/keepalive',
  'POST /appservices/v6/orgs/{org}/liveresponse/sessions/{sessionId}/files',
];

const linesOf = (file) => readFileSync(file, 'utf8').trim().split(/\r?\n/);
const shapeOf = (id) => id.replace(/\{\w+\}/g, '{}').replace(/\/$/, '');

test('a forwarded call is marked public just when there is public evidence for it', () => {
  const rows = linesOf('../shared/calls.tsv')
    .slice(1)
    .map((line) => line.split('\t'));
  const evidence = [
    // `use` names a public twin that is called in the row's place.
    ...rows.flatMap(([, method, path, mark, use]) => use || (mark === 'public' ? `${method} ${path}` : [])),
    ...INDEX.map(callId),
    ...IN_THE_SDK,
  ].map(shapeOf);
  const supported = ALL_CALLS.filter(({ home }) => home === 'tenant')
    .map(callId)
    .filter((id) => evidence.includes(shapeOf(id)));
  expect(linesOf('scripts/public-calls.txt').sort()).toEqual(supported.sort());
});
