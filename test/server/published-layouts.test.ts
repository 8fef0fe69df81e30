import { afterAll, beforeAll, expect, test } from 'vitest';
import * as api from '../../shared/api/published-layouts';
import { MSSP_ORG } from '../support/brands';
import { layoutOf } from '../support/layouts';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert } from '../support/records';

const SHOP = 'DEMOSHOP';
let merlon;

const publish = (layout, customers, as) =>
  merlon.request(api.publishLayout, { org: MSSP_ORG, body: { layout, customers }, as });
const nameIn = async (org) => (await merlon.call(api.getPublishedLayout, { org })).layout?.name;

beforeAll(async () => void (merlon = await Merlon.start({ seeded: true })));
afterAll(() => merlon.remove());

test('a customer’s own publication beats the one for all, and both survive a restart', async () => {
  await publish(layoutOf('Shops', ['top-devices']), [SHOP]);
  await publish(layoutOf('Everyone', ['alert-counts']));
  await merlon.restart();
  const stranger = await merlon.tenantWith([alert()]);
  expect(await Promise.all([SHOP, DEMO_ORG, MSSP_ORG, stranger].map(nameIn))).toEqual([
    'Shops',
    'Everyone',
    undefined,
    undefined,
  ]);
  await merlon.call(api.withdrawLayout, { org: MSSP_ORG, query: { customer: SHOP } });
  expect(await nameIn(SHOP)).toBe('Everyone');
});

test('nothing that belongs to one tenant reaches another', async () => {
  const filters = {
    query: 'device_name:TILL-090',
    criteria: { device_policy: ['Locked-down tills'], minimum_severity: ['7'] },
  };
  await publish(layoutOf('Everyone', ['alert-counts', 'search:7'], filters));
  const as = await merlon.key(DEMO_ORG, 'admin');
  expect(await merlon.call(api.getPublishedLayout, { org: DEMO_ORG, as })).toEqual({
    layout: layoutOf('Everyone', ['alert-counts'], { criteria: { minimum_severity: ['7'] } }),
  });
  expect(await merlon.call(api.listPublications, { org: DEMO_ORG, as })).toEqual({ customers: [] });
  expect((await publish(layoutOf('Bare', ['search:7']))).json.message).toContain(
    'no tile that customers could see',
  );
});

test('a tenant that is no customer is refused just as one that does not exist, and nothing is published', async () => {
  const layout = layoutOf('Stray', ['alert-counts']);
  const answers = [
    await publish(layout, [SHOP, await merlon.tenantWith([alert()])]),
    await publish(layout, [SHOP, 'NOSUCH']),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 403]);
  expect(answers[0].text).toBe(answers[1].text);
  expect(await nameIn(SHOP)).not.toBe('Stray');
});
