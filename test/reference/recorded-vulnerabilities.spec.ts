import { sendJson } from '../support/listen';
import { expect, expectWholesome, ORG, read, test } from './replay';

const openRow = (row) => row.getByRole('img').first().click();
const sample = (name) => read(`vulnerabilities/${name}.json`);

test('the vendor’s summary, vulnerabilities and assets draw, and its answers to a reassessment and an export are taken', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  const { ALL, CRITICAL } = sample('summary').severity_summary;
  const [{ vuln_info: cve, product_info }] = sample('search').results;
  await visit(`/vulnerabilities?orgKey=${ORG}`);
  await expect(view.button(`Active: ${ALL.vuln_count.toLocaleString('en')}`)).toBeVisible();
  await expect(view.button(`Critical on Linux: ${CRITICAL.asset_summary.LINUX.os_vuln_count}`)).toBeVisible();
  await openRow(view.row(cve.cve_id));
  await expect(view.panel).toContainText(cve.fixed_by);
  await expect(view.section('Scores')).toContainText(cve.cvss_v3_vector);
  await expect(view.section('Affected devices')).toContainText(sample('affected').results[0].name);
  await expectWholesome(page);

  vendor.prefer.push('vulnerabilities/search-same-cve.json');
  await view.scope('By product').click();
  await expect(view.rows).toContainText([product_info.product, product_info.product]);

  vendor.prefer.push('vulnerabilities/search-dismissed.json');
  await view.scope('By CVE').click();
  await page.getByLabel('Active or dismissed').selectOption('Dismissed');
  await openRow(view.row(cve.cve_id));
  await expect(view.section('Dismissal')).toContainText(/False positive.*anonymous/);
  await expectWholesome(page);

  await page.getByLabel('Active or dismissed').selectOption('Active');
  await view.scope('By asset').click();
  await expect(view.rows).toContainText(sample('assets').results.map(({ name }) => name));
  await openRow(view.rows.first());
  await expect(view.section('Vulnerabilities')).toContainText(
    `${sample('device-summary').severity_counts.low} low`,
  );
  await expect(view.section('Vulnerabilities').getByRole('link')).toHaveCount(
    sample('device-search').num_found,
  );
  await view.button('Reassess').click();
  await view.toast(/is being assessed again/).waitFor();
  await expectWholesome(page);

  // The answer that starts an export was not recorded, but its job was.
  vendor.prefer.push('jobs/vulnerability-export.json');
  vendor.faultyPaths = /\/export\?.*async=true/;
  vendor.fault = (_, response) => sendJson(response, { jobId: read('jobs/vulnerability-export.json').id });
  await view.button('Export').click();
  await Promise.all([page.waitForEvent('download'), view.button('Export CSV').click()]);
  expect([...vendor.served].filter((file) => file.includes('vulnerabilit'))).toHaveLength(10);
});

test('the dashboard draws from the vendor’s answers, and only what has no sample says so', async ({
  page,
  view,
  vendor,
  visit,
  expectErrors,
}) => {
  expectErrors(/404.*tins/);
  await visit(`/dashboard?orgKey=${ORG}`);
  const critical = sample('summary').severity_summary.CRITICAL.vuln_count;
  await expect(view.link(`Critical: ${critical}`)).toBeVisible();
  await expect(view.link(`Devices: ${read('devices/search.json').num_found}`)).toBeVisible();
  await expect(view.region('Workloads').getByRole('link')).toHaveCount(10);
  await expectWholesome(page);
  const failed = page.locator('[part=card]').filter({ has: page.getByRole('alert') });
  await expect(failed.getByRole('heading')).toHaveText([
    'Alert trend',
    'Top alerted applications',
    'Top alerted devices',
    'Threat notices',
  ]);
  expect(vendor.served).toContain('alerts/facet.json');
});
