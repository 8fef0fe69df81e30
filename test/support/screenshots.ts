/** Pictures for people to look at. Each also has to pass the accessibility check. */
import { getAlert, searchAlerts } from '../../shared/api/alerts';
import { checkAccessibility, expect, test } from './browser';
import { DEMO_ORG } from './merlon';
import { screenOf } from './screen';

const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  narrow: { colorScheme: 'light', viewport: { width: 360, height: 800 } },
};

export function inEachLook(declareTests) {
  for (const [look, options] of Object.entries(LOOKS)) {
    test.describe(look, () => {
      test.use(options);
      declareTests(look);
    });
  }
}

export async function shoot(page, name) {
  const look = test.info().titlePath.find((title) => title in LOOKS);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('[aria-busy="true"]:visible')).toHaveCount(0);
  // Lets requests that wait for a selection to rest come and go.
  await page.waitForTimeout(1200);
  await page.screenshot({ path: `screenshots/${name}-${look}.png` });
  await checkAccessibility(page);
}

export async function shootList(page, name) {
  const { rows } = screenOf(page);
  await rows.first().waitFor();
  await shoot(page, name);
  await rows.first().click({ position: { x: 120, y: 10 } });
  await shoot(page, `${name}-panel`);
}

export async function worstAlert(merlon) {
  const body = {
    query: 'process_name:powershell.exe',
    sort: [{ field: 'severity', order: 'DESC' }],
    rows: 1,
  };
  const [{ id }] = (await merlon.call(searchAlerts, { org: DEMO_ORG, body })).results;
  return merlon.call(getAlert, { org: DEMO_ORG, params: { alertId: id } });
}
