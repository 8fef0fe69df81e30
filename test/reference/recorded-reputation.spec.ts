import { expect } from '../support/fixtures';
import { ORG, read, test } from './replay';

test('the vendor’s list of overrides draws, and its answer to an addition is taken', async ({
  view,
  vendor,
  visit,
}) => {
  const { results } = read('reputation/search.json');
  await visit(`/settings/reputation?orgKey=${ORG}`);
  await expect(view.rows).toHaveCount(results.length);
  for (const [index, { filename, signed_by, path }] of results.entries()) {
    await expect(view.rows.nth(index)).toContainText(filename ?? signed_by ?? path);
  }
  await view.button('Add…').click();
  await view.dialog.getByLabel('Type').selectOption('Certificate');
  await view.dialog.getByLabel('Signed by').fill('Lamna Ltd');
  await view.button('Add').click();
  await view.toast('It is on the list.').waitFor();
  expect(vendor.served).toContain('reputation/created.json');
});
