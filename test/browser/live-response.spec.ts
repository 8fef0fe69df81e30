import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { eventsOf, expect, test } from '../support/fixtures';
import { deviceCalled, linkToSensors } from '../support/fleet';
import { liveScreenOf } from '../support/live';
import { DEMO_ORG } from '../support/merlon';
import { FAULTS } from '../support/vendor';

async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('from an alert, an analyst lists a folder, fetches the malware and kills it', async ({
  page,
  visit,
  view,
}) => {
  const live = liveScreenOf(page);
  await visit(
    `/alerts?orgKey=${DEMO_ORG}&s[c][query_string]=device_name:FIN-LT-017 AND reason:encoded&s[range]=-1d`,
  );
  await view.open('Word started an encoded PowerShell command');
  await view.panel.getByRole('link', { name: 'Live response' }).click();
  await view.button('Connect').click();
  await expect(live.status('Connected')).toBeVisible();
  await expect(live.browser.getByRole('button', { name: 'cmd.exe', exact: true })).toBeVisible();

  await live.prompt.fill('cd \\users\\f');
  await live.prompt.press('Tab');
  await expect(live.prompt).toHaveValue('cd \\users\\fin017\\');
  await live.run('cd \\users\\fin017\\appdata\\roaming', 'item');
  await live.run('dir *.exe', 'upd.exe');
  await live.browser.getByRole('button', { name: 'upd.exe', exact: true }).click();
  await expect(view.dialog).toContainText('cannot be shown as text');
  const file = await saved(page, () => view.button('Download').click());
  expect(file.name).toBe('upd.exe.sample');
  await expect(live.log).toContainText(`SHA-256 ${createHash('sha256').update(file.bytes).digest('hex')}`);
  await live.run('delete upd.exe', 'Another process is using the file. (error 0x80070020', 'Delete');

  await view.scope('Processes').click();
  await live.browser.getByLabel('Filter').fill('roaming\\upd');
  await view.choose(/^Actions for upd\.exe/, 'Kill…');
  await expect(view.dialog).toContainText('On FIN-LT-017 in Northwind Health.');
  await checkAccessibility(page);
  await view.button('Kill process').click();
  await expect(live.browser).toContainText('Nothing matches the filter.');

  await page.reload();
  await expect(live.status('Connected')).toBeVisible();
  await live.prompt.press('ArrowUp');
  await expect(live.prompt).toHaveValue('delete upd.exe');
  await live.run('delete upd.exe', 'Done.', 'Delete');
  await live.run('get upd.exe', 'There is no such file');
  await live.type('clear');
  await expect(live.log).toBeEmpty();
  await live.type('detach');
  await expect(live.status('Disconnected')).toBeVisible();
  const transcript = String((await saved(page, () => view.button('Save transcript').click())).bytes);
  expect(transcript).toMatch(/roaming> kill \d+\n {2}Done\.[^]*> delete upd\.exe\n {2}Done\./);
});

