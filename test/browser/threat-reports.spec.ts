import { readFileSync } from 'node:fs';
import { getMonthlyPlan, setCommentary } from '../../shared/api/threat-reports';
import { BRAND, setBrand } from '../support/brands';
import { expect } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { test } from '../support/sending';

test('a linked tenant’s report is set up, commented on, tested and sent, and a refusal shows in the log', async ({
  page,
  merlon,
  link,
  visit,
  view,
  mailbox,
  expectErrors,
}) => {
  const { org } = await link();
  await setBrand(merlon, org, BRAND);
  await visit(`/threat-reports?orgKey=${org}&s[scope]=recipients`);
  async function giveAddress(opener, address, submit = 'Save') {
    await view.button(opener).click();
    await page.getByLabel('E-mail address').fill(address);
    await view.button(submit).click();
  }
  expectErrors(/409/, /400/);
  for (const address of ['ciso@lab.example', 'typo@lab.example', 'former@lab.example'])
    await giveAddress('Add recipient…', address);
  await giveAddress('Edit typo@lab.example', 'CISO@lab.example');
  await expect(view.dialog.getByRole('alert')).toHaveText('This address is a recipient already.');
  await page.getByLabel('E-mail address').fill('board@lab.example');
  await view.button('Save').click();
  await view.button('Remove former@lab.example').click();
  await view.button('Remove').click();
  await expect(view.region('Recipients').getByRole('listitem')).toHaveText([/^board@/, /^ciso@/]);

  await page.getByRole('switch', { name: /company’s name/ }).click();
  await view.button('Change schedule…').click();
  await page.getByLabel('Send each month’s report automatically').uncheck();
  await view.button('Save').click();
  await expect(view.region('Delivery')).toContainText('Paused');
  await view.button('Upload template…').click();
  async function upload(text) {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'letter.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await view.button('Upload').click();
  }
  await upload('Subject: News\n\nDear {{client}}');
  await expect(view.dialog.getByRole('alert')).toContainText('Line 3: {{client}} is not a placeholder.');
  const letter = 'Subject: News from {{provider}}\n\nThis is about {{company}}.\n';
  await upload(letter);
  await expect(view.region('Template')).toContainText('From letter.txt');
  const [download] = await Promise.all([page.waitForEvent('download'), view.button('Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(letter);

  await view.scope('Preview').click();
  await view.button('Write commentary…').click();
  const { month } = await merlon.call(getMonthlyPlan, { org });
  await merlon.call(setCommentary, { org, body: { month, text: 'A colleague’s words.', version: 0 } });
  expectErrors(/409.*commentary/);
  await view.button('Save').click();
  await expect(view.dialog.getByRole('alert')).toContainText('has changed the commentary');
  await view.button('Cancel').click();
  await view.button('Edit commentary…').click();
  await expect(view.dialog.getByRole('textbox')).toHaveValue('A colleague’s words.');
  await view.dialog.getByRole('textbox').fill('A quiet month.');
  await view.button('Save').click();
  await expect(view.region('The mail')).toHaveText(
    'Subject: News from Rampart WatchThis is about your organisation.CommentaryA quiet month.',
  );
  await expect(view.region('Gaps in the data')).toContainText('have not been copied from the vendor');
  await expect(page.getByRole('article')).not.toContainText(org);
  await giveAddress('Send a test…', 'me@lab.example', 'Send test');
  await expect(view.row('me@lab.example')).toContainText(/\[Test\] News from Rampart Watch.*Sent/);

  mailbox.unknown = ['board@lab.example'];
  await view.scope('Preview').click();
  await view.button('Send now…').click();
  await expect(view.dialog).toContainText('It goes to 2 recipients');
  await view.button('Send report').click();
  await expect(view.row('ciso@lab.example')).toContainText('Sent');
  await expect(view.row('board@lab.example')).toContainText(/No such mailbox.*Failed/);
  expect(mailbox.mails.find(({ to }) => to === 'ciso@lab.example').text).toContain('A quiet month.');
  mailbox.unknown = [];
  await view.rows.getByText('Failed').click();
  await view.button('Try again now').click();
  await expect(view.panel.getByText('Sent', { exact: true })).toBeVisible();

  await view.scope('Settings').click();
  await view.button('Remove…').click();
  await view.button('Remove').click();
  await expect(view.region('Template')).toContainText('The standard template');
});

test('an MSSP sees where each customer stands; embedded, an analyst cannot change recipients and a viewer sees nothing', async ({
  page,
  visit,
  view,
  embed,
}) => {
  await visit('/threat-reports?orgKey=DEMOMSSP');
  await view.scope('Customers').click();
  await expect(page.getByRole('row', { name: /Northwind/ }).getByRole('cell')).toHaveText([
    'Northwind Health',
    '3',
    'Written',
    'Demo: not sent (3)',
  ]);
  await view.link('Northwind Health').click();
  await expect(view.region('Commentary')).toContainText('Most alerts again came from');

  const portal = {
    org: DEMO_ORG,
    scope: { widgets: ['mdr-reporting'] },
    widgets: '<merlon-mdr-reporting></merlon-mdr-reporting>',
  };
  await embed({ ...portal, role: 'viewer' });
  await expect(page.getByText('Your role does not include this.')).toBeVisible();
  await embed(portal);
  await expect(view.button('Edit commentary…')).toBeEnabled();
  await view.scope('Settings').click();
  await expect(view.region('Recipients')).toContainText('ciso@northwind.example');
  await expect(view.region('Recipients').getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('switch')).toBeDisabled();
});
