/** The built element's own contract: attributes, properties and life cycle. */
import setting from '/merlon-setting.js';

const SCRIPT = `${setting.url}/widgets/merlon.js`;

/** Resolves once `read` gives `expected`, and fails with what it last gave. */
async function becomes(read, expected) {
  for (const deadline = Date.now() + 15_000; JSON.stringify(read()) !== JSON.stringify(expected);) {
    if (Date.now() > deadline)
      throw new Error(`Expected ${JSON.stringify(expected)}, but got ${JSON.stringify(read())}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

const rowsOf = (widget) =>
  widget.shadowRoot?.querySelector('[role=rowgroup]')?.textContent.match(/Alert \d/g) ?? [];
const canSelect = (widget) => widget.shadowRoot.querySelector('[aria-label="Select this page"]') !== null;
const problemOf = (widget) => widget.shadowRoot.querySelector('[role=alert]')?.textContent ?? '';

function mount(attributes = '', providerProperties = {}) {
  const provider = document.createElement('merlon-provider');
  provider.innerHTML = `<merlon-alerts ${attributes}></merlon-alerts>`;
  Object.assign(provider, {
    baseUrl: setting.url,
    org: setting.org,
    getToken: () => setting.token,
    ...providerProperties,
  });
  document.body.append(provider);
  return provider.firstChild;
}

afterEach(() => document.querySelectorAll('merlon-provider').forEach((provider) => provider.remove()));

it('takes properties set before the script loads, and later writes to them, though it is loaded twice', async () => {
  const widget = mount('query="severity:1"');
  widget.query = 'severity:2';
  await becomes(() => customElements.get('merlon-alerts'), undefined);
  await Promise.all([import(SCRIPT), import(`${SCRIPT}?again`), import('/dist/widgets/merlon.js')]);
  await becomes(() => rowsOf(widget), ['Alert 2']);
  widget.query = 'severity:3';
  await becomes(() => rowsOf(widget), ['Alert 3']);
});

describe('once defined', () => {
  before(() => import(SCRIPT));

  it('turns read-only on with the bare attribute, and off when that is removed', async () => {
    const widget = mount('read-only');
    await becomes(() => [rowsOf(widget).length, canSelect(widget)], [3, false]);
    widget.removeAttribute('read-only');
    await becomes(() => canSelect(widget), true);
  });

  it('follows its query and time-range attributes, and their removal', async () => {
    const widget = mount('query="severity:1"');
    await becomes(() => rowsOf(widget), ['Alert 1']);
    widget.removeAttribute('query');
    await becomes(() => rowsOf(widget).length, 3);
    widget.setAttribute('time-range', '-1m');
    await becomes(() => widget.shadowRoot.textContent.includes('No alerts'), true);
    widget.setAttribute('time-range', 'lately');
    await becomes(() => problemOf(widget).includes('“lately” is not a valid time-range'), true);
  });

  it('gives a state that another widget restores, and copies it into no attribute', async () => {
    const [source, copy] = [mount(), mount()];
    await becomes(() => rowsOf(source).length, 3);
    source.addEventListener('merlon-state', ({ detail }) => (copy.state = detail));
    source.query = 'severity:[2 TO 3]';
    await becomes(() => [rowsOf(copy), copy.getAttributeNames()], [['Alert 2', 'Alert 3'], []]);
  });

  it('draws nothing while detached, and nothing after removal', async () => {
    const detached = document.createElement('merlon-alerts');
    detached.setAttribute('query', 'a');
    const widget = mount();
    await becomes(() => rowsOf(widget).length, 3);
    widget.remove();
    await becomes(() => [detached, widget].map(({ shadowRoot }) => shadowRoot.childElementCount), [0, 0]);
  });

  it('can be hidden by the page, and finds its provider through the page’s own shadow root', async () => {
    const wrapper = mount().parentNode.appendChild(document.createElement('div'));
    const widget = wrapper
      .attachShadow({ mode: 'open' })
      .appendChild(document.createElement('merlon-alerts'));
    await becomes(() => rowsOf(widget).length, 3);
    widget.hidden = true;
    await becomes(() => widget.offsetHeight, 0);
  });

  for (const [properties, words] of [
    [{ getToken: () => 'not-a-token' }, 'not an embed token of this server'],
    [{ getToken: () => ({ jwt: 'x' }) }, 'holds no token'],
    [{ timeZone: 'Mars/Olympus' }, 'is not a valid time-zone'],
    [{ baseUrl: 'merlon.example' }, 'base-url must be'],
    [{ org: undefined }, 'Set the org attribute'],
  ]) {
    it(`explains a faulty provider: ${words}`, async () => {
      const widget = mount('', properties);
      await becomes(() => problemOf(widget).includes(words), true);
    });
  }
});