test('embedded, it uploads, runs programs, edits the registry and cancels', async ({
  page,
  merlon,
  embed,
  view,
  expectErrors,
}) => {
  expectErrors(/409.*commands/);
  const { id } = await deviceCalled(merlon, 'FIN-LT-011');
  const scope = { widgets: ['live-response'], actions: ['live-response'], device_ids: [id] };
  await embed({
    org: DEMO_ORG,
    role: 'admin',
    scope,
    widgets: '<merlon-live-response></merlon-live-response>',
  });
  const live = liveScreenOf(page);
  await page.getByRole('button', { name: 'FIN-LT-011' }).click();
  await view.button('Connect').click();
  await expect(live.status('Connected')).toBeVisible();
  await live.type('help reg');
  await expect(live.log).toContainText('reg set KEY VALUE TYPE DATA Set a registry value');
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 800 });
  await expect.poll(() => live.log.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.setViewportSize(wide);
  await live.run('format c:', 'There is no command “format”');

  await live.run('cd ..\\temp', 'item');
  await view.choose('Add to this folder', 'New folder…');
  await view.dialog.getByLabel('Name').fill('<b>kit');
  await view.button('Create').click();
  await live.browser.getByRole('button', { name: '<b>kit', exact: true }).click();
  await expect(live.browser).toContainText('The folder is empty.');
  await live.type('put');
  await view.button('Upload').click();
  await expect(view.dialog.getByRole('alert')).toHaveText('Choose a file.');
  await view.dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Grüße\n') });
  await view.button('Upload').click();
  await expect(live.browser.getByRole('row', { name: /notes\.txt 8/ })).toBeVisible();
  await live.run('cat notes.txt', 'Grüße');
  await live.run('execfg hostname', 'FIN-LT-011', 'Run');
  await live.run('exec notepad', /Started as process \d+/, 'Run');
  await live.run('memdump -z all.dmp', 'all.dmp.zip', 'Dump memory');
  await live.run('reg add HKLM\\Software\\Kit', 'Done.');
  await live.run('reg set HKLM\\Software\\Kit Mode REG_DWORD 0x10', 'Done.', 'Set value');
  await live.run('reg query HKLM\\Software\\Kit', /Mode +REG_DWORD +16/);

  await live.type('reg delete HKLM\\Software\\Kit');
  await view.dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(live.prompt).toHaveValue('reg delete HKLM\\Software\\Kit');
  await live.run('reg query HKLM\\Software\\Kit Mode', '16');

  // The sensor is busy with the first, so the second is still pending when it is cancelled.
  await live.type('execfg ping -n 600 localhost');
  const isRunning = async (response) =>
    response.url().includes('wait=true') && (await response.json()).status === 'RUNNING';
  await Promise.all([page.waitForResponse(isRunning), view.button('Run').click()]);
  await live.prompt.press('Control+c');
  await expect(live.last('execfg ping -n 600 localhost')).toContainText('may still finish on the device');
  await live.type('mkdir never');
  await view.button('Cancel mkdir never').click();
  await expect(live.last('mkdir never')).toContainText('Cancelled before the sensor took it.');
  expect((await eventsOf(page, 'action')).map(({ command }) => command)).toEqual([
    'create directory',
    'put file',
    'create process',
    'create process',
    'memdump',
    'reg create key',
    'reg set value',
  ]);
});

test('on a linked tenant a failed change is not sent again, and a failed look-up is named', async ({
  page,
  merlon,
  visit,
  view,
  later,
  expectErrors,
}) => {
  expectErrors(/502/);
  const { org, vendor } = await linkToSensors(merlon, DEMO_ORG);
  later(vendor.close);
  const live = liveScreenOf(page);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /policies\/\d/ });
  await visit(`/live-response?orgKey=${org}&deviceId=${(await deviceCalled(merlon, 'DC-01')).id}`);
  await expect(page.getByRole('alert')).toContainText('Live response could not check the device');
  vendor.fault = undefined;
  await view.button('Retry').click();
  await view.button('Connect').click();
  await expect(live.status('Connected')).toBeVisible();
  await live.run('cat drivers\\etc\\hosts', '127.0.0.1 localhost');

  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /commands$/ });
  await live.run('kill 4', 'may have run, so it was not sent again', 'Kill process');
  expect(vendor.requests.filter(({ body }) => body.includes('"kill"'))).toHaveLength(1);
  await view.button('Disconnect').click();
  await expect.poll(() => vendor.requests.at(-1).method).toBe('DELETE');
  await live.run('ps', 'There is no session.');
});

test('a policy, a tenant without sensors and a role each say why there is no session', async ({
  page,
  context,
  merlon,
  visit,
  org,
  view,
}) => {
  await visit(`/live-response?orgKey=${DEMO_ORG}`);
  await page.getByRole('searchbox').fill('Clinical');
  await expect(page.getByRole('button', { name: /^(?!WARD).*Windows/ })).toHaveCount(0);
  await page.getByRole('button', { name: /^WARD/ }).first().click();
  await expect(
    page.getByText('Its policy, Clinical workstations, does not allow live response.'),
  ).toBeVisible();
  await visit(`/live-response?orgKey=${org}`);
  await expect(page.getByText('a tenant of imported data does not have')).toBeVisible();

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(`${merlon.url}/live-response?orgKey=${DEMO_ORG}`);
  await expect(page.getByText('Your role does not include this.')).toBeVisible();
  await expect(view.link('Live response')).toHaveCount(0);
});
