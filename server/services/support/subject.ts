/** The organisation that one of the operator's calls is about. */
import { orgUrn } from '../../../shared/api/support-orgs';
import { ApiError, notFound } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import type { Tenant } from '../tenants';

/** The path names it, unless `key` does. A change is filed in its own trail, where its administrators see it. */
export function subjectOf({ core: { tenants }, params, noteForAudit }: Exchange, key?: string): Tenant {
  const tenant = params.orgId
    ? tenants.byId(Number(params.orgId))
    : params.orgUrn
      ? tenants.all().find((one) => orgUrn(one.key) === params.orgUrn)
      : tenants.get(key ?? String(params.org));
  if (!tenant) throw notFound('The organisation');
  noteForAudit({ org: tenant.key });
  return tenant;
}

export function refusal(code: string, message: string, field?: string): ApiError {
  return new ApiError(409, code, message, { members: { field } });
}

export function checkNotLinked({ kind, name }: Tenant, what: string): void {
  if (kind === 'linked')
    throw refusal('VENDOR_DECIDES', `${name} is linked, so the vendor decides its ${what}.`);
}
