/** The main thread's longest task while the inventory is searched and scrolled, for a large fleet and a small one. */
import { screenOf } from '../support/screen';
import { event, proc } from '../support/telemetry';
import { longestDuring, summaryOf, watchTasks, withConsole } from './long-tasks';
import { median } from './timing';

const SIZES = [100_000, 1000];
const ROUNDS = 5;

function fleetOf(size) {
  return Array.from({ length: size }, (_, index) => {
    const device = { device_id: index + 1, device_name: `PC-${index + 1}` };
    return event('procend', proc('agent.exe', undefined, { device }), index / 100);
  });
}

async function round(context, url) {
  const page = await context.newPage();
  const view = screenOf(page);
  await page.goto(url);
  await view.rows.first().waitFor();
  await page.waitForLoadState('networkidle');
  await watchTasks(page);
  let wait = 0;
  const searching = await longestDuring(page, async () => {
    await view.search('name:777');
    await page.getByText('1 device', { exact: true }).waitFor();
    const start = performance.now();
    await view.search('name:PC');
    await page.getByText(/^1–200 of/).waitFor();
    wait = performance.now() - start;
  });
  let rows = 0;
  const scrolling = await longestDuring(page, async () => {
    for (let turn = 0; turn < 2; turn++) {
      await view.rows.nth(3).hover();
      for (let step = 0; step < 30; step++) {
        await page.mouse.wheel(0, 350);
        await page.waitForTimeout(16);
        rows = Math.max(rows, await page.locator('[part=row]').count());
      }
      await view.button('Next page').click();
      await page.getByText(new RegExp(`^${turn * 200 + 201}–`)).waitFor();
    }
  });
  await page.close();
  return { searching, scrolling, rows, wait };
}

export function benchInventory() {
  return withConsole(async (merlon, context) => {
    const waits = [];
    for (const size of SIZES) {
      const url = `${merlon.url}/inventory?orgKey=${await merlon.tenantWith(fleetOf(size))}&s[maxRows]=200`;
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await round(context, url));
      waits.push(median(rounds.map(({ wait }) => wait)));
      console.log(`The longest task with ${size} devices: ${summaryOf(rounds, ['searching', 'scrolling'])}`);
      console.log(`  At most ${Math.max(...rounds.map(({ rows }) => rows))} rows were in the page`);
    }
    const [large, small] = waits.map(Math.round);
    console.log(
      `A search of the large fleet over one of the small: ${(large / small).toFixed(1)} (${large} and ${small} ms)`,
    );
  });
}
