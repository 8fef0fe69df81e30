import { eventsOf, expect, exported, test } from '../support/fixtures';
import { sendJson } from '../support/listen';
import { CAST, deepChain, launch, proc, wideFamily } from '../support/telemetry';
import { FAULTS } from '../support/vendor';

const treeOf = (org, { guid }) => `/analyze?orgKey=${org}&processGUID=${guid}`;

test('from a search, walk up the tree by keyboard, read and export events, and open the binary', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(`/investigate?orgKey=${org}`);
  await view.open('up.exe');
  await view.link('Process tree').click();
  await expect(view.current).toHaveAccessibleName(/^up\.exe.*Known malware/);
  await expect(view.rows).toHaveText([/Changed.*\\run\\up/]);

  await view.current.press('ArrowLeft');
  await expect(view.current).toHaveAccessibleName(/^powershell\.exe.*1 alert/);
  await expect(view.current).toBeFocused();
  await expect(view.beside).toContainText('-nop -w hidden');
  await expect(view.rows).toHaveText([
    /bad\.example:443/,
    /Wrote/,
    /Injected into.*browser/,
    /Started/,
    /Word started PowerShell/,
  ]);
  await page.reload();
  await expect(view.current).toHaveAccessibleName(/^powershell\.exe/);

  await view.facet('Type').getByRole('checkbox', { name: 'Network' }).check();
  await view.rows.getByText('Connected to').click();
  await expect(view.panel.getByRole('heading').first()).toContainText('Connected to');
  await expect(view.panel).toContainText(/Remote IP203\.0\.113\.9/);
  await view.button('Close panel').click();
  await view.button('Clear').click();
  const suggested = page.waitForResponse(/events\/search_suggestions\?suggest\.q=filemod_na$/);
  await view.query.pressSequentially('filemod_na');
  expect((await suggested).status()).toBe(200);
  await page.getByRole('option', { name: 'filemod_name:' }).click();
  await page.keyboard.type('up.exe');
  await page.keyboard.press('Enter');
  await expect(view.rows).toHaveCount(1);
  expect(await exported(page)).toMatchObject([{ filemod_name: CAST.payload.path }]);

  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await view.current.press(key);
  await expect(view.current).toHaveAccessibleName('explorer.exe, Placeholder');
  await expect(view.beside).toContainText('Nothing recorded this process’s creation');
  await view.link('File details').click();
  await expect(page.getByRole('heading', { name: 'explorer.exe' })).toBeVisible();
});

test('it pans, zooms, follows the minimap, loads more on request, and collapses', async ({
  page,
  view,
  org,
  visit,
}) => {
  await visit(treeOf(org, CAST.shell));
  const boxOf = () => view.current.boundingBox();
  await expect(view.rows).toHaveCount(5);
  const first = await boxOf();
  await page.mouse.move(first.x, first.y - 60);
  await page.mouse.down();
  await page.mouse.move(first.x + 50, first.y - 30, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await boxOf()).x - first.x)).toBe(50);
  await view.button('Zoom in').click();
  await expect.poll(async () => (await boxOf()).width / first.width).toBeCloseTo(1.3);

  await page.getByRole('img', { name: 'Map of the whole tree' }).click({ position: { x: 20, y: 40 } });
  await view.node('1 more child').click();
  await expect(view.node(/^browser\.exe/)).toBeVisible();
  await view.button('Fit to the frame').click();
  await view.button('Hide the children of outlook.exe').click();
  await expect(page.getByRole('treeitem')).toHaveText([/explorer/, /outlook/, /browser/]);
  await page.getByRole('searchbox', { name: 'Find in the tree' }).fill('-NOP');
  await page.keyboard.press('Enter');
  await expect(view.current).toHaveAccessibleName(/^powershell\.exe/);
  await view.button('Minimap').click();
  await page.reload();
  await expect(view.button('Minimap')).toHaveAttribute('aria-pressed', 'false');
});

