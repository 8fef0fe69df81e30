import * as api from '../../shared/api/watchlists';
import { hitsQuery } from '../../shared/watchlists/hits';
import { sendJson } from '../support/listen';
import { searchesOf } from '../support/search';
import { queryIoc, watch } from '../support/watchlists';
import { expect, expectWholesome, ORG, read, test } from './replay';

test('the recorded watchlists, feeds and reports draw', async ({
  page,
  visit,
  view,
  vendor,
  expectErrors,
}) => {
  expectErrors(/404.*\/reports\//);
  const [report] = read('watchlists/feed-reports.json').results;
  const followed = read('watchlists/list.json').results.map(api.feedIdOf);
  const feed = read('watchlists/feeds.json').results.find(({ id }) => !followed.includes(id));
  // The vendor publishes no sample of one report, so its feed's stands in.
  Object.assign(vendor, {
    faultyPaths: new RegExp(`${report.id}$`),
    fault: (_, response) => sendJson(response, report),
  });
  await visit(`/enforce/watchlists?orgKey=${ORG}`);
  await expect(page.getByText(`${read('watchlists/list.json').results.length} watchlists`)).toBeVisible();
  await view.search('example');
  await view.row('example >8').click();
  await expect(view.panel.getByRole('switch', { name: 'Raise an alert' })).toBeChecked();
  await expectWholesome(page);
  await view.scope('Feeds').click();
  await view.search(`"${feed.name}"`);
  await view.row(feed.name).click();
  await expect(view.section('Its first reports')).toContainText(report.title);
  await view.button('Subscribe…').click();
  await view.button('Subscribe').click();
  await expect(view.toast('Subscribed to')).toBeVisible();
  await view.button('See the reports').click();
  await view.row(report.title).click();
  await expect(view.button('Enable report')).toBeVisible();
  await expect(view.section('Indicators')).toContainText(
    new RegExp(`Equals · process_hash.*Disabled.*${report.iocs_v2[0].values[0]}`),
  );
  await expectWholesome(page);
});

test('schtasks.exe has 7 hits in sysmon.evtx however often it is run, and none while it is disabled', async ({
  merlon,
}) => {
  const org = 'WATCHED';
  const { stdout } = await merlon.run(['import', '--org', org, '../shared/samples/sysmon.evtx']);
  expect(stdout, 'the starter feed finds something at once').toMatch(
    /Watchlists: [1-9]\d* new hits, 0 new alerts/,
  );
  const { params, evaluate } = await watch(merlon, org, [queryIoc('process_name:schtasks.exe')]);
  const hits = async () =>
    (await searchesOf(merlon, org).rows('processes', { query: hitsQuery([params.watchlistId]) })).num_found;
  const ioc = { org, params: { ...params, iocId: 'query' } };
  await merlon.call(api.ignoreIoc, ioc);
  expect([await evaluate(), await hits()]).toMatchObject([{ hits: 0, alerts: 0 }, 0]);
  await merlon.call(api.heedIoc, ioc);
  expect([await evaluate(), await hits()]).toMatchObject([{ hits: 7, alerts: 7 }, 7]);
  expect([await evaluate(), await hits()]).toMatchObject([{ hits: 0, alerts: 0 }, 7]);
});
