import { demoSession, VIEWER } from '../support/accounts';
import { useSession } from '../support/browser';
import { eventsOf, expect, exported, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { CAST, connect, launch, proc, sha256Of } from '../support/telemetry';

const SCOPES = [
  {
    tab: 'Processes',
    all: 9,
    typed: 'parent_na',
    value: 'winword',
    found: /powershell\.exe/,
    detail: 'Microsoft Windows',
    group: 'Group by device',
    groups: [/LAPTOP-1.*6/, /SERVER-2.*3/],
  },
  {
    tab: 'Observations',
    all: 2,
    typed: 'filemod_na',
    value: 'up',
    found: /PowerShell wrote a program/,
    detail: 'acme\\up.exe',
    group: 'Group by type',
    groups: [/Analytics.*2/],
  },
  {
    tab: 'Auth events',
    all: 3,
    typed: 'auth_usern',
    value: 'ann',
    found: /LAB\\ann/,
    detail: '198.51.100.7',
    group: 'Group by account',
    groups: [/bob.*2/, /ann.*1/],
  },
  {
    tab: 'All events',
    all: 17,
    typed: 'netconn_dom',
    value: 'bad',
    found: /Connected to.*bad\.example:443/,
    detail: '203.0.113.9',
    group: 'Group by device',
    groups: [/LAPTOP-1.*11/, /SERVER-2.*6/],
  },
];

for (const { tab, all, typed, value, found, detail, group, groups } of SCOPES) {
  test(`${tab}: complete a query, open the row, export it, and group the rest`, async ({
    page,
    view,
    org,
    visit,
  }) => {
    await visit(`/investigate?orgKey=${org}`);
    await view.scope(tab).click();
    await expect(page.getByText(`1–${all} of ${all}`)).toBeVisible();
    await view.query.pressSequentially(typed);
    await page.getByRole('option', { name: typed }).first().click();
    await page.getByRole('option', { name: value }).first().click();
    await page.keyboard.press('Enter');
    await expect(view.rows).toHaveText([found]);
    await view.rows.click({ position: { x: 40, y: 12 } });
    await expect(view.panel).toContainText(detail);
    expect(await exported(page)).toMatchObject([{ device_name: expect.stringMatching(/LAPTOP|SERVER/) }]);

    await view.button('Close panel').click();
    await view.search('');
    await view.choose('No grouping', group);
    await expect(view.rows).toHaveText(groups);
    await page.reload();
    await expect(view.rows).toHaveText(groups);
  });
}

test('a failed logon is explained, and a group leads to its members', async ({ view, org, visit }) => {
  await visit(`/investigate?orgKey=${org}&s[scope]=auth_events&s[group_by]=auth_username`);
  await view.open('bob');
  await expect(view.section('Logon')).toContainText(/4625.*Failure.*0xc000006d \w+/);
  await view.button('Show them').click();
  await expect(view.rows).toHaveText([/LAB\\bob.*Failed to sign in/, /LAB\\bob.*Failed to sign in/]);
});

test('facets, value menus and the timeline narrow a search, and paths and dashes are escaped', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(`/investigate?orgKey=${org}`);
  await view.facet('Device').getByRole('checkbox', { name: 'LAPTOP-1' }).check();
  await expect(view.rows).toHaveCount(6);
  await view.open('up.exe');
  await view.section('File').getByRole('button', { name: CAST.payload.path }).click();
  await page.getByRole('menuitem', { name: 'Filter on this' }).click();
  await expect(view.rows).toHaveText([/up\.exe/]);
  await view.section('Parent').getByRole('button', { name: CAST.shell.path }).click();
  await page.getByRole('menuitem', { name: 'Search all time and fields' }).click();
  await expect(view.query).toHaveValue('c\\:\\\\windows\\\\powershell.exe');
  await expect(view.rows).toHaveCount(5);

  await view.search('process_cmdline:\\-nop');
  await expect(view.rows).toHaveText([/powershell\.exe1 alert/]);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.press('Home');
  await expect(async () => {
    const bar = await timeline.getAttribute('aria-valuetext');
    if (bar.includes(': 0 processes')) await timeline.press('ArrowRight');
    expect(bar).toContain('1 process, 1 with alerts');
  }).toPass({ timeout: 15_000 });
  await timeline.press('Enter');
  await expect(page).toHaveURL(/s\[start\]=/);
  await expect(view.rows).toHaveCount(1);
});

