import { expect, expectWholesome, ORG, read, test } from './replay';

const sample = (name) => read(`compliance/${name}.json`);
const openRow = (row) => row.click({ position: { x: 120, y: 10 } });

test('the vendor’s sets, rules, results and schedule draw', async ({
  page,
  view,
  vendor,
  visit,
  expectErrors,
}) => {
  expectErrors(/404.*bundles/);
  const [[set], [device]] = [sample('sets').results, sample('device-compliance').results];
  await visit(`/compliance?orgKey=${ORG}`);
  await expect(view.row(set.name)).toContainText(`${device.compliance_percentage}%`);
  await openRow(view.rows.first());
  await expect(view.panel).toContainText(set.version);
  await view.button('Schedule').click();
  await expect(view.dialog.getByLabel('Tue')).toBeChecked();
  await expect(view.dialog.getByLabel('Time', { exact: true })).toHaveValue('11:30');
  await expectWholesome(page);
  await view.button('Cancel').click();

  await view.scope('Results by device').click();
  await openRow(view.row(device.device_name));
  await expect(view.panel).toContainText(sample('device-rules').results[0].message);
  await expectWholesome(page);

  await view.scope('Results by rule').click();
  await expect(view.rows).toHaveCount(sample('rule-compliance').num_found);
  await openRow(view.rows.first());
  await expect(view.panel.getByRole('link')).toHaveText(sample('rule-devices').results[0].device_name);
  await expect(view.section('Why')).toContainText(sample('rule').rationale);
  await expect(view.section('How to fix it').locator('pre')).toBeVisible();
  await expectWholesome(page);

  await view.scope('Rules').click();
  await expect(view.rows).toHaveCount(sample('rules').results.length);
  const [{ section_id, section_name }] = sample('sections');
  await page.getByRole('combobox', { name: 'Section' }).selectOption(section_name);
  await expect(view.rows).toHaveCount(
    sample('rules').results.filter((rule) => rule.section_id === section_id).length,
  );
  expect([...vendor.served].filter((file) => file.startsWith('compliance/'))).toHaveLength(9);
});
