/** Search jobs on a vendor that is slow, refuses its unpublished calls, or fails. */
import { expect, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { FAULTS } from '../support/vendor';

const RESULTS = /processes\/search_jobs\/.*\/results/;
const ROW = { process_guid: 'early', process_name: '/bin/early', device_timestamp: '2026-01-01T00:00:00Z' };

function progressing(vendor, answer) {
  Object.assign(vendor, { fault: (_, response) => sendJson(response, answer), faultyPaths: RESULTS });
}

test('searching works on public calls alone, and what is refused says so', async ({
  page,
  view,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*(unified|event_export|group_results)/, /400.*auth_events/);
  const { org, vendor } = await link();
  await visit(`/investigate?orgKey=${org}`);
  await view.rows.first().waitFor();
  await view.search('netconn_domain:bad.example');
  await expect(view.rows).toHaveText([/powershell\.exe/]);
  await expect(view.facet('Parent')).toContainText('winword.exe');
  await view.open('powershell.exe');
  await expect(view.section('File')).toContainText('Microsoft Windows');
  const started = vendor.requests.filter(({ url }) => url.endsWith('search_jobs'));
  expect(JSON.parse(started[0].body).query).toBe('*:*');

  await view.scope('All events').click();
  await expect(page.getByRole('alert').first()).toContainText('The vendor refused this call');
  await view.scope('Auth events').click();
  await expect(page.getByRole('alert').filter({ hasText: 'The search failed' })).toContainText(
    'netconn_domain',
  );
  await view.search('auth_username:bob');
  await expect(view.rows).toHaveCount(2);
});

test('a slow job shows what it has, is flagged as long, gives up, and can be tried again', async ({
  page,
  view,
  link,
  visit,
}) => {
  const { org, vendor } = await link();
  progressing(vendor, { contacted: 0, completed: 0, results: [], num_found: 0 });
  await page.clock.install();
  await visit(`/investigate?orgKey=${org}`);
  await expect(page.getByText('Waiting for the search to start')).toBeVisible();
  await expect(page.getByText('No processes match')).toHaveCount(0);

  progressing(vendor, { contacted: 10, completed: 4, results: [ROW], num_found: 1 });
  async function hurryUntil(text) {
    await expect(async () => {
      await page.clock.fastForward(5000);
      expect(await page.getByText(text).count()).toBe(1);
    }).toPass({ intervals: [50], timeout: 45_000 });
  }
  await hurryUntil('This search is running long');
  await expect(page.getByText('4 of 10 parts searched')).toBeVisible();
  await expect(view.rows).toHaveText([/early/]);
  await hurryUntil('The results cannot be shown in full');
  await expect(view.rows).toHaveText([/early/]);
  expect(vendor.requests.filter(({ url }) => RESULTS.test(url))).toHaveLength(31);

  vendor.fault = undefined;
  await page.getByRole('alert').getByRole('button', { name: 'Retry' }).click();
  await expect(view.rows).toHaveCount(9);
});

test('a newer search cancels the job before it', async ({ view, link, visit }) => {
  const { org, vendor } = await link();
  const cancelled = [];
  const slow = { contacted: 2, completed: 1, results: [ROW], num_found: 1 };
  vendor.faultyPaths = /processes\/search_jobs\/./;
  vendor.fault = ({ method, url }, response) =>
    method === 'DELETE' ? response.writeHead(204).end(void cancelled.push(url)) : sendJson(response, slow);
  await visit(`/investigate?orgKey=${org}`);
  await expect(view.rows).toHaveText([/early/]);
  const [, jobId] = /search_jobs\/(.+)\/results/.exec(
    vendor.requests.find(({ url }) => RESULTS.test(url)).url,
  );
  await view.scope('Auth events').click();
  await expect(view.rows).toHaveCount(3);
  await expect.poll(() => cancelled).toEqual([expect.stringContaining(jobId)]);
});

test('a process with no command line, whose details answer 404, draws and offers a retry', async ({
  view,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/404.*detail_jobs/);
  const { org, vendor } = await link();
  await visit(`/investigate?orgKey=${org}&s[c][query_string]=process_name:explorer.exe`);
  await expect(view.rows).toHaveText([/explorer\.exe/]);
  Object.assign(vendor, {
    faultyPaths: /detail_jobs|processes\/search_jobs\/.*\/results/,
    fault: ({ url }, response) =>
      url.includes('detail')
        ? response.writeHead(404).end()
        : sendJson(response, { contacted: 1, completed: 1, results: [ROW], num_found: 1 }),
  });
  await view.search('process_name:early');
  await view.open('early');
  await expect(view.panel.getByRole('alert')).toContainText('Details are unavailable');
  await expect(view.section('File')).toContainText('/bin/early');
  vendor.fault = undefined;
  await view.panel.getByRole('button', { name: 'Retry' }).click();
  await expect(view.panel).toContainText('The search found no further details');
});

test('a failed search is a named error, never a zero', async ({ page, view, link, visit, expectErrors }) => {
  expectErrors(/502.*search_jobs/);
  const { org, vendor } = await link();
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: RESULTS });
  await visit(`/investigate?orgKey=${org}`);
  await expect(page.getByRole('alert')).toContainText('The vendor failed with HTTP 500');
  await expect(page.getByText(/\b0 processes|No processes/)).toHaveCount(0);
  vendor.fault = undefined;
  await view.button('Retry').click();
  await expect(view.rows).toHaveCount(9);
});
