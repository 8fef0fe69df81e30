/** The main thread's longest task while a large and a small graph are laid out, opened again and panned. */
import { domain, newGraph, related } from '../support/cases';
import { alert } from '../support/records';
import { screenOf } from '../support/screen';
import { longestDuring, summaryOf, watchTasks, withConsole } from './long-tasks';

const SIZES = [2000, 50];
const ROUNDS = 5;

/** A tree with four branches at each node, so that nothing is grouped, and a cross-link for every fifth node. */
async function graphOf(merlon, org, name, size) {
  const nodes = Array.from({ length: size }, (_, index) => domain(`host-${index}.example`));
  const edges = nodes.slice(1).flatMap((node, index) => {
    const parent = related(nodes[Math.floor(index / 4)], node);
    return index % 5 === 0 ? [parent, related(nodes[index], node)] : [parent];
  });
  const graph = await newGraph(merlon, org, { name });
  await graph.add(nodes, edges);
  return graph;
}

async function opened(context, url, name, until) {
  const page = await context.newPage();
  await page.goto(url);
  await screenOf(page).button(name).waitFor();
  await page.waitForLoadState('networkidle');
  await watchTasks(page);
  const longest = await longestDuring(page, async () => {
    const ready = page.evaluate(
      `new Promise((resolve) => document.addEventListener('merlon-ready', () => resolve()))`,
    );
    await screenOf(page).button(name).click();
    await Promise.all([ready, until?.(page)]);
  });
  return { page, longest };
}

async function round(merlon, context, org, size, number) {
  const name = `Graph ${size} ${number}`;
  const graph = await graphOf(merlon, org, name, size);
  const url = `${merlon.url}/threat-tracer?orgKey=${org}`;
  const first = await opened(context, url, name, (page) =>
    page.waitForResponse(/_merge$/, { timeout: 120_000 }),
  );
  await first.page.close();
  const placed = Object.keys((await graph.read()).display_properties.positions).length;
  if (placed !== size) throw new Error(`Only ${placed} of ${size} nodes were laid out.`);

  const { page, longest: opening } = await opened(context, url, name);
  const { x, y } = await page.getByRole('img', { name: /^The graph/ }).boundingBox();
  const panning = await longestDuring(page, async () => {
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 120, y + 80, { steps: 30 });
    await page.mouse.up();
    await page.mouse.move(x + 400, y + 300);
    for (let turn = 0; turn < 8; turn++) await page.mouse.wheel(0, -200);
  });
  await page.close();
  return { 'first layout': first.longest, opening, panning };
}

export function benchGraph() {
  return withConsole(async (merlon, context) => {
    const org = await merlon.tenantWith([alert()]);
    for (const size of SIZES) {
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await round(merlon, context, org, size, rounds.length));
      const summary = summaryOf(rounds, ['first layout', 'opening', 'panning']);
      console.log(`The longest task with a graph of ${size} nodes: ${summary}`);
    }
  });
}
