import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot } from '../support/screenshots';

const STORY = 'Word started an encoded PowerShell command';

inEachLook(() => {
  test('cases: incidents', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/incidents?orgKey=${DEMO_ORG}`);
    await view.rows.first().waitFor();
    await shoot(page, 'incidents');
    await view.open(STORY);
    await shoot(page, 'incidents-panel');
    for (const tab of ['Alerts', 'Events', 'Notes']) {
      await view.tab(tab).click();
      await shoot(page, `incidents-${tab.toLowerCase()}`);
    }
    await view.choose('More actions', 'Attach alerts…');
    await shoot(page, 'incidents-attach');
  });

  test('cases: threat tracer', async ({ page, visit }) => {
    const view = screenOf(page);
    await visit(`/threat-tracer?orgKey=${DEMO_ORG}`);
    await view.rows.first().waitFor();
    await shoot(page, 'tracer-graphs');
    await view.rows.getByRole('button', { name: STORY }).first().click();
    await page.getByRole('img', { name: /^The graph/ }).waitFor();
    await shoot(page, 'tracer-canvas');
    await view.scope('List').click();
    await view.row('FIN-LT-042').first().click();
    await view.button('Processes').click();
    await view.toast(/^Processes: /).waitFor();
    await shoot(page, 'tracer-list');
    await view.scope('Canvas').click();
    await shoot(page, 'tracer-node');
    await view.scope('Searches').click();
    await shoot(page, 'tracer-searches');
  });
});
