/** The lists and sums that the assessment API makes of findings. */
import * as api from '../../../shared/api/vulnerabilities';
import type { Asset, Finding } from './assess';
import type { KnownCve } from './cves';
import { matching, type Fields } from '../sift';

const ASSET_FIELDS: Fields<Asset> = {
  device_id: ({ device }) => device.id,
  name: ({ device }) => device.name,
  deployment_type: ({ device }) => device.deployment_type,
  device_type: ({ device }) => (device.deployment_type === 'ENDPOINT' ? 'ENDPOINT' : 'WORKLOAD'),
  // A Linux device matches both its distribution and LINUX.
  os_type: ({ assessed, device }) => [assessed.os_info.os_type, device.os],
  os_name: ({ assessed }) => assessed.os_info.os_name,
  os_arch: ({ assessed }) => assessed.os_info.os_arch,
  sync_type: ({ assessed }) => assessed.sync_type,
  sync_status: ({ assessed }) => assessed.sync_status,
  last_sync_ts: ({ assessed }) => assessed.last_sync_ts,
};

const FINDING_FIELDS: Fields<Finding> = {
  ...Object.fromEntries(
    Object.entries(ASSET_FIELDS).map(([name, read]) => [name, ({ asset }: Finding) => read(asset)]),
  ),
  cve_id: ({ cve }) => cve.id,
  os_product_id: ({ productId }) => productId,
  severity: ({ severity }) => severity,
  risk_meter_score: ({ risk }) => risk,
  category: ({ category }) => category,
  vendor: ({ product }) => product.vendor,
  product: ({ product }) => product.product,
  version: ({ product }) => product.version,
};

export const VULNERABILITY_SORTS: Fields<api.Vulnerability> = {
  risk_meter_score: ({ vuln_info }) => vuln_info.risk_meter_score,
  severity: ({ vuln_info }) => vuln_info.risk_meter_score,
  cve_id: ({ vuln_info }) => vuln_info.cve_id,
  product: ({ product_info }) => product_info?.product,
  os_name: ({ os_info }) => os_info?.os_name,
  device_count: ({ device_count }) => device_count,
};

export const ASSET_SORTS: Fields<api.VulnerableAsset> = {
  highest_risk_score: ({ highest_risk_score }) => highest_risk_score,
  severity: ({ highest_risk_score }) => highest_risk_score,
  name: ({ name }) => name,
  os_name: ({ os_info }) => os_info?.os_name,
  vuln_count: ({ vuln_count }) => vuln_count,
  last_sync_ts: ({ last_sync_ts }) => last_sync_ts,
};

function visibleIn({ findings }: Asset, { vulnerabilityVisibility }: api.Visible): Finding[] {
  return findings.filter(({ dismissal }) => Boolean(dismissal) === (vulnerabilityVisibility === 'DISMISSED'));
}

export function findingsOf(
  assets: Asset[],
  query: api.Visible,
  filter: api.AssessmentFilter = {},
): Finding[] {
  return matching(
    assets.flatMap((asset) => visibleIn(asset, query)),
    filter,
    FINDING_FIELDS,
    ({ cve, product, asset }) => [
      cve.id,
      cve.description,
      product.vendor,
      product.product,
      product.version,
      asset.assessed.os_info.os_name,
    ],
  );
}

export function scoresOf({ score, vector, isExploited }: KnownCve): Partial<api.Cve> {
  return {
    cvss_v3_score: score,
    cvss_v3_vector: vector,
    active_internet_breach: isExploited,
    easily_exploitable: isExploited && vector.includes('AC:L'),
  };
}

export function cveInfoOf({ cve, risk, severity }: Pick<Finding, 'cve' | 'risk' | 'severity'>): api.Cve {
  return {
    cve_id: cve.id,
    cve_description: cve.description,
    risk_meter_score: risk,
    severity,
    nvd_link: `https://nvd.nist.gov/vuln/detail/${cve.id}`,
  };
}

