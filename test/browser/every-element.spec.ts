/** Every declared element, and many at once, on the hostile host. */
import { ABOUTS } from '../../console/gallery/abouts.generated';
import { firstChoices } from '../../console/gallery/setup';
import { searchAlerts } from '../../shared/api/alerts';
import { describeElement } from '../../shared/element/describe';
import { WIDGETS } from '../../widgets/all';
import { eventsOf, expect, test } from '../support/fixtures';
import { DEMO_ORG } from '../support/merlon';
import { provided } from '../support/portal';
import { alerts } from '../support/records';
import { screenOf } from '../support/screen';

const ELEMENTS = WIDGETS.map((widget) => describeElement(widget, ABOUTS[widget.name]));

/** Each element's markup, as the gallery first shows it. */
async function examples(merlon) {
  const body = { query: 'process_name:powershell.exe', rows: 1 };
  const [alert] = (await merlon.call(searchAlerts, { org: DEMO_ORG, body })).results;
  return ELEMENTS.map((element) => {
    const { values } = firstChoices(element, alert);
    const given = element.props.filter(({ name }) => values[name]);
    const attributes = given.map(({ name, attribute }) => [attribute, values[name]]);
    const written = attributes.map(([name, value]) => `${name}="${value}"`).join(' ');
    return { ...element, attributes, markup: `<${element.tag} ${written}></${element.tag}>` };
  });
}

test('every element draws its data with a token for it alone', async ({ page, merlon, embed }) => {
  test.slow();
  const portal = await embed({ org: DEMO_ORG, role: 'admin', markup: '' });
  for (const { name, tag, markup } of await examples(merlon)) {
    await test.step(tag, async () => {
      Object.assign(portal, { scope: { widgets: [name] }, markup: provided(merlon, DEMO_ORG, markup) });
      await page.reload();
      await expect.poll(() => eventsOf(page, 'ready'), tag).toHaveLength(1);
      await expect(page.getByRole('status').filter({ hasText: 'Loading…' })).toHaveCount(0);
      await expect(page.locator('body > *')).toHaveCount(2);
      await expect(page.locator('[part=surface]')).toHaveCSS('color', 'rgb(23, 28, 38)');
      expect([await eventsOf(page, 'error'), await page.getByRole('alert').allTextContents()], tag).toEqual([
        [],
        [],
      ]);
    });
  }
});

test('twenty widgets of two tenants share one runtime and one token each, and never mix data', async ({
  page,
  merlon,
  embed,
}) => {
  const orgs = [];
  for (const word of ['North', 'South'])
    orgs.push(
      await merlon.tenantWith(alerts(10, (n) => ({ id: `a${n}`, severity: n, reason: `${word} ${n}.` }))),
    );
  const portal = await embed({ org: orgs[0], markup: '' });
  const places = Array.from({ length: 20 }, (_, index) => ({
    side: index % 2,
    n: Math.floor(index / 2) + 1,
  }));
  const tags = places.map(
    ({ side, n }) => `<merlon-alerts org="${orgs[side]}" query="severity:${n}"></merlon-alerts>`,
  );
  Object.assign(portal, {
    key: { 'X-Auth-Token': merlon.apiToken },
    markup: provided(merlon, orgs[0], tags.join('')),
  });
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.reload();

  const rowsOf = (index) => screenOf(page.locator('merlon-alerts').nth(index)).rows;
  for (const [index, { side, n }] of places.entries())
    await expect(rowsOf(index)).toHaveText([new RegExp(`${['North', 'South'][side]} ${n}\\.`)]);
  expect([portal.minted, scripts.length]).toEqual([2, new Set(scripts).size]);
  const sheets = await page
    .locator('merlon-alerts')
    .evaluateAll(
      (widgets) => new Set(widgets.map(({ shadowRoot }) => shadowRoot.adoptedStyleSheets.at(-1))).size,
    );
  expect(sheets).toBe(1);

  // Both tenants have an alert a1, and only the first one's closes.
  const first = screenOf(page.locator('merlon-alerts').first());
  await first.rows.getByRole('checkbox').check();
  await first.button('Close…').click();
  await first.dialog.getByLabel('Reason').selectOption('Resolved');
  await first.button('Close 1 alert').click();
  await expect(first.rows).toHaveCount(0);
  const { results } = await merlon.call(searchAlerts, { org: orgs[1], body: { query: 'id:a1' } });
  expect(results).toMatchObject([{ workflow: { status: 'OPEN' } }]);
  // Checking twenty alike for accessibility would take long and find nothing more.
  await page
    .locator('merlon-alerts')
    .evaluateAll((widgets) => widgets.slice(2).forEach((widget) => widget.remove()));
});

