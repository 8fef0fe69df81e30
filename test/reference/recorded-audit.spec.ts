import { expect, exported } from '../support/fixtures';
import { expectWholesome, ORG, read, test } from './replay';

test('the vendor’s audit log draws and exports', async ({ page, view, vendor, visit }) => {
  const { results } = read('audit-log/search.json');
  await visit(`/settings/auditlog?orgKey=${ORG}`);
  await view.scope('At the vendor').click();
  await expect(view.rows).toContainText(results.map(({ description }) => description));
  await view.rows.first().click({ position: { x: 60, y: 10 } });
  await expect(view.panel).toContainText(results[0].actor_ip);
  await expectWholesome(page);
  expect((await exported(page)).map(({ actor }) => actor)).toEqual(results.map(({ actor }) => actor));
  expect(vendor.served).toContain('audit-log/search.json');
});
