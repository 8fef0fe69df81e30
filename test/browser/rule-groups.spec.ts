import * as api from '../../shared/api/rule-groups';
import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { expect, test as base } from '../support/fixtures';
import { FLEET, POLICIES, ruleFor } from '../support/groups';
import { DEMO_ORG } from '../support/merlon';

const test = base.extend({
  org: async ({ merlon }, provide) => provide(await merlon.tenantWith(FLEET)),
});
const list = (org) => `/settings/policies-v2/rule-groups?orgKey=${org}`;

async function reviewAndSave(view, reach, label = 'Save') {
  await view.button('Review').click();
  await expect(view.dialog).toContainText(reach);
  await view.button(label).click();
}

test('a rule group is written, shared, tuned for one policy, and deleted', async ({
  page,
  view,
  org,
  merlon,
  visit,
  expectErrors,
}) => {
  expectErrors(/409.*rule_groups$/);
  await merlon.call(api.addRuleGroup, {
    org,
    body: { name: 'Scripts', rule_config_category: 'data_collection' },
  });
  await visit(list(org));
  await view.button('New rule group…').click();
  await view.dialog.getByLabel('Name').fill('scripts');
  await reviewAndSave(view, 'This affects no device', 'Create group');
  await expect(view.dialog.getByLabel('Name')).toHaveAccessibleDescription(
    /already a rule group called Scripts/,
  );
  await view.dialog.getByLabel('Name').fill('Backups');
  await reviewAndSave(view, 'Exclusions', 'Create group');
  await expect(view.region('Used by')).toContainText('No policy uses this group');

  await view.button('Choose policies…').click();
  await view.dialog.getByRole('checkbox', { name: /^Standard/ }).check();
  await reviewAndSave(view, 'This affects 4 devices');
  await view.button('Add rule…').click();
  await view.dialog.getByLabel('Name').fill('Agent');
  await view.dialog.getByLabel('Values').fill('C:\\**');
  await view.button('Review').click();
  await expect(view.dialog.getByRole('alert')).toContainText('more than wildcards');
  await view.dialog.getByLabel('Values').fill('**\\backup.exe\n\nC:\\Tools\\snap.exe');
  await view.button('Add condition').click();
  await view.facet('Condition 2').getByLabel('Compare').selectOption('Parent path');
  await view.facet('Condition 2').getByLabel('Values').fill('**\\services.exe');
  await view.dialog.getByLabel('File changes').check();
  await checkAccessibility(page);
  await reviewAndSave(view, /This affects 4 devices.*Standard/, 'Add rule');
  await expect(view.region('Rules')).toContainText(
    'Process path **\\backup.exe or C:\\Tools\\snap.exeParent path **\\services.exeFile changes',
  );

  const groupId = new URL(page.url()).searchParams.get('groupId');
  const [rule] = (await merlon.call(api.listGroupRules, { org, params: { groupId } })).results;
  await view.button('Edit Agent').click();
  await view.dialog.getByLabel('Also for the processes that it starts').check();
  await merlon.call(api.updateGroupRule, {
    org,
    params: { groupId, ruleId: rule.id },
    body: { ...rule, comments: 'Theirs' },
  });
  await reviewAndSave(view, 'With its descendants');
  await expect(view.dialog).toContainText('Someone else has changed this');
  await view.button('Save').click();
  await expect(view.region('Rules')).toContainText('With its descendants · Theirs');
  await view.button('Edit…').click();
  await view.dialog.getByLabel('Description').fill('Every night');
  await reviewAndSave(view, 'Every night');
  await expect(view.region('Settings')).toContainText('Every night');

  await view.button('Standard').click();
  await page.getByRole('combobox', { name: 'Policy' }).selectOption('Lab');
  await expect(page.getByText('This policy has no rule groups.')).toBeVisible();
  await view.button('Import…').click();
  for (const name of [/^Backups/, /^Scripts/]) await view.dialog.getByRole('checkbox', { name }).check();
  await expect(view.dialog).toContainText('This affects 1 device');
  await view.button('Import').click();
  await view.button('Reporting of Backups').click();
  await view.dialog.getByLabel('Agent').selectOption('Off');
  await reviewAndSave(view, 'Watch, but do not reportOff');
  await view.button('Remove Scripts').click();
  await view.button('Remove from policy').click();
  await page.getByText('Removed Scripts from Lab.').waitFor();
  await page.reload();
  await expect(page.locator('tbody tr')).toHaveText([/Backups.*0 of 1/]);

  await view.button('Backups').click();
  await view.button('Choose policies…').click();
  await view.dialog.getByLabel('Every policy, including').check();
  await reviewAndSave(view, /This affects 2 devices.*Finance, Servers/);
  await expect(view.region('Used by').locator('tbody tr')).toHaveText([
    /Finance.*1 of 1/,
    /Lab.*0 of 1/,
    /Servers/,
    /Standard/,
  ]);
  await view.button('Delete Agent').click();
  await expect(view.dialog).toContainText('This affects 6 devices');
  await view.button('Delete').click();
  await expect(view.region('Rules')).toContainText('no rules yet');
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await expect(view.rows).toHaveText([/Scripts.*Monitoring.*None/]);
});

test('a viewer reads but cannot change, a refusing vendor is named, and a portal shows one policy', async ({
  page,
  context,
  view,
  org,
  merlon,
  link,
  visit,
  embed,
  expectErrors,
}) => {
  expectErrors(/502.*rule_groups/);
  const linked = await link(FLEET);
  await visit(list(linked.org));
  await expect(page.getByRole('alert')).toContainText('The vendor refused this call.');
  await expect(view.link('Open the vendor’s console')).toBeVisible();

  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + list(DEMO_ORG));
  await page.getByRole('combobox', { name: 'Category' }).selectOption('Monitoring');
  await expect(view.rows).toHaveText([/Script hosts.*Every policy/]);
  await view.rows.click();
  await view.button('Open group').click();
  await view.button('Reporting of Finance laptops').click();
  await expect(view.dialog).toContainText('PowerShell connectionsReport and alert');
  await expect(view.dialog.getByRole('combobox')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^(Edit|Delete|Add rule|Choose policies)/ })).toHaveCount(0);
  await view.link('Past activity').first().click();
  await expect(view.rows.first()).toContainText('powershell.exe');

  const body = { name: 'Everywhere', rule_config_category: 'bypass', associations: { is_global: true } };
  const { id: groupId } = await merlon.call(api.addRuleGroup, { org, body });
  await merlon.call(api.addGroupRule, { org, params: { groupId }, body: ruleFor('Agent') });
  const widgets = `<merlon-rule-groups policy-id="${POLICIES.Lab}"></merlon-rule-groups>`;
  await embed({ widgets, role: 'admin', scope: { widgets: ['rule-groups'] } });
  await expect(view.button('Remove Everywhere')).toBeDisabled();
  await view.button('Everywhere').click();
  await expect(view.region('Rules')).toContainText('backup.exe');
});
