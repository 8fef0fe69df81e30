/** The main thread's longest task while a tree opens and is panned, for a large tree and a small one. */
import { screenOf } from '../support/screen';
import { launch, proc } from '../support/telemetry';
import { longestDuring, summaryOf, watchTasks, withConsole } from './long-tasks';

const SIZES = [5000, 50];
const ROUNDS = 5;

/** Every child runs a file of its own, so that none is folded. */
function familyOf(size) {
  const parent = proc('spawner.exe');
  return Array.from({ length: size - 1 }, (_, index) =>
    launch(proc(`worker${index}.exe`, parent), index / 10),
  );
}

async function round(context, url, size) {
  const page = await context.newPage();
  const view = screenOf(page);
  await page.goto(url);
  await view.open('spawner.exe');
  await page.waitForLoadState('networkidle');
  await watchTasks(page);
  const opening = await longestDuring(page, async () => {
    await view.link('Process tree').click();
    await page
      .locator(`[aria-setsize="${size - 1}"]`)
      .first()
      .waitFor();
  });
  const { x, y } = await page.getByRole('img', { name: 'Map of the whole tree' }).boundingBox();
  async function drag(fromX, fromY, by) {
    await page.mouse.move(fromX, fromY);
    await page.mouse.down();
    await page.mouse.move(fromX, fromY + by, { steps: 40 });
    await page.mouse.up();
  }
  const panning = await longestDuring(page, async () => {
    await drag(x - 60, y + 60, -260);
    await page.mouse.wheel(0, 2000);
    await drag(x + 66, y + 2, 76);
  });
  await page.close();
  return { opening, panning };
}

export function benchTree() {
  return withConsole(async (merlon, context) => {
    for (const size of SIZES) {
      const org = await merlon.tenantWith(familyOf(size));
      const url = `${merlon.url}/investigate?orgKey=${org}&s[c][query_string]=process_name:spawner.exe`;
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await round(context, url, size));
      console.log(
        `The longest task with a tree of ${size} nodes: ${summaryOf(rounds, ['opening', 'panning'])}`,
      );
    }
  });
}
