/** Every route in every look. Run one with `-g 'route /alerts$'`. */
import { AREAS } from '../../console/areas';
import { searchRuns } from '../../shared/api/live-query';
import { listPolicies } from '../../shared/api/policies';
import { searchAssetGroups } from '../../shared/api/asset-groups';
import { searchRuleGroups } from '../../shared/api/rule-groups';
import { searchUpdateJobs } from '../../shared/api/sensor-updates';
import { getSession, setLocale } from '../../shared/api/session';
import { searchGraphs } from '../../shared/api/tracer';
import { expect, seriousFindings, test as base } from '../support/browser';
import { flawsOf } from '../support/flaws';
import { deviceCalled } from '../support/fleet';
import { MSSP } from '../support/mdr';
import { DEMO_ORG } from '../support/merlon';
import { screenOf } from '../support/screen';
import { worstAlert } from '../support/screenshots';

const WIDE = { width: 1440, height: 900 };
const NARROW = { width: 360, height: 800 };

// Contrast is axe's dearest rule. It depends on the colours alone, and no other rule depends on them.
const contrast = (axe) => axe.withRules('color-contrast');
const structure = (axe) => axe.disableRules('color-contrast');

const LOOKS = {
  'en-GB': [
    { look: 'light', size: WIDE },
    { look: 'dark', size: WIDE, colorScheme: 'dark', rules: contrast },
    { look: 'narrow', size: NARROW, rules: structure },
  ],
  'ja-JP': [
    { look: 'ja', size: WIDE, rules: structure },
    { look: 'ja-narrow', size: NARROW, rules: structure },
  ],
};

const TENANTS = [
  [/^(mssp|mdr\/|settings\/branding)/, MSSP],
  [/^inventory\/sensor-groups/, 'DEMOSHOP'],
];

async function firstOf(merlon, call) {
  const answer = await merlon.call(call, { org: DEMO_ORG, ...(call.method === 'POST' && { body: {} }) });
  return (answer.results ?? answer.policies)[0];
}

const ofAlert = (param, field) => async (merlon) => ({ [param]: (await worstAlert(merlon))[field] });
const ofFirst = (param, call) => async (merlon) => ({ [param]: (await firstOf(merlon, call)).id });
const ofDevice = (param) => async (merlon) => ({ [param]: (await deviceCalled(merlon, 'FIN-LT-042')).id });

const SUBJECTS = {
  triage: ofAlert('alertId', 'id'),
  analyze: ofAlert('processGUID', 'process_guid'),
  binary: ofAlert('hash', 'process_sha256'),
  hash: ofAlert('hash', 'process_sha256'),
  device: ofDevice('id'),
  'device-actions': ofDevice('ids'),
  'live-response': ofDevice('deviceId'),
  'threat-tracer': ofFirst('graphId', searchGraphs),
  'settings/policies': ofFirst('id', listPolicies),
  'livequery/runs': ofFirst('runId', searchRuns),
  'live-query-details': ofFirst('runId', searchRuns),
  'inventory/sensor-update-status/job': ofFirst('jobId', searchUpdateJobs),
  'inventory/asset-groups/edit': ofFirst('groupId', searchAssetGroups),
  'settings/policies-v2/rule-groups/edit': ofFirst('groupId', searchRuleGroups),
  'settings/policies-v2/rule-groups/policy': ofFirst('policyId', listPolicies),
  // These are lists until they are given one.
  'livequery/history': () => ({}),
  'settings/entitlements': () => ({}),
};

const test = base.extend({
  /** Waits until nothing has been asked for or loading for a moment. A long poll is not waited for. */
  async settle({ page }, provide) {
    const asked = new Map();
    let lastHeard = 0;
    page.on('request', (request) => asked.set(request, Date.now()));
    for (const event of ['requestfinished', 'requestfailed'])
      page.on(event, (request) => asked.delete(request) && (lastHeard = Date.now()));
    const busy = page.locator(
      '[aria-busy="true"]:visible, [role=status]:text-matches("Loading…|読み込み中"):visible',
    );
    const isQuiet = () =>
      Date.now() - lastHeard > 400 && [...asked.values()].every((at) => Date.now() - at > 5000);
    await provide(async () => {
      lastHeard = Date.now();
      await expect.poll(async () => (await busy.count()) === 0 && isQuiet(), { intervals: [150] }).toBe(true);
    });
  },

  /** Checks and pictures the page as it stands, in each look of a language. The test fails at its end, with all that was found. */
  async inspect({ page, settle }, provide) {
    const found = new Map();
    await provide(async (name, locale, looks = LOOKS[locale]) => {
      for (const { look, size, colorScheme = 'light', rules } of looks) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize(size);
        await settle();
        await page.screenshot({ path: `screenshots/routes/${name.replaceAll('/', '_')}.${look}.png` });
        for (const flaw of [
          ...(await flawsOf(page)),
          ...(rules === null ? [] : await seriousFindings(page, rules)),
        ])
          found.set(flaw, [...(found.get(flaw) ?? []), `${name}.${look}`]);
      }
      await page.setViewportSize(WIDE);
    });
    expect([...found].map(([flaw, where]) => `${flaw} (${where.join(', ')})`)).toEqual([]);
  },

  /** Opens an address once in each language. */
  async inEachLanguage({ page, merlon, operatorSession: as, visit, settle }, provide) {
    const { loginId } = await merlon.call(getSession, { as });
    const choose = (locale) => merlon.call(setLocale, { params: { loginId }, body: { locale }, as });
    await provide(async (address, run) => {
      for (const locale of Object.keys(LOOKS)) {
        await choose(locale);
        await visit(address);
        await page.locator(`html[lang=${locale}] main`).waitFor();
        await settle();
        await run(locale);
      }
    });
    await choose('en-GB');
  },
});

