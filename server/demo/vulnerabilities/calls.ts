import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import { DEPLOYMENT_TYPES } from '../../../shared/api/devices';
import * as api from '../../../shared/api/vulnerabilities';
import { hasSensor, isIncompatibleWindows } from '../../../shared/devices/state';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { assetsOf, riskOf, type Asset } from './assess';
import { CVES } from './cves';
import { applyDismissalChange } from './dismissals';
import { paged } from '../sift';
import { statesOf, UNTOUCHED } from './state';
import * as views from './views';

type InTenant = Pick<Exchange, 'core' | 'tenant'>;

const VULNERABILITY_COLUMNS = `cve_id severity risk_meter_score cvss_v3_score vendor product version fixed_by os_name
  device_count affected_assets cve_description dismiss_reason notes created_by created_at nvd_link`;
const ASSET_COLUMNS = `device_id name type vm_id os_name severity highest_risk_score vuln_count sync_status
  last_sync_time cve_ids`;

function allAssets({ core, tenant }: InTenant): Promise<Asset[]> {
  return assetsOf(core, tenant.key);
}

async function oneAsset({
  core,
  tenant,
  params,
}: InTenant & { params: { deviceId: number } }): Promise<Asset> {
  const [asset] = await assetsOf(core, tenant.key, Number(params.deviceId));
  if (!asset) throw notFound('The device');
  return asset;
}

async function startExport(
  { core, tenant }: InTenant,
  names: string,
  records: object[],
): Promise<{ jobId: number }> {
  const columns = names.split(/\s+/);
  const cells = records.map((record) =>
    columns.map((name) => [Reflect.get(record, name) ?? []].flat().join(', ')),
  );
  const job = await core.localJobs.startFile(
    tenant.key,
    'vulnerability_export',
    cells.length,
    (onProgress) => {
      onProgress(cells.length);
      return Readable.from([stringify([columns, ...cells])]);
    },
  );
  return { jobId: job.id };
}

function search(
  assets: Asset[],
  query: api.ListQuery,
  body: api.AssessmentSearch,
): ReturnType<typeof paged<api.Vulnerability>> {
  const rows = views.vulnerabilitiesOf(views.findingsOf(assets, query, body), query.dataForExport === 'true');
  return paged(rows, body, views.VULNERABILITY_SORTS);
}

export const demoVulnerabilityHandlers: Handler[] = [
  answer(api.summarizeVulnerabilities, async (exchange) => {
    const { query } = exchange;
    const types = query.deploymentType?.toUpperCase().split(',');
    if (types?.some((type) => !DEPLOYMENT_TYPES.some((known) => known === type)))
      throw invalid(`deploymentType must be among ${DEPLOYMENT_TYPES.join(', ')}.`, 'deploymentType');
    const monitored = (await allAssets(exchange)).filter(
      ({ isMonitored, device }) => isMonitored && (types?.includes(device.deployment_type ?? '') ?? true),
    );
    const findings = views.findingsOf(monitored, query);
    const levels = query.severity ? [query.severity] : ['ALL', ...api.VULNERABILITY_SEVERITIES];
    const counts = levels.map((level) => {
      const own = findings.filter(({ severity }) => level === 'ALL' || severity === level);
      return [level, views.countsOf(monitored, own)] as const;
    });
    return { monitored_assets: monitored.length, severity_summary: Object.fromEntries(counts) };
  }),

  answer(api.searchVulnerabilities, async (exchange) =>
    search(await allAssets(exchange), exchange.query, exchange.body),
  ),

  answer(api.searchVulnerableAssets, async (exchange) => {
    const { query, body } = exchange;
    return paged(views.vulnerableAssetsOf(await allAssets(exchange), query, body), body, views.ASSET_SORTS);
  }),

  answer(api.getCve, ({ params }) => {
    const cve = CVES.get(params.cveId.toUpperCase());
    if (!cve) throw notFound('The CVE');
    return { ...views.cveInfoOf({ cve, ...riskOf(cve) }), ...views.scoresOf(cve) };
  }),

  answer(api.listAffectedDevices, async (exchange) => {
    const { params, query, body } = exchange;
    const assets = views
      .findingsOf(await allAssets(exchange), query, body)
      .filter(({ cve }) => cve.id === params.cveId.toUpperCase())
      .filter(({ productId }) => productId === (body.os_product_id ?? productId))
      .map(({ asset }) => asset);
    const rows = [...new Set(assets)].map(({ device }) => ({
      device_id: device.id,
      name: device.name,
      vm_id: device.cloud_provider_resource_id ?? null,
    }));
    const sort = body.sort?.length ? body.sort : [{ field: 'name', order: 'ASC' } as const];
    return paged(rows, { ...body, sort }, { name: ({ name }) => name });
  }),

  answer(api.getDeviceAssessment, async (exchange) => {
    const asset = await oneAsset(exchange);
    const findings = views.findingsOf([asset], {});
    const counts = api.VULNERABILITY_SEVERITIES.map(
      (level) => [level.toLowerCase(), findings.filter(({ severity }) => severity === level).length] as const,
    );
    return {
      ...asset.assessed,
      monitored: asset.isMonitored,
      os_compatible: !isIncompatibleWindows(asset.device),
      sensor_compatible: hasSensor(asset.device),
      severity_counts: Object.fromEntries(counts),
    };
  }),

  answer(api.searchDeviceVulnerabilities, async (exchange) =>
    search([await oneAsset(exchange)], exchange.query, exchange.body),
  ),

  answer(api.reassessDevice, async (exchange) => {
    const { device, isMonitored } = await oneAsset(exchange);
    if (!isMonitored)
      throw new ApiError(409, 'NOT_SUPPORTED', `${device.name} has no sensor that can assess it.`);
    const states = await statesOf(exchange.core);
    const state = states.get(exchange.tenant.key) ?? UNTOUCHED;
    const latest = Date.now();
    const requests = { first: state.reassessed[device.id]?.first ?? latest, latest };
    await states.put(exchange.tenant.key, {
      ...state,
      reassessed: { ...state.reassessed, [device.id]: requests },
    });
    return { device_id: device.id, created_at: isoTime(latest) };
  }),

  answer(api.changeDismissal, async ({ core, tenant, caller, params, body }) => {
    const signature = { by: caller.name, at: isoTime(Date.now()) };
    const touched = await applyDismissalChange(core, tenant.key, params.cveId, body, signature);
    return { results: touched.map(({ id }) => ({ rule_id: id })) };
  }),

  answer(api.exportVulnerabilities, async (exchange) => {
    const findings = views.findingsOf(await allAssets(exchange), exchange.query, exchange.body);
    const rows = views.vulnerabilitiesOf(findings, true);
    const records = rows.map((row) => ({ ...row.vuln_info, ...row.product_info, ...row.os_info, ...row }));
    return startExport(exchange, VULNERABILITY_COLUMNS, records);
  }),

  answer(api.exportVulnerableAssets, async (exchange) => {
    const query = { ...exchange.query, dataForExport: 'true' };
    const rows = views.vulnerableAssetsOf(await allAssets(exchange), query, exchange.body);
    const records = rows.map((row) => ({ ...row, ...row.os_info, last_sync_time: row.last_sync_ts }));
    return startExport(exchange, ASSET_COLUMNS, records);
  }),
];
