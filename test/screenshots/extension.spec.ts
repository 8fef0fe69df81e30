/** Takes pictures of the extension, connected to the demo. */
import { searchAlerts } from '../../shared/api/alerts';
import { checkAccessibility, expect, test } from '../support/browser';
import { drawnOn, extensionIn, hoverCard, launchWithExtension, startSite } from '../support/extension';
import { UNSEEN } from '../support/hashes';
import { DEMO_ORG } from '../support/merlon';

for (const colorScheme of ['light', 'dark']) {
  test(`extension, ${colorScheme}`, async ({ merlon, later }) => {
    const body = { query: 'process_effective_reputation:KNOWN_MALWARE', rows: 1 };
    const [alert] = (await merlon.call(searchAlerts, { org: DEMO_ORG, body })).results;
    const site = await startSite({
      '/': `<h1>Suspicious attachment reported by Finance</h1><p>SHA-256: <code>${alert.process_sha256}</code></p>
        <p>Parent: <tt>${alert.parent_sha256}</tt></p><p>From the advisory: <tt>${UNSEEN}</tt></p><p>Alert <samp>${alert.id}</samp></p>`,
    });
    const context = await launchWithExtension({ colorScheme, viewport: { width: 900, height: 760 } });
    later(site.close);
    later(() => context.close());
    const shoot = (page, name) =>
      page.screenshot({ path: `screenshots/extension-${name}-${colorScheme}.png` });
    const extension = await extensionIn(context);
    await extension.connect({ url: merlon.url, key: merlon.apiToken });
    await extension.allowSite('automatic');
    await shoot(extension.options, 'options');

    const page = await context.newPage();
    await page.goto(site.url);
    await expect.poll(() => drawnOn(page)).toHaveLength(3);
    const card = await hoverCard(page, 'code');
    await card.getByRole('button', { name: 'Ban…' }).waitFor();
    await shoot(page, 'card');
    await card.getByRole('button', { name: 'Ban…' }).click();
    await card.getByText('Seen on').waitFor();
    await shoot(page, 'ban');
    await (await hoverCard(page, 'samp')).getByText('Nothing found').waitFor();
    await shoot(page, 'alert');

    const popup = await extension.open(`popup.html?tab=${await extension.tabOf(page)}`);
    await popup.getByText('Never seen').waitFor();
    await shoot(popup, 'popup');
    await checkAccessibility(popup);
  });
}