test('mistakes are marked before anything is sent, and one click fixes them', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(`/investigate?orgKey=${org}`);
  await view.search('proces_name:up.exe');
  await expect(page.getByText('Did you mean process_name?')).toBeVisible();
  await expect(view.rows).toHaveCount(9);
  await view.search('process_name=up.exe and device_os:windows');
  await view.button('Fix all 2').click();
  await expect(view.rows).toHaveText([/up\.exe/]);
});

test('binary files are one row for each hash, and lead to their runs', async ({ view, org, visit }) => {
  await visit(`/investigate?orgKey=${org}`);
  await view.scope('Binary files').click();
  await expect(view.rows).toHaveCount(8);
  await view.open('powershell.exe');
  await expect(view.section('File')).toContainText('2 devices');
  await view.button('Show the processes').click();
  await expect(view.query).toHaveValue(`process_hash:${sha256Of('powershell.exe')}`);
  await expect(view.rows).toHaveText([/powershell\.exe/, /powershell\.exe/]);
});

test('a shared search reaches a colleague with its tab, and a private one does not', async ({
  page,
  context,
  view,
  merlon,
  visit,
}) => {
  await visit(
    `/investigate?orgKey=${DEMO_ORG}&s[scope]=auth_events&s[c][query_string]=windows_event_id:4672`,
  );
  await view.button('Saved searches').click();
  for (const name of ['Just mine', 'Privileged logons']) {
    await view.button('Save this search…').click();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Share with everyone').setChecked(name !== 'Just mine');
    await view.button('Save').click();
    await expect(view.toast(`Saved “${name}”.`)).toBeVisible();
  }
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await visit(`/investigate?orgKey=${DEMO_ORG}`);
  await view.button('Saved searches').click();
  await expect(page.getByRole('button', { name: /^Privileged logons/ })).toBeVisible();
  await expect(view.dialog).not.toContainText('Just mine');
  await page.getByRole('button', { name: /^Privileged logons/ }).click();
  await expect(view.scope('Auth events')).toHaveAttribute('aria-selected', 'true');
  await expect(view.rows).toHaveText([/svc-backup.*Privileges granted/]);
});

test('old events are a click away, and hostile names stay text', async ({ page, view, merlon, visit }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const odd = proc(
    'a\u202eb.exe',
    proc('p.exe', undefined, { device: { device_id: 5, device_name: markup } }),
  );
  const org = await merlon.tenantWith([launch(odd, -90 * 86_400), connect(odd, -90 * 86_400, markup)]);
  await visit(`/investigate?orgKey=${org}`);
  await view.button('Search all time').click();
  await expect(view.rows.filter({ hasText: 'a⟨U+202E⟩b.exe' })).toContainText(markup);
  await view.scope('All events').click();
  await expect(view.facet('Domain')).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});

test('a tenant without Enterprise EDR searches observations, and says why not the rest', async ({
  view,
  visit,
}) => {
  await visit('/investigate?orgKey=DEMOSHOP');
  await expect(view.scope('Observations')).toHaveAttribute('aria-selected', 'true');
  await expect(view.scope('Processes')).toBeDisabled();
  await expect(view.scope('Processes')).toHaveAttribute('title', 'This tenant is not licensed for it.');
  await expect(view.rows.first()).toBeVisible();
});

test('the palette finds a file and a process', async ({ page, view, org, visit }) => {
  await visit(`/alerts?orgKey=${org}`);
  for (const [text, option, shown] of [
    [sha256Of('up.exe'), 'Details of the file', page.getByRole('heading', { name: 'up.exe' })],
    [CAST.word.guid, 'The tree of the process', view.current.getByText('winword.exe')],
  ]) {
    await page.getByRole('button', { name: 'Go to a page' }).click();
    await view.dialog.getByRole('combobox').fill(text);
    await page.getByRole('option', { name: option }).click();
    await expect(shown).toBeVisible();
  }
});

test('embedded, it follows its attributes, reports selections, and keeps to its token’s device', async ({
  page,
  view,
  embed,
}) => {
  const widgets = '<merlon-investigate query="process_name:powershell.exe"></merlon-investigate>';
  await embed({ widgets, scope: { widgets: ['investigate'], device_ids: [2] } });
  await expect(view.rows).toHaveText([/backup\.ps1/]);
  await view.open('powershell.exe');
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'process', id: CAST.backup.guid }]);
  await page.locator('merlon-investigate').evaluate((element) => element.setAttribute('scope', 'unified'));
  await expect(view.rows).toHaveText([/Wrote.*up\.exe/]);
});

test('a token that does not list the widget is refused by name', async ({ page, embed }) => {
  await embed({ widgets: '<merlon-investigate></merlon-investigate>' });
  await expect(page.getByText('The token does not list “investigate” in its widgets.')).toBeVisible();
});