test('5,000 children of one file fold with a count, and the alerted one stays visible', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const { parent, records } = wideFamily(5000);
  await visit(treeOf(await merlon.tenantWith(records), parent));
  await expect(view.node(/^worker\.exe/)).toHaveText([/4,999 processes/, /PID/]);
  await expect(view.node('1 alert')).toBeVisible();
  await view.node('4,999 processes').click();
  await expect(view.current).toHaveAttribute('aria-setsize', '5000');
  await view.current.press('End');
  await expect(view.beside).toContainText('--job 4999');
  expect(await page.getByRole('treeitem').count()).toBeLessThan(40);
  await view.button('Fold again').click();
  await expect(view.node('4,998 processes')).toBeVisible();
});

test('a chain 2,000 deep loads in parts, and can be walked to its root', async ({
  page,
  view,
  merlon,
  visit,
}) => {
  const { links, records } = deepChain(2000);
  await visit(treeOf(await merlon.tenantWith(records), links.at(-1)));
  await expect(view.current).toHaveAccessibleName(/^link1999\.exe/);
  await expect(page.getByText(/^80\d processes$/)).toBeVisible();
  await view.button('Load all').click();
  await expect(page.getByText('2,000 processes')).toBeVisible();
  await expect(view.current).toHaveAttribute('aria-level', '2000');
  await view.current.press('Home');
  await expect(view.current).toHaveAccessibleName(/^root\.exe/);
  await expect(view.current).toBeInViewport();
});

test('hostile names stay text in the graph', async ({ page, view, merlon, visit }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const child = proc(markup, proc('p.exe', undefined, { device: { device_id: 5, device_name: markup } }));
  await visit(treeOf(await merlon.tenantWith([launch(child, 1)]), child));
  await expect(view.current).toContainText(markup);
  await expect(view.region('Process tree').getByRole('button', { name: markup })).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
});

test('with no GUID it asks for one, and an unknown one is not found', async ({ page, view, org, visit }) => {
  await visit(`/analyze?orgKey=${org}`);
  await page.getByLabel('Process GUID').fill('a/b?c');
  await view.button('Show the tree').click();
  await expect(page.getByText('No process has the GUID a/b?c.')).toBeVisible();
});

test('on a linked tenant, a failure can be retried, and what the vendor omits is marked', async ({
  page,
  view,
  link,
  visit,
  expectErrors,
}) => {
  expectErrors(/502.*summary_jobs/);
  const { org, vendor } = await link();
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /summary_jobs\/./ });
  await visit(treeOf(org, CAST.shell));
  await expect(page.getByRole('alert')).toContainText('The tree could not be loaded');
  const tree = { process_guid: CAST.shell.guid, process_name: 'powershell.exe', childproc_count: 7 };
  vendor.fault = (_, response) =>
    sendJson(response, { contacted: 1, completed: 1, exception: 'TOO_LARGE', tree });
  await view.button('Retry').click();
  await expect(page.getByText('some of this tree’s data is missing (Too large)')).toBeVisible();
  await expect(view.rows).toHaveCount(5);
  await view.node('7 children not given').click();
  await expect(view.rows).toHaveText([/up\.exe/]);
});

test('a tenant without Enterprise EDR draws a tree from its alerts, and says what it lacks', async ({
  page,
  view,
  visit,
  expectErrors,
}) => {
  // A panel that opens before the tenant's features are known asks how widespread its file is.
  expectErrors(/501.*summary\/device/);
  await visit('/alerts?orgKey=DEMOSHOP&s[c][query_string]=process_guid:*');
  await view.rows.first().getByRole('img', { name: 'Severity' }).click();
  await view.link('Process tree').click();
  await expect(view.current).toHaveAccessibleName(/alert/);
  await expect(page.getByText('A process’s events come with Enterprise EDR.')).toBeVisible();
});

test('embedded, it reports selections, and a confined token gets no other device’s tree', async ({
  page,
  view,
  embed,
  expectErrors,
}) => {
  expectErrors(/404.*events/);
  const widgets = `<merlon-process-analysis process-guid="${CAST.backup.guid}"></merlon-process-analysis>`;
  await embed({ widgets, scope: { widgets: ['process-analysis'], device_ids: [2] } });
  await view.node(/^lsass\.exe/).click();
  await expect(view.beside.getByRole('heading', { level: 2 })).toHaveText('lsass.exe');
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'process', id: CAST.lsass.guid }]);
  await page
    .locator('merlon-process-analysis')
    .evaluate((element, guid) => (element.processGuid = guid), CAST.shell.guid);
  await expect(page.getByText('There is no tree for this process')).toBeVisible();
});
