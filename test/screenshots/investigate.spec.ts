import { test } from '../support/browser';
import { DEMO_ORG } from '../support/merlon';
import { inEachLook, shoot, shootList, worstAlert } from '../support/screenshots';

inEachLook(() => {
  for (const tab of ['Processes', 'Observations', 'Auth events', 'All events', 'Binary files']) {
    test(`investigate: ${tab}`, async ({ page, visit }) => {
      await visit(`/investigate?org=${DEMO_ORG}`);
      await page.getByRole('tab', { name: tab }).click();
      await shootList(page, `investigate-${tab.toLowerCase().replace(' ', '-')}`);
    });
  }

  test('one alert, its tree and its file', async ({ page, visit, merlon }) => {
    const alert = await worstAlert(merlon);
    await visit(`/triage?org=${DEMO_ORG}&alertId=${alert.id}`);
    await shoot(page, 'triage');
    await visit(`/analyze?org=${DEMO_ORG}&processGUID=${alert.process_guid}`);
    await shoot(page, 'tree');
    await visit(`/binary?org=${DEMO_ORG}&hash=${alert.process_sha256}`);
    await shoot(page, 'binary');
  });

  test('import', async ({ page, visit }) => {
    await visit(`/import?org=${DEMO_ORG}`);
    await shoot(page, 'import');
    const lines = ['AAA', 'BBB'].map((org_key, id) =>
      JSON.stringify({
        id: `a${id}`,
        org_key,
        type: 'WATCHLIST',
        backend_timestamp: '2026-01-02T03:04:05Z',
      }),
    );
    const buffer = Buffer.from([...lines, '{"id": '].join('\n'));
    await page
      .locator('input[type=file][multiple]')
      .setInputFiles({ name: 'alerts.jsonl', mimeType: '', buffer });
    await shoot(page, 'import-review');
  });
});
