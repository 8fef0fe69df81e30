import { sendJson } from '../support/listen';
import { expect, expectWholesome, ORG, read, test } from './replay';

test('the vendor’s older forwarder draws, and goes back whole when it is switched off', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  const config = { ...read('forwarders/config.json'), org_key: ORG };
  // Only the one forwarder was recorded, and no list.
  vendor.faultyPaths = /^\/data_forwarder/;
  vendor.fault = ({ url }, response) =>
    sendJson(response, url.endsWith('/configs') ? [config] : url.endsWith(config.id) ? config : []);
  await visit(`/settings/data-forwarders?orgKey=${ORG}&s[open]=${config.id}`);
  await expect(view.rows).toHaveText([
    new RegExp(`s3://${config.s3_bucket_name}/${config.s3_prefix}.*Endpoint events`),
  ]);
  await expect(view.panel).toContainText('Amazon S3');
  await expectWholesome(page);
  await view.button('Switch off…').click();
  await view.button('Switch off').click();
  await view.toast(`Switched off ${config.name}.`).waitFor();
  expect(JSON.parse(vendor.requests.findLast(({ method }) => method === 'PUT').body)).toEqual({
    ...config,
    enabled: false,
  });
});
