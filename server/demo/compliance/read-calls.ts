import * as api from '../../../shared/api/compliance';
import type { SearchAnswer } from '../../../shared/api/search';
import { DAY, isoTime } from '../../../shared/time/relative';
import { notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { matching, paged, type Fields } from '../sift';
import { assess, rulesOn, type Assessed } from './assess';
import {
  BUNDLES,
  differencesOf,
  profileOf,
  ruleIdOf,
  sectionsOf,
  systemsOf,
  wireRule,
  type Bundle,
} from './bundles';
import type { DemoRule } from './rule';
import {
  bundleWithId,
  setWithId,
  startingState,
  statesOf,
  type ComplianceState,
  type StoredSet,
} from './state';

type InTenant = Pick<Exchange, 'core' | 'tenant'>;
type InSet = InTenant & { params: { setId: string } };

async function stateOf({ core, tenant }: InTenant): Promise<ComplianceState> {
  return (await statesOf(core)).get(tenant.key) ?? startingState(tenant.key, Date.now());
}

async function setOf(exchange: InSet): Promise<StoredSet> {
  return setWithId(await stateOf(exchange), exchange.params.setId);
}

export async function assessedIn(exchange: InSet): Promise<Assessed[]> {
  return assess(exchange.core, exchange.tenant.key, await stateOf(exchange), await setOf(exchange));
}

async function includedIn(exchange: InSet): Promise<Assessed[]> {
  return (await assessedIn(exchange)).filter(({ result }) => !result.excluded_on);
}

export function ruleWithId(rules: DemoRule[], id: string): DemoRule {
  const rule = rules.find((other) => ruleIdOf(other) === id);
  if (!rule) throw notFound(`The rule ${id}`);
  return rule;
}

export function bundleBetween(id: string, { old_version, new_version }: api.BundleVersions): Bundle {
  const bundle = bundleWithId(id);
  if (bundle.version !== new_version || bundle.earlier.version !== old_version)
    throw notFound(`An update from ${old_version} to ${new_version}`);
  return bundle;
}

const releaseOf = ({ ageInDays }: Bundle, { start }: ComplianceState): number => start - ageInDays * DAY;

export function wireSet(set: StoredSet, state: ComplianceState): api.BenchmarkSet {
  const { id, name, enabled, type, created_by, updated_by, create_time, update_time } = set;
  const bundle = bundleWithId(set.bundleId);
  return {
    ...{ id, name, enabled, type, created_by, updated_by, create_time, update_time },
    version: bundle.version,
    os_family: bundle.family,
    bundle_name: bundle.name,
    supported_os_info: systemsOf(bundle),
    release_time: isoTime(releaseOf(bundle, state)),
  };
}

/** `texts` are what the query looks in. A row can be sorted by those and by `others`. */
function search<Row>(
  rows: Row[],
  body: api.ComplianceSearch,
  texts: (keyof Row & string)[],
  others: (keyof Row & string)[],
): SearchAnswer<Row> {
  const cellOf = (row: Row, name: keyof Row): string | number => {
    const value = row[name];
    return typeof value === 'number'
      ? value
      : typeof value === 'string'
        ? value
        : value === null
          ? -1
          : Number(value);
  };
  const fields: Fields<Row> = Object.fromEntries(
    [...texts, ...others].map((name) => [name, (row: Row) => cellOf(row, name)]),
  );
  const found = matching(rows, { query: body.query }, fields, (row) =>
    texts.map((name) => cellOf(row, name)),
  );
  return paged(found, body, fields);
}

export const demoComplianceReadHandlers: Handler[] = [
  answer(api.searchBenchmarkSets, async (exchange) => {
    const state = await stateOf(exchange);
    const sets = state.sets.map((set) => wireSet(set, state));
    return search(sets, exchange.body, ['name', 'bundle_name'], ['create_time', 'update_time', 'enabled']);
  }),

  answer(api.listSections, async (exchange) => sectionsOf(bundleWithId((await setOf(exchange)).bundleId))),

  answer(api.searchBenchmarkRules, async (exchange) => {
    const { bundleId, rulesOff } = await setOf(exchange);
    const rules = bundleWithId(bundleId).rules.map((rule) =>
      wireRule(rule, !rulesOff.includes(ruleIdOf(rule))),
    );
    return search(rules, exchange.body, ['rule_name', 'section_name'], ['enabled']);
  }),

  answer(api.getBenchmarkRule, async (exchange) => {
    const { bundleId, rulesOff } = await setOf(exchange);
    const bundle = bundleWithId(bundleId);
    const rule = ruleWithId(bundle.rules, exchange.params.ruleId);
    return {
      ...wireRule(rule, !rulesOff.includes(ruleIdOf(rule))),
      description: `A device passes if ${rule.setting} is ${rule.wanted}.`,
      rationale: rule.rationale,
      impact: rule.impact,
      remediation: {
        procedure: 'Set it in your configuration management. To try it on one device:',
        steps: `\`\`\`\n${rule.fix}\n\`\`\``,
      },
      profile: profileOf(rule),
      supported_os_info: systemsOf(bundle),
    };
  }),

  answer(api.searchDeviceResults, async (exchange) => {
    const results = (await assessedIn(exchange)).map(({ result }) => result);
    return search(
      results,
      exchange.body,
      ['device_name', 'os_version'],
      ['compliance_percentage', 'last_assess_time'],
    );
  }),

  answer(api.searchRuleResults, async (exchange) => {
    const devices = await includedIn(exchange);
    const results = (devices.length > 0 ? rulesOn(await setOf(exchange)) : []).map((rule) => {
      const { id, rule_name, section_id, section_name } = wireRule(rule, true);
      const failing = devices.filter(({ failed }) => failed.has(rule)).length;
      const counts = { compliant_assets: devices.length - failing, non_compliant_assets: failing };
      return { rule_id: id, rule_name, section_id, section_name, ...counts, profile: profileOf(rule) };
    });
    return search(
      results,
      exchange.body,
      ['rule_name', 'section_name'],
      ['compliant_assets', 'non_compliant_assets'],
    );
  }),

  answer(api.searchRulesOnDevice, async (exchange) => {
    const device = (await assessedIn(exchange)).find(
      ({ result }) => result.device_id === Number(exchange.params.deviceId),
    );
    if (!device) throw notFound('The device');
    const results = (device.result.excluded_on ? [] : rulesOn(await setOf(exchange))).map((rule) => ({
      ...wireRule(rule, true),
      compliance_result: !device.failed.has(rule),
      message: `${rule.setting}=${device.failed.has(rule) ? rule.found : rule.wanted}`,
    }));
    return search(results, exchange.body, ['rule_name', 'section_name'], ['compliance_result']);
  }),

  answer(api.searchDevicesOnRule, async (exchange) => {
    const set = await setOf(exchange);
    const rule = ruleWithId(bundleWithId(set.bundleId).rules, exchange.params.ruleId);
    const devices = rulesOn(set).includes(rule) ? await includedIn(exchange) : [];
    const results = devices.map(({ result: { device_id, device_name, os_version }, failed }) => ({
      ...{ device_id, device_name, os_version },
      compliance_result: !failed.has(rule),
    }));
    return search(results, exchange.body, ['device_name', 'os_version'], ['compliance_result']);
  }),

  answer(api.listBundleUpdates, async (exchange) => {
    const state = await stateOf(exchange);
    const oldest = Date.now() - api.UNACKNOWLEDGED_DAYS * DAY;
    const fresh = BUNDLES.filter(
      (bundle) => releaseOf(bundle, state) >= oldest && !state.acknowledged.includes(bundle.id),
    );
    return {
      results: fresh.map((bundle) => ({
        bundle_id: bundle.id,
        bundle_name: bundle.name,
        old_version: bundle.earlier.version,
        new_version: bundle.version,
        release_time: isoTime(releaseOf(bundle, state)),
      })),
    };
  }),

  answer(api.diffBundle, ({ params, body }) => ({
    results: differencesOf(bundleBetween(params.bundleId, body)),
  })),

  answer(api.getScanSettings, async (exchange) => (await stateOf(exchange)).settings),
];