test.describe.configure({ mode: 'parallel', timeout: 240_000 });

/** Opens each of the other tabs in turn, and comes back to the first. */
async function inspectTabs(root, name, locale, { inspect, settle }) {
  const tabs = root
    .locator('[role=tablist], nav:has(> button[aria-current=page])')
    .first()
    .locator('button:enabled');
  const looks = LOOKS[locale]
    .filter(({ colorScheme }) => !colorScheme)
    .map((look) => ({ ...look, rules: null }));
  // Some pages have tabs only when narrow, and `inspect` has just made this one wide again.
  await settle();
  const count = await tabs.count();
  for (let index = 1; index < count; index++) {
    await tabs.nth(index).click();
    await inspect(`${name}-tab-${index + 1}`, locale, looks);
  }
  if (count > 1) await tabs.first().click();
}

/** These are a list without their subject, and another page with it. */
const LISTS = ['threat-tracer', 'settings/policies', 'live-response'].map((page) => ({ page, isList: true }));

for (const { page: route, subject, props, isList } of [...AREAS, ...LISTS, { page: 'widgets' }])
  test(`route /${route}${isList ? ' as a list' : ''}`, async ({
    page,
    merlon,
    inspect,
    settle,
    inEachLanguage,
    expectErrors,
  }) => {
    // The API answers so for what an organisation has none of yet.
    if (route === 'support/organisations') expectErrors(/404.*(sensor_settings|details)/);
    if (subject) expect(Object.keys(SUBJECTS), 'A page about one thing needs a subject').toContain(route);
    const orgKey = TENANTS.find(([pattern]) => pattern.test(route))?.[1] ?? DEMO_ORG;
    const params = new URLSearchParams({ orgKey, ...(!isList && (await SUBJECTS[route]?.(merlon))) });
    const name = isList ? `${route}-list` : route;
    await inEachLanguage(`/${route}?${params}`, async (locale) => {
      const main = page.locator('main');
      await inspect(name, locale);
      // A view's tabs are routes of their own.
      if (!props?.view && !route.includes('sensor-update'))
        await inspectTabs(main, name, locale, { inspect, settle });
      await settle();
      const row = screenOf(page).rows.first();
      if (!(await row.isVisible())) return;
      const panels = main.getByRole('complementary');
      const [before, address] = [await panels.count(), page.url()];
      // Sent to the row itself, since any point in it may hold a link or a menu.
      await row.dispatchEvent('click');
      await settle();
      if ((await panels.count()) === before && page.url() === address) return;
      await inspect(`${name}-panel`, locale);
      await inspectTabs(panels.last(), `${name}-panel`, locale, { inspect, settle });
    });
  });

for (const route of ['login', 'forgot-password', 'reset-password'])
  test(`route /${route}`, async ({ page, merlon, inspect }) => {
    await page.goto(`${merlon.url}/${route}`);
    await page.getByRole('heading').first().waitFor();
    await inspect(route, 'en-GB');
    await page.getByRole('button', { name: /^日本語/ }).click();
    await page.getByRole('button', { name: 'English' }).waitFor();
    await inspect(route, 'ja-JP');
  });

test('the user guide', async ({ page, inspect, inEachLanguage }) => {
  await inEachLanguage(`/investigate?orgKey=${DEMO_ORG}`, async (locale) => {
    await page.getByRole('button', { name: /^(User guide|ユーザーガイド)$/ }).click();
    const covering = { look: `${locale}-covering`, size: { width: 1200, height: 800 } };
    await inspect('guide', locale, [...LOOKS[locale], covering]);
  });
});

test('the narrow menu', async ({ page, inspect, inEachLanguage }) => {
  await inEachLanguage(`/settings/roles?orgKey=${DEMO_ORG}`, async (locale) => {
    await page.setViewportSize(NARROW);
    await page.getByRole('banner').locator('[aria-haspopup=menu]:has(.lucide-menu)').click();
    await inspect('menu', locale, LOOKS[locale].slice(-1));
  });
});

test('a long form keeps its buttons in view', async ({ page, inspect, visit }) => {
  const view = screenOf(page);
  await visit(`/mdr/threat-hunting-manager?orgKey=${MSSP}`);
  await view.button('New hunt…').click();
  for (const width of [1440, 360]) {
    const size = { width, height: 500 };
    await page.setViewportSize(size);
    expect(await view.dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeGreaterThan(50);
    for (const top of [0, 9999, 40]) {
      await view.dialog.evaluate((box, top) => box.scrollTo({ top }), top);
      await expect(view.dialog.locator('[type=submit]')).toBeInViewport({ ratio: 1 });
    }
    await inspect('long-form', 'en-GB', [{ look: width, size }]);
  }
});
