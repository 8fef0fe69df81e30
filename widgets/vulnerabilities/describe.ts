/** How rows are named and told apart. */
import { DISMISS_REASONS, type OsInfo, type Vulnerability } from '../../shared/api/vulnerabilities';
import { ASSET_KINDS } from '../../shared/search/vulnerability-links';
import { readable, visible } from '../../shared/ui/text';
import type { VulnerabilityWords } from './messages';

/** It is what the address says is open. A row that several dismissals share out has one for each. */
export function idOf({ vuln_info, os_product_id, rule_id }: Vulnerability): string {
  return [vuln_info.cve_id, os_product_id, rule_id].filter(Boolean).join('~');
}

export function criteriaOfId(id: string): { cve_id: string[]; os_product_id: string[] } {
  const [cve = '', product = ''] = id.split('~');
  return { cve_id: [cve], os_product_id: [product] };
}

export function productName({
  product_info,
  os_info,
}: Pick<Vulnerability, 'product_info' | 'os_info'>): string {
  const { product, version, release } = product_info ?? {};
  if (!product) return osName(os_info);
  return visible(`${product} ${[version, release].filter(Boolean).join('-')}`.trim());
}

export function osName(os: OsInfo | null | undefined): string {
  return visible([os?.os_name ?? os?.os_type, os?.os_version].filter(Boolean).join(' '));
}

export function reasonName(reason: string, t: VulnerabilityWords): string {
  const known = DISMISS_REASONS.find((name) => name === reason);
  return known ? t[`reason_${known}`] : readable(reason);
}

/** Of many assets, as in a filter. */
export function kindName(kind: string, t: VulnerabilityWords): string {
  const known = ASSET_KINDS.find((name) => name === kind);
  return known ? t[`kind_${known}`] : readable(kind);
}

/** Of one asset. */
export function typeName(type: string | null | undefined, t: VulnerabilityWords): string {
  return type === 'ENDPOINT' || type === 'WORKLOAD' ? t[`type_${type}`] : kindName(type ?? '', t);
}