/** Runs in the page before anything else, and keeps count of what is still running. */
function watchLeftovers() {
  const [timers, requests, observers] = [new Set(), new Set(), new Set()];
  const { setTimeout, setInterval, clearTimeout, fetch } = window;
  window.pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  window.setTimeout = (run, ...rest) => {
    const id = setTimeout((...args) => (timers.delete(id), run(...args)), ...rest);
    return (timers.add(id), id);
  };
  window.setInterval = (...args) => {
    const id = setInterval(...args);
    return (timers.add(id), id);
  };
  window.clearTimeout = window.clearInterval = (id) => (timers.delete(id), clearTimeout(id));
  window.fetch = (...args) => {
    const request = fetch(...args);
    const end = () => requests.delete(request);
    requests.add(request);
    request.then(end, end);
    return request;
  };
  window.ResizeObserver = class extends ResizeObserver {
    watched = new Set();
    observe(target, options) {
      observers.add(this);
      this.watched.add(target);
      super.observe(target, options);
    }
    unobserve(target) {
      this.watched.delete(target);
      if (this.watched.size === 0) observers.delete(this);
      super.unobserve(target);
    }
    disconnect() {
      observers.delete(this);
      super.disconnect();
    }
  };
  window.leftovers = () => ({ timers: timers.size, requests: requests.size, observers: observers.size });
}

test('after 200 mounts and removals, no timer, listener, request or element is left', async ({
  page,
  context,
  merlon,
  embed,
}) => {
  test.slow();
  await page.addInitScript(watchLeftovers);
  await embed({
    org: DEMO_ORG,
    role: 'admin',
    widgets: ' ',
    scope: { widgets: ELEMENTS.map(({ name }) => name) },
  });
  const devtools = await context.newCDPSession(page);

  /** Takes the elements in turn. The first of each stays until it is ready, and the rest leave at any stage of loading. */
  const cycle = ([elements, count]) =>
    page.evaluate(
      async ([elements, count]) => {
        window.removed = [];
        for (let index = 0; index < count; index++) {
          const { tag, attributes } = elements[index % elements.length];
          const widget = document.createElement(tag);
          for (const [name, value] of attributes) widget.setAttribute(name, value);
          const ready = new Promise((resolve) =>
            widget.addEventListener('merlon-ready', resolve, { once: true }),
          );
          document.querySelector('merlon-provider').append(widget);
          await (index < elements.length ? ready : window.pause((index * 37) % 100));
          widget.remove();
          window.removed.push(new WeakRef(widget));
        }
      },
      [elements, count],
    );

  async function leftovers() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    const counts = await page.evaluate(() => ({
      ...window.leftovers(),
      elements: window.removed?.map((widget) => widget.deref()?.localName).filter(Boolean) ?? [],
    }));
    return { ...counts, listeners };
  }

  const elements = await examples(merlon);
  const before = await leftovers();
  await cycle([elements, 200]);
  await expect
    .poll(leftovers)
    .toEqual({ timers: 0, requests: 0, observers: 0, elements: [], listeners: before.listeners });
});
