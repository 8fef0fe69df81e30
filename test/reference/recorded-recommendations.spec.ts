import { expect, expectWholesome, ORG, read, test } from './replay';

test('the vendor’s recommendations draw, and a decision reaches it under the person’s name', async ({
  page,
  view,
  vendor,
  visit,
}) => {
  const { results } = read('recommendations/search.json');
  const [{ new_rule, workflow, recommendation_id }] = results;
  vendor.prefer.push('policies/summary.json', 'recommendations/search.json');
  await visit(`/enforce/recommendations?orgKey=${ORG}`);
  await expect(view.rows).toHaveCount(results.length);
  await view.row(new_rule.filename).click({ position: { x: 120, y: 10 } });
  await expect(view.panel).toContainText(new_rule.sha256_hash);
  await expect(view.section('Last decision')).toContainText(workflow.comment);
  await view.button('Accept…').click();
  await expect(view.dialog).toContainText(`This affects ${results[0].impact.impacted_devices} devices`);
  await expectWholesome(page);

  vendor.faultyPaths = /workflow$/;
  vendor.fault = (_, response) => response.writeHead(204).end();
  await view.button('Accept').click();
  await view.toast('1 recommendation is accepted.').waitFor();
  const { url, body } = vendor.requests.find(({ method }) => method === 'PUT');
  expect(url).toContain(recommendation_id);
  expect(JSON.parse(body)).toEqual({ action: 'ACCEPT', comment: expect.stringContaining('admin@') });

  vendor.prefer.push('recommendations/search-2.json');
  await page.reload();
  await expect(view.rows).toContainText([read('recommendations/search-2.json').results[0].new_rule.filename]);
  await expectWholesome(page);
});