/** One row for each CVE in each product, and for each dismissal of that. The riskiest and most widespread are first. */
export function vulnerabilitiesOf(findings: Finding[], isDetailed = false): api.Vulnerability[] {
  const rows = new Map<string, api.Vulnerability>();
  for (const finding of findings) {
    const { cve, productId, asset, dismissal } = finding;
    const key = `${cve.id} ${productId} ${dismissal?.id}`;
    const row = rows.get(key) ?? {
      os_product_id: productId,
      category: finding.category,
      os_info: asset.assessed.os_info,
      product_info: finding.product,
      vuln_info: { ...cveInfoOf(finding), fixed_by: finding.fixedBy, ...(isDetailed && scoresOf(cve)) },
      device_count: 0,
      affected_assets: isDetailed ? [] : null,
      dismissed: Boolean(dismissal),
      rule_id: dismissal?.id ?? null,
      dismiss_reason: dismissal?.reason ?? null,
      notes: dismissal?.notes ?? null,
      created_by: dismissal?.created_by,
      created_at: dismissal?.created_at,
      updated_by: dismissal?.updated_by,
      updated_at: dismissal?.updated_at,
    };
    row.device_count++;
    row.affected_assets?.push(asset.device.name);
    rows.set(key, row);
  }
  const riskOf = (row: api.Vulnerability): number => row.vuln_info.risk_meter_score ?? 0;
  return [...rows]
    .sort(
      ([a, one], [b, other]) =>
        riskOf(other) - riskOf(one) || other.device_count - one.device_count || (a < b ? -1 : 1),
    )
    .map(([, row]) => row);
}

/** The assets that have a vulnerability. An asset's severity is its highest. */
export function vulnerableAssetsOf(
  assets: Asset[],
  query: api.ListQuery,
  filter: api.AssessmentFilter,
): api.VulnerableAsset[] {
  const rated = assets.flatMap((asset) => {
    const findings = visibleIn(asset, query).toSorted((a, b) => b.risk - a.risk);
    return findings[0] ? { ...asset, findings, worst: findings[0] } : [];
  });
  const fields: Fields<(typeof rated)[number]> = {
    ...ASSET_FIELDS,
    severity: ({ worst }) => worst.severity,
    highest_risk_score: ({ worst }) => worst.risk,
    vuln_count: ({ findings }) => findings.length,
    vm_id: ({ device }) => device.cloud_provider_resource_id,
  };
  return matching(rated, filter, fields, ({ device, findings }) => [
    device.name,
    device.os_version,
    device.cloud_provider_resource_id,
    ...findings.map(({ cve }) => cve.id),
  ])
    .map(({ device, assessed, findings, worst }) => ({
      device_id: device.id,
      name: device.name,
      type: device.deployment_type,
      vm_id: device.cloud_provider_resource_id ?? null,
      ...assessed,
      vuln_count: findings.length,
      severity: worst.severity,
      highest_risk_score: worst.risk,
      cve_ids: query.dataForExport === 'true' ? [...new Set(findings.map(({ cve }) => cve.id))] : null,
    }))
    .sort(
      (a, b) =>
        b.highest_risk_score - a.highest_risk_score ||
        b.vuln_count - a.vuln_count ||
        a.device_id - b.device_id,
    );
}

export function countsOf(monitored: Asset[], findings: Finding[]): api.SeverityCounts {
  const assetsWith = (some: Finding[]): number => new Set(some.map(({ asset }) => asset)).size;
  const systems = [...new Set(monitored.map(({ device }) => device.os ?? 'OTHER'))].sort().reverse();
  const byOs = systems.map((os): [string, api.OsCounts] => {
    const own = findings.filter(({ asset }) => asset.device.os === os);
    const rows = vulnerabilitiesOf(own);
    const os_vuln_count = rows.filter(({ category }) => category === 'OS').length;
    return [
      os,
      {
        monitored_assets: monitored.filter(({ device }) => device.os === os).length,
        vuln_assets_count: assetsWith(own),
        total_vuln_count: own.length,
        os_vuln_count,
        products_vuln_count: rows.length - os_vuln_count,
      },
    ];
  });
  return {
    vuln_assets_count: assetsWith(findings),
    vuln_count: byOs.reduce((sum, [, counts]) => sum + counts.os_vuln_count + counts.products_vuln_count, 0),
    total_vuln_count: findings.length,
    asset_summary: Object.fromEntries(byOs),
  };
}
