import * as api from '../../shared/api/forwarders';
import { demoSession, VIEWER } from '../support/accounts';
import { checkAccessibility, useSession } from '../support/browser';
import { EVENTS_TO_S3, filterOf } from '../support/estate';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

const list = (org) => `/settings/data-forwarders?orgKey=${org}`;
const queriesOf = async (merlon, org, configId) =>
  (await merlon.call(api.listFilters, { org, params: { configId } })).map(({ query }) => query);

test('a filtered forwarder is set up, passes its health check, and is edited, switched off and deleted', async ({
  page,
  view,
  merlon,
  visit,
  expectErrors,
}) => {
  const org = 'DEMOMSSP';
  const { dialog } = view;
  expectErrors(/400.*configs$/);
  await visit(list(org));
  await view.button('Add forwarder…').click();
  await dialog.getByLabel('Name').fill('To the lake');
  await dialog.getByLabel('Data').selectOption('Endpoint events');
  await dialog.getByLabel('Destination').selectOption('Google Cloud Storage');
  await dialog.getByLabel('Bucket').fill('gs://lake');
  await dialog.getByLabel('Prefix').fill('events');
  await view.button('Add condition').click();
  await view.button('Review').click();
  await expect(dialog.getByRole('alert')).toHaveText([/without gs:\/\//, 'Choose at least one value.']);
  await dialog.getByLabel('Bucket').fill('missing-lake');
  for (const type of ['Process start', 'Connection']) await dialog.getByLabel(type, { exact: true }).check();

  await view.button('Custom queries').click();
  const types = '(type:endpoint.event.procstart OR type:endpoint.event.netconn)';
  await expect(view.facet('Filter 1').getByLabel('Query')).toHaveValue(types);
  await view.button('Add filter').click();
  await expect(view.button('Basic')).toBeDisabled();
  const second = view.facet('Filter 2');
  await second.getByLabel('Action').selectOption('Exclude');
  await second.getByLabel('Filter name').fill('Web');
  await second.getByLabel('Query').pressSequentially('remote_p');
  await second.getByRole('option', { name: 'remote_port:' }).click();
  await page.keyboard.type('443');
  await checkAccessibility(page);
  await view.button('Review').click();
  const trial = view.region('On a sample of simulated events');
  await expect(trial.getByRole('row', { name: /^Process start (\d+) \1$/ })).toBeVisible();
  await expect(trial.getByRole('row', { name: /^Module load \d+ 0$/ })).toBeVisible();
  await view.button('Create forwarder').click();
  await expect(dialog.getByLabel('Bucket')).toHaveAccessibleDescription(
    /no bucket or container called missing-lake/,
  );
  await dialog.getByLabel('Bucket').fill('rampart-lake');
  await view.button('Review').click();
  await view.button('Create forwarder').click();
  await expect(view.section('Filters')).toContainText('ExcludeWebremote_port:443');
  await expect(view.rows).toHaveText([/To the lake.*gs:\/\/rampart-lake\/events.*On/]);
  await view.button('Check health').click();
  await expect(view.section('Health')).toContainText('gs://rampart-lake/events would take a test file');

  const [stored] = await merlon.call(api.listForwarders, { org });
  await view.button('Edit…').click();
  await view.button('Remove filter 2').click();
  await view.button('Basic').click();
  await dialog.getByLabel('Connection', { exact: true }).uncheck();
  await merlon.call(api.updateForwarder, {
    org,
    params: { configId: stored.id },
    body: { ...stored, gcs_prefix: 'theirs' },
  });
  await view.button('Review').click();
  await view.button('Save').click();
  await expect(dialog).toContainText('Someone else has changed this forwarder');
  await view.button('Save').click();
  await expect(view.section('Filters')).not.toContainText('remote_port');
  expect(await queriesOf(merlon, org, stored.id)).toEqual(['type:endpoint.event.procstart']);

  await view.button('Switch off…').click();
  await view.button('Switch off').click();
  await expect(view.rows).toHaveText([/rampart-lake\/theirs.*Off/]);
  await view.button('Delete…').click();
  await view.button('Delete').click();
  await expect(page.getByText('No forwarders')).toBeVisible();
});

test('on a linked tenant, a failed save puts the old filters back, or says that it could not', async ({
  view,
  merlon,
  visit,
  later,
  expectErrors,
}) => {
  const [org, { dialog }] = ['DEMOSHOP', view];
  expectErrors(/50\d.*filters/, /(40\d|502).*schemas\/events/);
  const { id: configId } = await merlon.call(api.addForwarder, { org, body: EVENTS_TO_S3 });
  await merlon.call(api.addFilter, { org, params: { configId }, body: filterOf('process_path:*old.exe') });
  const vendor = await startVendor(backedBy(merlon, org));
  later(vendor.close);
  await merlon.link('FORWARDS', vendor);
  await visit(`${list('FORWARDS')}&s[open]=${configId}`);
  await view.button('Edit…').click();
  await dialog.getByLabel('Query').fill('process_name:new.exe');
  await view.button('Review').click();
  await view.button('Save').click();
  await expect(view.facet('Filter 1').getByRole('alert')).toContainText('no field called process_name');

  await dialog.getByLabel('Query').fill('process_path:*new.exe');
  await view.button('Review').click();
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /_bulk$/ });
  await view.button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText(
    'the old ones are in place. The vendor failed with HTTP 500',
  );
  expect(await queriesOf(merlon, org, configId)).toEqual(['process_path:*old.exe']);

  const answer = backedBy(merlon, org);
  vendor.faultyPaths = /filters/;
  vendor.fault = (request, ...rest) => (request.method === 'POST' ? FAULTS.broken : answer)(request, ...rest);
  await view.button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText('now has no filter, and sends every event');
  vendor.fault = undefined;
  await view.button('Save').click();
  await expect(dialog).toBeHidden();
  expect(await queriesOf(merlon, org, configId)).toEqual(['process_path:*new.exe']);
});

test('a portal shows a failing check, a local tenant says why it has none, and a viewer is refused', async ({
  page,
  context,
  view,
  org,
  merlon,
  visit,
  embed,
}) => {
  const widgets = '<merlon-forwarders query="audit"></merlon-forwarders>';
  await embed({ widgets, org: DEMO_ORG, role: 'admin', scope: { widgets: ['forwarders'], access: 'read' } });
  await view.rows.click();
  await view.button('Check health').click();
  await expect(view.section('Health')).toContainText('Access to northwind-audit-locked was denied');
  await expect(view.button('Edit…')).toHaveCount(0);
  expect(await eventsOf(page, 'select')).toMatchObject([{ type: 'forwarder' }]);

  await visit(list(org));
  await expect(page.getByText('This tenant has no forwarders')).toBeVisible();
  await useSession(context, merlon, await demoSession(merlon, VIEWER));
  await page.goto(merlon.url + list(DEMO_ORG));
  await expect(page.getByRole('main')).toContainText(/permission|not allowed/i);
  await expect(view.link('Forwarders')).toHaveCount(0);
});
