import { expect, test } from '../support/browser';
import { deviceCalled } from '../support/fleet';
import { liveScreenOf } from '../support/live';
import { queryScreenOf } from '../support/live-query';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { inEachLook, shoot, shootList } from '../support/screenshots';

inEachLook(() => {
  test('live response', async ({ page, merlon, visit }) => {
    const [live, view] = [liveScreenOf(page), screenOf(page)];
    await visit(`/live-response?orgKey=${DEMO_ORG}`);
    await shoot(page, 'live-response-devices');
    await visit(
      `/live-response?orgKey=${DEMO_ORG}&deviceId=${(await deviceCalled(merlon, 'FIN-LT-042')).id}`,
    );
    await shoot(page, 'live-response-start');
    await view.button('Connect').click();
    await expect(live.status('Connected')).toBeVisible();
    await live.run('dir \\users\\fin042\\appdata\\roaming', 'upd.exe');
    await live.run('reg query HKLM\\Software\\Microsoft\\Windows\\CurrentVersion\\Run', 'REG_');
    await live.run('get nothing.txt', 'no such file');
    await live.run('ps', 'PID');
    await shoot(page, 'live-response');
    await view.scope('Processes').click();
    await view.choose(/^Actions for explorer/, 'Kill…');
    await shoot(page, 'live-response-kill');
  });

  test('sandbox', async ({ page, visit }) => {
    await visit(`/sandbox?orgKey=${DEMO_ORG}`);
    await shootList(page, 'sandbox');
    await screenOf(page).link('File details').click();
    await shoot(page, 'sandbox-file');
  });

  test('watchlists', async ({ page, visit }) => {
    const view = screenOf(page);
    for (const scope of ['watchlists', 'feeds', 'reports']) {
      await visit(`/enforce/watchlists?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
      await shootList(page, `watchlists-${scope}`);
    }
    await view.button('Close panel').click();
    await view.button('Paste a list…').click();
    await view.dialog
      .getByLabel('Hashes')
      .fill('hxxps://cdn.invoices[.]example/t.bin\n203.0.113.66\nupd.exe');
    await shoot(page, 'watchlists-paste');
    await visit(`/investigate?orgKey=${DEMO_ORG}&s[c][query_string]=process_name:certutil.exe`);
    await view.button('Add to watchlist…').click();
    await shoot(page, 'watchlists-from-search');
  });

  test('live query', async ({ page, visit }) => {
    const view = queryScreenOf(page);
    await visit(`/livequery?orgKey=${DEMO_ORG}&recommendedId=listening-ports`);
    await view.sendTo('Policies');
    await view.facet('Policies').getByRole('checkbox').nth(1).check();
    await page.getByLabel('Runs', { exact: true }).selectOption('On a schedule');
    await view.editor.press('ControlOrMeta+End');
    await view.editor.pressSequentially(' pro');
    await shoot(page, 'live-query');
    await view.button('Builder…').click();
    await view.button('Add condition').click();
    await shoot(page, 'live-query-builder');
    for (const list of ['recommended', 'schedules', 'history']) {
      await visit(`/livequery/${list}?orgKey=${DEMO_ORG}`);
      await shootList(page, `live-query-${list}`);
    }
    await view.button('Show results').click();
    await view.summary.waitFor();
    await shootList(page, 'live-query-results');
    await page.keyboard.press('Escape');
    await view.scope('Devices').click();
    await shoot(page, 'live-query-devices');
  });
});
