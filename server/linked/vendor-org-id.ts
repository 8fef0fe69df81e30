/** Some of the vendor's paths take its own number for an organisation, which an API key can read only from a device. */
import { pathOf } from '../../shared/api/call';
import { searchDevices } from '../../shared/api/devices';
import { ApiError } from '../errors';
import type { Tenant, VendorLink } from '../services/tenants';
import type { Upstream } from './upstream';

const known = new WeakMap<VendorLink, number>();

function idIn(bytes: Buffer | undefined): unknown {
  try {
    return (JSON.parse(String(bytes)) as { results: { organization_id?: unknown }[] }).results[0]
      ?.organization_id;
  } catch {
    return undefined;
  }
}

export async function vendorOrgId(upstream: Upstream, tenant: Tenant): Promise<number> {
  const held = tenant.link && known.get(tenant.link);
  if (held) return held;
  const path = pathOf(searchDevices, { org: tenant.key });
  const id = idIn(await upstream.exchange(tenant, { call: searchDevices, path, body: { rows: 1 } }));
  if (typeof id !== 'number') {
    throw new ApiError(
      502,
      'UPSTREAM_NO_ORG_ID',
      'The vendor lists no device, so the organisation’s id is not known.',
    );
  }
  if (tenant.link) known.set(tenant.link, id);
  return id;
}
