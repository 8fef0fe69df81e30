import { afterAll, beforeAll, expect, test } from 'vitest';
import { alertGroupHistogram } from '../../shared/api/alert-trends';
import * as api from '../../shared/api/dashboard';
import { getSession } from '../../shared/api/session';
import { demoSession, embedToken, sessionOf, VIEWER } from '../support/accounts';
import { DEMO_ORG, Merlon } from '../support/merlon';
import { alert } from '../support/records';

let merlon, operator;

const tile = { i: 'alert-counts', x: 0, y: 0, w: 4, h: 7 };
const filters = { query: '', criteria: {}, time_range: { range: '-1d' }, grouped: false };
const layout = (name, members = {}) => ({
  name,
  active: false,
  layout: { dashboardVersion: 1, filters, items: [tile], ...members },
});

async function person(as) {
  return { as, params: { loginId: (await merlon.call(getSession, { as })).loginId } };
}

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  operator = await person(await sessionOf(merlon, merlon.admin.email, merlon.admin.password));
});
afterAll(() => merlon.remove());

test('layouts keep only each item’s place, and belong to one person or one visitor', async () => {
  const items = [{ ...tile, moved: false, static: false }];
  await merlon.call(api.saveLayouts, { ...operator, body: { layouts: [layout(' Mine ', { items })] } });
  expect(await merlon.call(api.getLayouts, operator)).toEqual({ layouts: [layout('Mine')] });
  const viewer = await person(await demoSession(merlon, VIEWER));
  expect(await merlon.call(api.getLayouts, viewer)).toEqual({ layouts: [] });

  const key = { 'X-Auth-Token': merlon.apiToken };
  const visitor = async (user, org) => ({
    org,
    as: await embedToken(merlon, key, { org, user, widgets: ['dashboard'] }),
  });
  await merlon.call(api.saveVisitorLayouts, {
    ...(await visitor('one', DEMO_ORG)),
    body: { layouts: [layout('Portal')] },
  });
  const counts = [];
  for (const who of [
    ['one', DEMO_ORG],
    ['two', DEMO_ORG],
    ['one', 'DEMOSHOP'],
  ]) {
    counts.push((await merlon.call(api.getVisitorLayouts, await visitor(...who))).layouts.length);
  }
  expect(counts).toEqual([1, 0, 0]);
});

test.each([
  ['Two layouts have one name', [layout('A'), layout('a')]],
  ['It cannot be empty', [layout(' ')]],
  ['Only one layout can be active', ['A', 'B'].map((name) => ({ ...layout(name), active: true }))],
  ['You can keep 20 layouts', Array.from({ length: 21 }, (_, index) => layout(`L${index}`))],
  ['It reaches past column 12', [layout('A', { items: [{ ...tile, x: 9 }] })]],
  ['only once', [layout('A', { items: [tile, tile] })]],
  ['a relative range', [layout('A', { filters: { ...filters, time_range: { range: 'lately' } } })]],
  ['There is no such filter', [layout('A', { filters: { ...filters, criteria: { colour: ['red'] } } })]],
])('“%s” refuses the save, and what was stored stays', async (words, layouts) => {
  const before = await merlon.call(api.getLayouts, operator);
  const { status, json } = await merlon.request(api.saveLayouts, { ...operator, body: { layouts } });
  expect([status, json.message]).toEqual([400, expect.stringContaining(words)]);
  expect(await merlon.call(api.getLayouts, operator)).toEqual(before);
});

test('an export has its times in the chosen zone, and no formula', async () => {
  const figures = [{ tile: 'A, b', item: '=1+1', value: 3, start_time: '2026-03-01T18:30:00.000Z' }];
  const file = await merlon.call(api.exportTiles, {
    org: DEMO_ORG,
    query: { time_zone: 'Asia/Kolkata' },
    body: { figures },
  });
  expect(file.split('\r\n')[1]).toBe('"A, b",\'=1+1,,3,2026-03-02 00:00:00 +05:30,,,');
});

test('a grouped histogram counts a threat once in each bucket where it has alerts', async () => {
  const at = (threat_id, time) => alert({ threat_id, backend_timestamp: `2026-03-0${time}:00:00Z` });
  const org = await merlon.tenantWith([at('a', '1T01'), at('a', '1T02'), at('b', '1T03'), at('a', '2T01')]);
  const { results } = await merlon.call(alertGroupHistogram, { org, body: { bucket_size: '+1DAY' } });
  expect(results.map(({ total }) => total)).toEqual([2, 1]);
});
