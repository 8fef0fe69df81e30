/** What the console loads before its first alert, and how soon it shows the next one on a slow computer. */
import { gzipSync } from 'node:zlib';
import { DEMO_ORG } from '../support/merlon';
import { withConsole } from './long-tasks';
import { median } from './timing';

const SLOWDOWN = 4;
const STEPS = 40;
const READING_TIME = 700;

/** From the key's press until a frame is painted whose panel differs. */
const NEXT_PAINT = `void (window.painted = new Promise((resolve) => {
  const panel = document.querySelector('merlon-alerts').shadowRoot.querySelector('[part=panel]');
  const before = panel.textContent;
  const { port1, port2 } = new MessageChannel();
  addEventListener('keydown', ({ timeStamp }) => {
    port1.onmessage = () => resolve(performance.now() - timeStamp);
    requestAnimationFrame(function look() {
      if (panel.textContent === before) requestAnimationFrame(look);
      else port2.postMessage(0);
    });
  }, { once: true, capture: true });
}))`;

export function benchConsole() {
  return withConsole(
    async (merlon, context) => {
      const page = await context.newPage();
      const scripts = [];
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
      await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}`);
      await page.locator('[part=row]').first().waitFor();
      const sizes = (await Promise.all([...scripts])).map((bytes) => gzipSync(bytes, { level: 9 }).length);
      const size = sizes.reduce((sum, bytes) => sum + bytes) / 1000;
      console.log(
        `The console's script before its first row: ${size.toFixed(1)} kB gzipped, in ${sizes.length} files`,
      );

      await page.locator('[part=row]').first().press('Enter');
      await page.getByRole('tab', { name: 'Notes' }).waitFor();
      await page.waitForLoadState('networkidle');
      const session = await context.newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      const times = [];
      for (let step = 0; step < STEPS; step++) {
        await page.waitForTimeout(READING_TIME);
        await page.evaluate(NEXT_PAINT);
        await page.keyboard.press('j');
        times.push(await page.evaluate('window.painted'));
      }
      const sorted = times.map(Math.round).sort((a, b) => a - b);
      console.log(
        `The next alert's paint at ${SLOWDOWN} times slowdown: median ${median(sorted)} ms,`,
        `nine in ten within ${sorted[STEPS * 0.9 - 1]} ms, slowest ${sorted.at(-1)} ms`,
      );
    },
    ['--demo'],
  );
}
