/** Pictures of asset groups, the ranking and rule groups. */
import { checkAccessibility, test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';

const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  narrow: { colorScheme: 'light', viewport: { width: 390, height: 800 } },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use(options);

    async function shoot(page, name) {
      await page.waitForTimeout(1200);
      await page.screenshot({ path: `screenshots/${name}-${look}.png` });
      await checkAccessibility(page);
    }

    test('asset groups and the ranking', async ({ page, visit }) => {
      const view = screenOf(page);
      await visit(`/inventory/asset-groups?orgKey=${DEMO_ORG}`);
      await view.rows.first().waitFor();
      await shoot(page, 'asset-groups');
      await view.row('Clinical').click();
      await shoot(page, 'asset-groups-panel');
      await view.button('Open group').click();
      await shoot(page, 'asset-group');
      await view.button('Edit…').click();
      await view.button('Add set of rules').click();
      await view.facet('Set 2').getByLabel('Value').fill('FIN-LT-001');
      await shoot(page, 'asset-group-edit');
      await view.dialog.getByLabel('Policy').selectOption({ index: 2 });
      await view.button('Review').click();
      await view.dialog.locator('summary').first().click();
      await shoot(page, 'asset-group-review');
      await view.button('Cancel').click();
      await view.button('Discard').click();
      await view.button('Add members…').click();
      await shoot(page, 'asset-group-members');
      await visit('/inventory/asset-groups?orgKey=DEMOSHOP');
      await view.button('Upgrade…').click();
      await shoot(page, 'asset-groups-upgrade');
      await visit(`/settings/policies?orgKey=${DEMO_ORG}`);
      await view.button('Auto-assign…').click();
      await view.dialog.getByRole('checkbox').first().check();
      await shoot(page, 'policies-auto-assign');
      await view.button('Cancel').click();
      await view.button('Rank…').click();
      await shoot(page, 'policies-rank');
    });

    test('rule groups', async ({ page, visit }) => {
      const view = screenOf(page);
      await visit(`/settings/policies-v2/rule-groups?orgKey=${DEMO_ORG}`);
      await view.row('Script hosts').click();
      await shoot(page, 'rule-groups');
      await view.button('Open group').click();
      await shoot(page, 'rule-group');
      await view.button('Edit PowerShell connections').click();
      await shoot(page, 'rule-group-rule');
      await view.button('Cancel').click();
      await view.button('Lab').click();
      await view.button('Import…').waitFor();
      await shoot(page, 'rule-groups-policy');
      await view.button('Reporting of Script hosts').click();
      await shoot(page, 'rule-groups-reporting');
    });
  });
}
