import { exported } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { queryScreenOf } from '../support/live-query';
import { expect, expectWholesome, INDEX, ORG, read, test } from './replay';

const sample = (name) => read(`live-query/${name}.json`);

for (const fold of ['toUpperCase', 'toLowerCase']) {
  test(`the vendor’s runs, answers and schedules work with statuses ${fold}`, async ({
    page,
    vendor,
    visit,
    expectErrors,
  }) => {
    expectErrors(/404.*(device_summaries\/_facet|policies|templates\/\w+)/);
    const served = new Set();
    let results = 'results';
    vendor.faultyPaths = /^\/livequery/;
    vendor.fault = ({ method, url }, response) => {
      const entry = INDEX.find(
        ({ path = '', ...call }) =>
          call.method === method && new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`).test(url),
      );
      // Reading one schedule was not recorded. It answers as making one does.
      const recorded =
        method === 'GET' && url.includes('/templates/')
          ? 'template-created'
          : entry?.file.replace(/^.*\/|\.json$/g, '');
      if (!recorded) return response.writeHead(404).end();
      const name = recorded.startsWith('results') && url.endsWith('_search') ? results : recorded;
      served.add(name);
      const text = JSON.stringify(sample(name), (key, value) => (key === 'status' ? value[fold]() : value));
      sendJson(response, JSON.parse(text));
    };
    const view = queryScreenOf(page);

    await visit(`/livequery/history?orgKey=${ORG}`);
    await expect(view.rows).toContainText(sample('runs-search').results.map(({ id, name }) => name ?? id));
    await expect(view.rows.first()).toContainText(/Active.*39 of 50/);
    await expectWholesome(page);

    await view.go('New query');
    await view.write('Kernels', 'SELECT * FROM kernel_info;');
    await view.button('Run query').click();
    await expect(view.summary).toContainText('Complete');
    await expect(view.rows).toContainText(sample('results').results.map(({ fields }) => fields.version));
    await expect(view.rows.first()).not.toContainText(/matched/i);
    await expect(view.facet('version')).toContainText(sample('results-facet').terms[0].values[0].name);
    expect((await exported(page)).map(({ path }) => path)).toEqual(
      sample('results').results.map(({ fields }) => fields.path),
    );
    await expectWholesome(page);

    await view.scope('Devices').click();
    await expect(view.rows).toContainText(['In progress', 'No match']);
    await view.rows.nth(1).click();
    await expect(view.section('Cost on the device')).toContainText('297 ms');
    await expectWholesome(page);

    results = 'results-2';
    await page.goto(new URL(`/livequery/runs/run_id?orgKey=${ORG}`, page.url()).href);
    await expect(view.row('deviceName0')).toContainText('No match');
    await expectWholesome(page);

    await view.button('Copy').click();
    await page.getByLabel('Runs', { exact: true }).selectOption('On a schedule');
    await view.button('Schedule query').click();
    await expect(view.rows).toContainText([/Active.*Every day at 13:30, America\/New_York/]);
    await view.rows.click();
    await view.button('Stop…').click();
    await view.button('Stop schedule').click();
    await view.toast(/was stopped/).waitFor();
    const { schedule } = JSON.parse(vendor.requests.findLast(({ method }) => method === 'PUT').body);
    const { rrule, timezone, status } = sample('template-stopped').schedule;
    expect(schedule).toEqual({ rrule, timezone, status });
    expect(served.size).toBe(10);
  });
}
