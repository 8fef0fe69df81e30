import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { ANALYST, demoSession } from '../support/accounts';
import { useSession } from '../support/browser';
import { folderWith, linesOf } from '../support/files';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { searchesOf } from '../support/search';
import { CAST, connect, event, STORY } from '../support/telemetry';

async function choose(page, button, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(files);
}

const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

test('the operator makes a tenant, imports a folder, reads what was refused, and searches the rest', async ({
  page,
  view,
  visit,
  expectErrors,
}) => {
  expectErrors(/409.*tenants/);
  const old = connect(CAST.shell, -400 * 86_400, 'old.example');
  // Random text does not shrink, so this file takes several pieces.
  const bulky = Array.from({ length: 40 }, (_, index) =>
    event('apicall', CAST.shell, 30 + index, { noise: randomBytes(60_000).toString('hex') }),
  );
  const packed = gzipSync(linesOf(STORY));
  const folder = folderWith({
    'day=1/a.gz': gzipSync(linesOf([...STORY, ...bulky, old])),
    'day=2/cut.gz': packed.subarray(0, packed.length - 20),
    'notes.csv': 'a,b\n1,2\n',
  });
  await visit('/');
  await view.choose('Account of', 'New local tenant…');
  await page.getByLabel('Name', { exact: true }).fill('Archive');
  await page.getByLabel('Key', { exact: true }).fill(DEMO_ORG);
  await view.button('Make it and import files').click();
  await expect(page.getByLabel('Key', { exact: true })).toHaveAccessibleDescription(/already/);
  await page.getByLabel('Key', { exact: true }).fill('ARCHIVE');
  await view.button('Make it and import files').click();

  await choose(page, 'Choose a folder', folder);
  await expect(view.region('Problems').locator('tbody tr')).toHaveText([
    /cut\.gz.*cut off/,
    /notes\.csv.*The format is unknown/,
  ]);
  await page.getByRole('button', { name: /^Import \d+ records into Archive/ }).click();
  await expect(view.region('Imported into Archive')).toContainText(`Added${STORY.length + 41}`);
  await view.link('Search this time span').click();
  await view.search('netconn_domain:old.example');
  await expect(view.rows).toHaveText([/powershell\.exe/]);
});

test('dropped files that mix organisations need one to be picked, and a discard stores nothing', async ({
  page,
  view,
  merlon,
  org,
  visit,
}) => {
  const text = linesOf(
    ['ONE', 'TWO'].map((org_key) => ({
      ...connect(CAST.shell, 99, `${org_key}.test`, `192.0.2.${org_key.charCodeAt(0)}`),
      org_key,
    })),
  );
  async function drop() {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'mixed.jsonl'));
      return transfer;
    }, text);
    await view.facet('Drop files or folders here').dispatchEvent('drop', { dataTransfer });
  }
  const domains = () => searchesOf(merlon, org).facet('unified', 'netconn_domain', 'netconn_domain:*.test');
  await visit(`/import?orgKey=${org}`);
  await drop();
  await expect(view.button('Pick an organisation first')).toBeDisabled();
  await view.button('Discard').click();
  await drop();
  await page.getByLabel('TWO · 1 record').check();
  expect(await domains()).toEqual({});
  await view.button(`Import 1 record into ${org}`).click();
  await expect(view.region(`Imported into ${org}`)).toContainText('Skipped1 Records of the organisation ONE');
  expect(await domains()).toEqual({ 'TWO.test': 1 });
});

test('a lost connection is named, and the files can be chosen again', async ({
  page,
  view,
  org,
  visit,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED/);
  await visit(`/import?orgKey=${org}`);
  await page.route('**/pieces?*', (route) => route.abort(), { times: 1 });
  await choose(page, 'Choose files', file('a.jsonl', linesOf(STORY)));
  await expect(page.getByRole('alert')).toContainText('The import did not finish');
  await choose(page, 'Choose files', file('a.jsonl', linesOf(STORY)));
  await page.getByRole('button', { name: /^Import 17 records/ }).click();
  await expect(view.region(`Imported into ${org}`)).toContainText('Added0Updated0Already held17');
});

test('an analyst may not import, and a linked tenant cannot', async ({
  page,
  context,
  view,
  merlon,
  link,
  visit,
}) => {
  await visit(`/import?orgKey=${(await link()).org}`);
  await expect(page.getByText('A linked tenant cannot take imports')).toBeVisible();
  await useSession(context, merlon, await demoSession(merlon, ANALYST));
  await visit(`/import?orgKey=${DEMO_ORG}`);
  await expect(page.getByText('Your role does not include this.')).toBeVisible();
  await expect(view.link('Import')).toHaveCount(0);
});

test('embedded, it tells the portal what was stored', async ({ page, embed }) => {
  await embed({ widgets: '<merlon-import></merlon-import>', role: 'admin', scope: { widgets: ['import'] } });
  await choose(page, 'Choose files', file('a.jsonl', linesOf([connect(CAST.word, 50, 'new.example')])));
  await page.getByRole('button', { name: /^Import 1 record/ }).click();
  await expect.poll(() => eventsOf(page, 'action')).toMatchObject([{ action: 'import', added: 1 }]);
});
