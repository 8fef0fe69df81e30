/** Takes pictures of every screen into `screenshots/`, to be looked at. Each is also checked by axe. */
import { getAlert, searchAlerts } from '../../shared/api/alerts';
import { BRAND, MSSP_ORG, setBrand } from '../support/brands';
import { checkAccessibility, expect, test } from '../support/browser';
import { startExamplePortal } from '../support/example-portal';
import { deviceCalled } from '../support/fleet';
import { liveScreenOf } from '../support/live';
import { queryScreenOf } from '../support/live-query';
import { DEMO_ORG } from '../support/merlon';
import { provided, startPortal } from '../support/portal';
import { screenOf } from '../support/screen';

const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  narrow: { colorScheme: 'light', viewport: { width: 390, height: 800 } },
};

async function worstAlert(merlon) {
  const body = {
    query: 'process_name:powershell.exe',
    sort: [{ field: 'severity', order: 'DESC' }],
    rows: 1,
  };
  const [{ id }] = (await merlon.call(searchAlerts, { org: DEMO_ORG, body })).results;
  return merlon.call(getAlert, { org: DEMO_ORG, params: { alertId: id } });
}

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(look, () => {
    test.use(options);

    async function shoot(page, name) {
      await page.waitForLoadState('networkidle');
      await expect(page.locator('[aria-busy="true"]:visible')).toHaveCount(0);
      // Lets requests that wait for a selection to rest come and go.
      await page.waitForTimeout(1200);
      await page.screenshot({ path: `screenshots/${name}-${look}.png` });
      await checkAccessibility(page);
    }

    async function shootList(page, name) {
      const { rows } = screenOf(page);
      await rows.first().waitFor();
      await shoot(page, name);
      await rows.first().click({ position: { x: 120, y: 10 } });
      await shoot(page, `${name}-panel`);
    }

    test('sign-in', async ({ page, merlon }) => {
      await page.goto(merlon.url);
      await shoot(page, 'sign-in');
    });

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

    test('under a brand', async ({ page, context, merlon, visit, later }) => {
      await setBrand(merlon, MSSP_ORG, BRAND, [new URL(merlon.url).hostname]);
      later(() => setBrand(merlon, MSSP_ORG));
      await visit(`/settings/branding?orgKey=${MSSP_ORG}`);
      await shoot(page, 'branding');
      await visit(`/report?orgKey=${DEMO_ORG}&s[scope]=last-14-days`);
      await shoot(page, 'report');
      await page.pdf({ path: `screenshots/report-${look}.pdf`, format: 'A4' });
      await visit(`/dashboard?orgKey=${DEMO_ORG}`);
      await page.getByTitle(/^Layout: /).click();
      await page.getByText('Publish to customers…').click();
      await page.getByLabel('Publish to', { exact: true }).selectOption('chosen');
      await shoot(page, 'dashboard-publish');
      await context.clearCookies();
      await visit('/login');
      await shoot(page, 'sign-in-branded');
    });

    test('dashboard', async ({ page, visit }) => {
      const view = screenOf(page);
      await visit(`/dashboard?orgKey=${DEMO_ORG}`);
      await shoot(page, 'dashboard');
      await view.region('Threat notices').scrollIntoViewIfNeeded();
      await shoot(page, 'dashboard-end');
      await view.button('Arrange').click();
      await view.button('Remove Workloads').click();
      await view.button('Add tile').click();
      await shoot(page, 'dashboard-arrange');
    });

    test('tiles in a portal', async ({ page, merlon, later }) => {
      const tiles = ['alert-counts', 'top-applications', 'alert-trend'].map(
        (kind) => `<merlon-tile kind="${kind}" time-range="-1d"></merlon-tile>`,
      );
      const markup = provided(merlon, DEMO_ORG, tiles.join(''), 'token-url="/merlon-token" theme="auto"');
      const portal = await startPortal(merlon, DEMO_ORG, { markup, scope: { widgets: ['tile'] } });
      later(portal.close);
      await page.goto(portal.url);
      await expect(page.locator('.apexcharts-svg')).toHaveCount(tiles.length);
      await shoot(page, 'tiles');
    });

    test('vulnerabilities', async ({ page, visit }) => {
      for (const scope of ['products', 'cloud', 'cves']) {
        await visit(`/vulnerabilities?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
        await screenOf(page).rows.first().waitFor();
        await shoot(page, `vulnerabilities-${scope}`);
        await screenOf(page).rows.first().getByRole('img').first().click();
        await shoot(page, `vulnerabilities-${scope}-panel`);
      }
      await screenOf(page).button('Dismiss…').click();
      await shoot(page, 'vulnerabilities-dismiss');
    });

    test('harden: USB devices', async ({ page, visit }) => {
      const view = screenOf(page);
      const openers = { inventory: /^(Una|A)pprove…/, blocking: 'Change blocking…', approvals: 'Edit…' };
      for (const [scope, name] of Object.entries(openers)) {
        await visit(`/device-control?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
        await shootList(page, `usb-${scope}`);
        await view.panel.getByRole('button', { name }).click();
        await shoot(page, `usb-${scope}-dialog`);
      }
      await visit(`/device-control?orgKey=${DEMO_ORG}&s[scope]=approvals`);
      await view.button('Upload CSV').click();
      const buffer = Buffer.from('VID;PID;Serial\n30E7;C12;\n781;5581;A1\n2C10;;\n951;1,00E+03;B2');
      await view.dialog
        .locator('[type=file]')
        .setInputFiles({ name: 'drives.csv', mimeType: 'text/csv', buffer });
      await shoot(page, 'usb-upload');
    });

    test('harden: compliance', async ({ page, visit }) => {
      const view = screenOf(page);
      for (const scope of ['results', 'rules', 'devices', 'sets']) {
        await visit(`/compliance?orgKey=${DEMO_ORG}&s[scope]=${scope}`);
        await shootList(page, `compliance-${scope}`);
      }
      await view.button('Disable…').click();
      await shoot(page, 'compliance-disable');
      await visit(`/compliance?orgKey=${DEMO_ORG}`);
      await view.button('Review the changes').click();
      await shoot(page, 'compliance-update');
      await page.keyboard.press('Escape');
      await view.button('Schedule').click();
      await view.dialog.getByLabel('Repeats').selectOption('Every week');
      await view.dialog.getByLabel('Tue').check();
      await shoot(page, 'compliance-schedule');
    });

    test('harden: recommendations', async ({ page, visit }) => {
      const view = screenOf(page);
      await visit(`/enforce/recommendations?orgKey=${DEMO_ORG}&s[scope]=rejected`);
      await shootList(page, 'recommendations-rejected');
      await visit(`/enforce/recommendations?orgKey=${DEMO_ORG}`);
      await shootList(page, 'recommendations');
      await visit(`/enforce/recommendations?orgKey=${DEMO_ORG}&s[c][policy_type]=sensor_policy`);
      await view.rows.first().click({ position: { x: 120, y: 10 } });
      await view.button('Accept…').click();
      await view.dialog.getByRole('checkbox').first().check();
      await shoot(page, 'recommendations-accept');
    });

    test('alerts', async ({ page, visit }) => {
      await visit(`/alerts?org=${DEMO_ORG}`);
      await shootList(page, 'alerts');
    });

    for (const view of ['endpoints', 'vdis', 'aws', 'workloads/not-enabled', 'aws/not-enabled']) {
      test(`fleet: ${view}`, async ({ page, visit }) => {
        await visit(`/inventory/${view}?orgKey=${DEMO_ORG}`);
        await shootList(page, `inventory-${view.replace('/', '-')}`);
      });
    }

    test('fleet: a device, its actions and the inbox', async ({ page, visit }) => {
      const view = screenOf(page);
      await visit(`/device?orgKey=${DEMO_ORG}&name=WARD-WS-088`);
      await shoot(page, 'device');
      await visit(`/device-actions?orgKey=${DEMO_ORG}&ids=2000042,2000193,2000548,2000552`);
      await shoot(page, 'device-actions');
      await view.choose('More actions', 'Update sensor…');
      await shoot(page, 'device-actions-update');
      await view.button('Cancel').click();
      await view.button('Quarantine…').click();
      await shoot(page, 'device-actions-quarantine');
      await visit(`/settings/inbox?orgKey=${DEMO_ORG}`);
      await shootList(page, 'inbox');
      await visit(`/settings/inbox?orgKey=${DEMO_ORG}&s[scope]=files`);
      await shoot(page, 'inbox-files');
    });

    test('tenants', async ({ page, visit, merlon }) => {
      const view = screenOf(page);
      for (const name of ['', '/delegation', '/set-up']) {
        await visit(`/mssp${name}?orgKey=DEMOMSSP`);
        await shoot(page, `mssp${name.replace('/', '-')}`);
      }
      await view.button('Link a tenant…').click();
      await shoot(page, 'mssp-link');
      await visit('/mssp/customers?orgKey=DEMOMSSP');
      await shootList(page, 'mssp-customers');
      await visit('/mssp/hash?orgKey=DEMOMSSP');
      await page.getByLabel('Hash', { exact: true }).fill((await worstAlert(merlon)).process_sha256);
      await view.button('Search').click();
      await page.getByText('Seen in').waitFor();
      await shoot(page, 'mssp-hash');
    });

    for (const tab of ['Processes', 'Observations', 'Auth events', 'All events', 'Binary files']) {
      test(`investigate: ${tab}`, async ({ page, visit }) => {
        await visit(`/investigate?org=${DEMO_ORG}`);
        await page.getByRole('tab', { name: tab }).click();
        await shootList(page, `investigate-${tab.toLowerCase().replace(' ', '-')}`);
      });
    }

    test('one alert, its tree and its file', async ({ page, visit, merlon }) => {
      const alert = await worstAlert(merlon);
      await visit(`/triage?org=${DEMO_ORG}&alertId=${alert.id}`);
      await shoot(page, 'triage');
      await visit(`/analyze?org=${DEMO_ORG}&processGUID=${alert.process_guid}`);
      await shoot(page, 'tree');
      await visit(`/binary?org=${DEMO_ORG}&hash=${alert.process_sha256}`);
      await shoot(page, 'binary');
    });

    test('policies', async ({ page, visit }) => {
      const view = screenOf(page);
      await visit(`/settings/policies?orgKey=${DEMO_ORG}`);
      await shoot(page, 'policies');
      await view.link('Servers').click();
      await shoot(page, 'policy-general');
      for (const tab of [
        'Core prevention',
        'Firewall',
        'Sensor',
        'Local scan',
        'Data collection',
        'Prevention',
      ]) {
        await view.button(tab).click();
        await shoot(page, `policy-${tab.split(' ')[0].toLowerCase()}`);
      }
      await page.getByRole('checkbox', { name: /Unwanted/ }).check();
      await view.button('Copy to policies…').click();
      await page.getByLabel('All policies').check();
      await view.button('Review').click();
      await page.getByLabel('Replace with').check();
      await shoot(page, 'policy-copy');
      await view.button('Cancel').click();
      await view.button('Edit Prevention rules').click();
      await view.button('Add rule…').click();
      await page.getByLabel('Path', { exact: true }).fill('**\\powershell*.exe');
      await view.button('Test against past activity').click();
      await page.getByText('The rule matches').waitFor();
      await shoot(page, 'policy-rule');
      await view.button('Add to draft').click();
      await view.button('Firewall').click();
      await view.button('Edit Host firewall').click();
      await view.button('Remove Block NetBIOS names').click();
      await page.getByLabel('When no rule matches').selectOption('Block');
      await shoot(page, 'policy-editing');
      await view.button('Review and save…').click();
      await shoot(page, 'policy-save');
      page.once('dialog', (dialog) => dialog.accept());
      await visit(`/alerts?orgKey=${DEMO_ORG}&s[c][query_string]=type:HOST_BASED_FIREWALL`);
      await view.rows.first().click({ position: { x: 120, y: 10 } });
      await view.section('Firewall rule').scrollIntoViewIfNeeded();
      await shoot(page, 'policy-alert');
    });

    test('reputation and the hash card', async ({ page, visit, merlon }) => {
      const view = screenOf(page);
      await visit(`/settings/reputation?orgKey=${DEMO_ORG}`);
      await shootList(page, 'reputation');
      await visit(`/settings/reputation?orgKey=${DEMO_ORG}`);
      await view.choose(/^More$/, 'Upload CSV…');
      const buffer = Buffer.from(
        ['a', 'A', 'b'].map((digit) => digit.repeat(64)).join('\n') + `\n${'c'.repeat(32)}`,
      );
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'advisory.csv', mimeType: 'text/csv', buffer });
      await shoot(page, 'reputation-upload');
      await view.button('Cancel').click();
      await view.choose(/^More$/, 'Trust certificates…');
      await shoot(page, 'reputation-certificates');
      await visit(`/hash?orgKey=${DEMO_ORG}&hash=${(await worstAlert(merlon)).process_sha256}`);
      await shoot(page, 'hash');
      await view.button('Ban…').click();
      await shoot(page, 'hash-ban');
    });

    test('access', async ({ page, visit }) => {
      const view = screenOf(page);
      for (const [name, path, row, opener] of [
        ['users', 'users?orgKey=DEMOMSSP', 'Demo Night Shift', 'Add a person…'],
        ['roles', 'roles?orgKey=DEMOMSSP', 'First line', 'Edit permissions'],
        ['connectors', `connectors/api-keys?orgKey=${DEMO_ORG}`, 'SIEM collector', 'Edit…'],
      ]) {
        await visit(`/settings/${path}`);
        await shoot(page, name);
        await view.rows.getByText(row, { exact: true }).click();
        await shoot(page, `${name}-panel`);
        if (name === 'users') await view.button('Close panel').click();
        await view.button(opener).click();
        await shoot(page, `${name}-dialog`);
      }
    });

    test('appliances, the audit log and single sign-on', async ({ page, visit }) => {
      await visit(`/settings/connectors/api-keys?orgKey=${DEMO_ORG}&s[scope]=appliances`);
      await shootList(page, 'appliances');
      await visit(`/settings/auditlog?orgKey=${DEMO_ORG}`);
      await shootList(page, 'audit-log');
      await visit(`/settings/sso?orgKey=${DEMO_ORG}`);
      await shoot(page, 'sso');
    });

    test('embedding: the gallery and a frame', async ({ page, context, visit }) => {
      const view = screenOf(page);
      await visit(`/widgets?orgKey=${DEMO_ORG}`);
      await view.rows.first().waitFor();
      await shoot(page, 'gallery');
      await view.scope('Iframe with your tokens').click();
      await page.getByRole('group', { name: 'the snippet' }).scrollIntoViewIfNeeded();
      await shoot(page, 'gallery-snippets');
      await visit(`/embed/alerts?org=${DEMO_ORG}&theme=auto`);
      await shoot(page, 'frame-sign-in');
      const [popup] = await Promise.all([context.waitForEvent('page'), view.button('Sign in').click()]);
      await shoot(popup, 'frame-popup');
    });

    test('embedding: the example portal', async ({ page, merlon, later }) => {
      const portal = await startExamplePortal(merlon, DEMO_ORG);
      later(portal.close);
      await page.goto(portal.url);
      await portal.signIn(page);
      const list = screenOf(page.locator('merlon-alerts'));
      await list.search('process_name:powershell.exe');
      await list.rows
        .filter({ hasText: 'powershell.exe' })
        .first()
        .click({ position: { x: 120, y: 10 } });
      await shoot(page, 'portal');
      await page.locator('merlon-hash').getByRole('link').first().click();
      await shoot(page, 'portal-pivot');
    });

    test('import', async ({ page, visit }) => {
      await visit(`/import?org=${DEMO_ORG}`);
      await shoot(page, 'import');
      const lines = ['AAA', 'BBB'].map((org_key, id) =>
        JSON.stringify({
          id: `a${id}`,
          org_key,
          type: 'WATCHLIST',
          backend_timestamp: '2026-01-02T03:04:05Z',
        }),
      );
      const buffer = Buffer.from([...lines, '{"id": '].join('\n'));
      await page
        .locator('input[type=file][multiple]')
        .setInputFiles({ name: 'alerts.jsonl', mimeType: '', buffer });
      await shoot(page, 'import-review');
    });
  });
}
