/** The e-mail domains that lead to a tenant's provider. DNS proves that each is the tenant's own. */
import { Resolver } from 'node:dns/promises';
import { domainToASCII } from 'node:url';
import * as api from '../../../shared/api/sso';
import { isoTime, SECOND } from '../../../shared/time/relative';
import { ApiError, codeOf, invalid, notFound } from '../../errors';
import { needsOperator } from '../../gateway/authorize';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { randomCode } from '../secrets';
import type { StoredDomain } from './settings';

const MAX_DOMAINS = 50;
const LOOKUPS_PER_TENANT = 60;
const DOMAIN = /^(?=.{1,230}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{1,62}$/;

function recordOf({ name, token }: StoredDomain): api.DnsRecord {
  return { domain: name, type: 'TXT', name: `_merlon.${name}`, value: `merlon-verification=${token}` };
}

function domainsOf({ core, tenant }: Exchange): StoredDomain[] {
  return core.sso.of(tenant.key).domains;
}

function named(exchange: Exchange): StoredDomain {
  const domain = domainsOf(exchange).find(({ name }) => name === exchange.params.domain);
  if (!domain) throw notFound('The domain');
  return domain;
}

async function checkRecord({ core, tenant }: Exchange, { name, value }: api.DnsRecord): Promise<void> {
  core.throttle.attempt(`dns ${tenant.key}`, LOOKUPS_PER_TENANT);
  const resolver = new Resolver({ timeout: 3 * SECOND, tries: 2 });
  if (core.settings.dnsServers) resolver.setServers(core.settings.dnsServers);
  const records = await resolver.resolveTxt(name).catch((error: unknown) => {
    if (['ENOTFOUND', 'ENODATA'].includes(codeOf(error) ?? '')) return [];
    throw new ApiError(502, 'DNS_FAILED', `DNS gave no answer for ${name} (${codeOf(error)}).`);
  });
  if (records.some((parts) => parts.join('').trim() === value)) return;
  const found = records.length > 0 ? 'has a TXT record, but not with this value' : 'has no TXT record yet';
  throw new ApiError(
    409,
    'DNS_RECORD_MISSING',
    `${name} ${found}. A new record can take some hours to appear.`,
  );
}

export const domainHandlers: Handler[] = [
  answer(api.listDomains, (exchange) => ({
    domains: domainsOf(exchange).map(({ name, verifiedAt, isVouched = false }) => ({
      domain: name,
      verified: verifiedAt !== undefined,
      verify_time: verifiedAt ? isoTime(verifiedAt) : null,
      vouched: isVouched,
    })),
  })),

  answer(api.listDnsRecords, (exchange) => ({ records: domainsOf(exchange).map(recordOf) })),

  answer(api.addDomain, (exchange) => {
    const typed = exchange.body.domain.replace(/^@|\.$/g, '');
    const name = /[/?#\\]/.test(typed) ? '' : domainToASCII(typed);
    const domains = domainsOf(exchange);
    if (!DOMAIN.test(name))
      throw invalid('Give what follows the @ in an address, such as example.com.', 'domain');
    if (domains.some((other) => other.name === name))
      throw new ApiError(409, 'DUPLICATE_NAME', `${name} is on the list already.`, {
        members: { field: 'domain' },
      });
    if (domains.length >= MAX_DOMAINS)
      throw invalid(`A tenant can have at most ${MAX_DOMAINS} domains.`, 'domain');
    return exchange.core.sso.change(exchange.tenant.key, {
      domains: [...domains, { name, token: randomCode(24) }],
    });
  }),

  answer(api.verifyDomain, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    const { name, token } = named(exchange);
    if (body.vouch && !caller.isOperator) throw needsOperator();
    if (!body.vouch) await checkRecord(exchange, recordOf({ name, token }));
    if ((core.sso.ownerOf(name)?.org ?? tenant.key) !== tenant.key)
      throw new ApiError(
        409,
        'DOMAIN_TAKEN',
        `Another tenant has verified ${name}. It must remove it first.`,
      );
    const verified = { name, token, verifiedAt: Date.now(), isVouched: body.vouch };
    await core.sso.change(tenant.key, {
      domains: domainsOf(exchange).map((other) => (other.token === token ? verified : other)),
    });
  }),

  answer(api.deleteDomain, (exchange) => {
    const domain = named(exchange);
    return exchange.core.sso.change(exchange.tenant.key, {
      domains: domainsOf(exchange).filter((other) => other !== domain),
    });
  }),
];
