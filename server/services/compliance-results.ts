/** Summarises and exports compliance results, from the public searches alone. */
import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import * as api from '../../shared/api/compliance';
import { MAX_SEARCH_DEPTH, type SearchAnswer } from '../../shared/api/search';
import { ApiError } from '../errors';
import { answer, type Handler, type TenantHandle } from '../gateway/exchange';

const EVERYTHING = { start: 0, rows: MAX_SEARCH_DEPTH };
const DEVICE_COLUMNS = `device_id device_name os_version deployment_type compliance_percentage last_assess_time
  excluded_on excluded_by reason`;
const RULE_COLUMNS = 'rule_id rule_name section_name compliant_assets non_compliant_assets profile';

/** The vendor publishes no name for this error's code. */
export function isDisabledRefusal(error: unknown): boolean {
  return error instanceof ApiError && /DISABLED|NOT_ENABLED/i.test(error.code);
}

function listed<Row>(found: SearchAnswer<Row> | undefined): SearchAnswer<Row> {
  if (Array.isArray(found?.results)) return found;
  throw new ApiError(502, 'UNEXPECTED_ANSWER', 'The vendor’s answer is not a list of results.');
}

async function devicesOf(
  tenant: TenantHandle,
  setId: string,
  search: api.ComplianceSearch = {},
): Promise<SearchAnswer<api.DeviceResult>> {
  return listed(
    await tenant.call(api.searchDeviceResults, { params: { setId }, body: { ...search, ...EVERYTHING } }),
  );
}

function summaryOf(set_id: string, { results, num_found }: SearchAnswer<api.DeviceResult>): api.SetSummary {
  const included = results.filter(({ excluded_on }) => !excluded_on);
  const scores = included.flatMap(({ compliance_percentage }) => compliance_percentage ?? []);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return {
    set_id,
    devices: included.length,
    excluded: results.length - included.length,
    fully_compliant: scores.filter((score) => score === 100).length,
    // Rounded down, so that 100 means that nothing fails.
    compliance_percentage: scores.length > 0 ? Math.floor(mean) : null,
    last_assess_time:
      included
        .flatMap(({ last_assess_time }) => last_assess_time ?? [])
        .sort()
        .at(-1) ?? null,
    is_partial: num_found > results.length,
  };
}

function csvOf(names: string, records: object[]): Readable {
  const columns = names.split(/\s+/);
  const cells = records.map((record) =>
    columns.map((name) => [Reflect.get(record, name) ?? []].flat().join(', ')),
  );
  return Readable.from([stringify([columns, ...cells])]);
}

export const complianceResultHandlers: Handler[] = [
  answer(api.summarizeCompliance, async ({ tenant }) => {
    const sets = listed(await tenant.call(api.searchBenchmarkSets, { body: EVERYTHING })).results;
    const results: api.SetSummary[] = [];
    const assessed = new Set<number>();
    for (const { id, enabled } of sets) {
      const found = await devicesOf(tenant, id).catch((error: unknown) => {
        if (!isDisabledRefusal(error)) throw error;
      });
      if (!found) continue;
      results.push(summaryOf(id, found));
      for (const { device_id, excluded_on } of found.results)
        if (enabled && !excluded_on) assessed.add(device_id);
    }
    return { results, devices: assessed.size };
  }),

  answer(api.exportDeviceResults, async ({ tenant, params, body }) =>
    csvOf(DEVICE_COLUMNS, (await devicesOf(tenant, params.setId, body)).results),
  ),

  answer(api.exportRuleResults, async ({ tenant, params: { setId }, body }) => {
    const { results } = listed(
      await tenant.call(api.searchRuleResults, { params: { setId }, body: EVERYTHING }),
    );
    const byId = new Map(results.map((rule) => [rule.rule_id, rule]));
    return csvOf(RULE_COLUMNS, body.rule_ids?.flatMap((id) => byId.get(id) ?? []) ?? results);
  }),
];
