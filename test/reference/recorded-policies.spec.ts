import { sendJson } from '../support/listen';
import { expect, expectWholesome, ORG, read, test } from './replay';

const TABS = [
  'Prevention',
  'Core prevention',
  'Firewall',
  'Sensor',
  'Local scan',
  'Data collection',
  'General',
];
const at = (id = '', tab = '') => `/settings/policies?orgKey=${ORG}&id=${id}&tab=${tab}`;

/** Every record of the policy gains a member that Merlon has never heard of. */
function withUnknown(value) {
  if (Array.isArray(value)) return value.map(withUnknown);
  if (typeof value !== 'object' || !value) return value;
  const members = Object.entries(value).map(([name, inner]) => [
    name,
    name === 'exclusions' ? inner : withUnknown(inner),
  ]);
  return { ...Object.fromEntries(members), future_member: [1, null, ' x '] };
}

/** Serves this policy, and gives the bodies of the PUTs that arrive. */
function serve(vendor, policy, answerOf = () => undefined) {
  const puts = [];
  vendor.faultyPaths = new RegExp(`/policies/${policy.id}($|/rule_configs)`);
  vendor.fault = (request, response, body) => {
    if (request.method === 'PUT') {
      puts.push({ path: request.url.split(`/${policy.id}`)[1], body: JSON.parse(body) });
      return sendJson(response, answerOf(request.url) ?? policy);
    }
    return sendJson(response, policy);
  };
  return puts;
}

test.beforeEach(({ vendor }) => void vendor.prefer.push('policies/summary.json'));

test('the vendor’s list of policies draws', async ({ page, view, visit, vendor }) => {
  await visit(at());
  for (const { name, position } of read('policies/summary.json').policies)
    await expect(view.row(name)).toContainText(`${position}${name}`);
  expect(vendor.served).toContain('policies/summary.json');
  await expectWholesome(page);
});

for (const file of ['by-id', 'by-id-2', 'created']) {
  test(`${file} draws, and goes back untouched but for one field`, async ({ page, view, visit, vendor }) => {
    const policy = withUnknown({ ...read(`policies/${file}.json`), org_key: ORG });
    const puts = serve(vendor, policy);
    await visit(at(policy.id));
    await expect(page.getByRole('heading', { name: policy.name })).toBeVisible();
    // Opening a section for editing must change nothing by itself.
    for (const tab of TABS) {
      await view.button(tab).click();
      await expect(view.button(tab)).toHaveAttribute('aria-current', 'page');
      const buttons = page.getByRole('button', { name: /^Edit / });
      while (await buttons.count()) await buttons.first().click();
      await expectWholesome(page);
    }
    await expect(view.region('Draft')).toContainText('Nothing is changed yet.');
    await page.getByLabel('Description').fill('Changed');
    await view.button('Review and save…').click();
    await view.button('Save').click();
    await expect(view.region('Draft')).toHaveCount(0);
    expect(puts).toEqual([{ path: '', body: { ...policy, description: 'Changed' } }]);
  });
}

test('rule configs go to their own calls, and a failure inside a 200 keeps the draft', async ({
  page,
  view,
  visit,
  vendor,
}) => {
  const policy = withUnknown({ ...read('policies/by-id.json'), org_key: ORG });
  const configOf = (name) => policy.rule_configs.find((config) => config.name === name);
  const answers = {
    data_collection: 'data-collection-failed',
    host_based_firewall: 'firewall-updated',
    bypass: 'bypass-updated',
  };
  const puts = serve(vendor, policy, (url) => read(`policies/${answers[url.split('/').at(-1)]}.json`));
  await visit(at(policy.id, 'data'));
  await view.button('Edit Collected events').click();
  await page.getByLabel('Authentication Events').uncheck();
  await view.button('Edit Bypass').click();
  await page.getByRole('button', { name: /^Change Process/ }).click();
  await page.getByLabel('Reason').fill('A reason');
  await view.button('Add to draft').click();
  await view.button('Firewall').click();
  await view.button('Edit Host firewall').click();
  await page.getByRole('checkbox', { name: 'Firewall' }).check();
  await view.button('Review and save…').click();
  await view.button('Save').click();
  await expect(view.dialog).toContainText('Test error');
  await expect(view.region('Draft')).toContainText('3 unsaved changes');

  answers.data_collection = 'data-collection-updated';
  await view.button('Save').click();
  await expect(view.region('Draft')).toHaveCount(0);
  const firewall = configOf('Host Based Firewall');
  const { id, parameters, exclusions } = configOf('Event Reporting and Sensor Operation Exclusions');
  expect(puts.slice(2)).toEqual([
    {
      path: '/rule_configs/host_based_firewall',
      body: [
        {
          id: firewall.id,
          parameters: { ...firewall.parameters, rulesets: undefined, enable_host_based_firewall: true },
        },
      ],
    },
    {
      path: '/rule_configs/bypass',
      body: [
        { id, parameters, exclusions: { windows: [{ ...exclusions.windows[0], comments: 'A reason' }] } },
      ],
    },
  ]);
});
