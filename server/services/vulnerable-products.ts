/** Adds vulnerabilities up by product, from the public search alone. */
import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import * as api from '../../shared/api/vulnerabilities';
import { ApiError } from '../errors';
import { answer, type Handler, type TenantHandle } from '../gateway/exchange';

const PAGE_SIZE = 1000;
const RISKIEST_FIRST = [{ field: 'risk_meter_score', order: 'DESC' } as const];

interface Asking {
  tenant: TenantHandle;
  query: api.Visible;
  body: api.AssessmentFilter;
}

async function pageAt(
  { tenant, query, body }: Asking,
  start: number,
): Promise<{ rows: api.Vulnerability[]; total: number }> {
  const found = await tenant.call(api.searchVulnerabilities, {
    query: { vulnerabilityVisibility: query.vulnerabilityVisibility },
    body: { ...body, sort: RISKIEST_FIRST, start, rows: Math.min(PAGE_SIZE, MAX_SEARCH_DEPTH - start) },
  });
  try {
    return api.readVulnerabilities(found);
  } catch {
    throw new ApiError(502, 'UNEXPECTED_ANSWER', 'The vendor’s answer is not a list of vulnerabilities.');
  }
}

async function productsOf(
  asking: Asking,
): Promise<{ results: api.VulnerableProduct[]; vulnerabilities_left_out: number }> {
  const products = new Map<string, api.VulnerableProduct>();
  let [read, total] = [0, 1];
  while (read < Math.min(total, MAX_SEARCH_DEPTH)) {
    const page = await pageAt(asking, read);
    total = page.total;
    if (page.rows.length === 0) break;
    read += page.rows.length;
    for (const { os_product_id, os_info, product_info, vuln_info, device_count } of page.rows) {
      // A product's first row is its riskiest.
      const product = products.get(os_product_id) ?? {
        os_product_id,
        os_info,
        product_info,
        severity: vuln_info.severity ?? undefined,
        highest_risk_score: vuln_info.risk_meter_score ?? 0,
        vuln_count: 0,
        critical_count: 0,
        device_count: 0,
      };
      product.vuln_count++;
      product.critical_count += Number(vuln_info.severity === 'CRITICAL');
      product.device_count = Math.max(product.device_count, device_count);
      products.set(os_product_id, product);
    }
  }
  return { results: [...products.values()], vulnerabilities_left_out: Math.max(total - read, 0) };
}

const COLUMNS =
  'vendor product version os_name os_version severity highest_risk_score vuln_count critical_count device_count os_product_id';

export const vulnerableProductHandlers: Handler[] = [
  answer(api.listVulnerableProducts, productsOf),

  answer(api.exportVulnerableProducts, async (exchange) => {
    const { results } = await productsOf(exchange);
    const records = results.map((row) => ({ ...row, ...row.os_info, ...row.product_info }));
    return Readable.from([stringify(records, { header: true, columns: COLUMNS.split(' ') })]);
  }),
];
