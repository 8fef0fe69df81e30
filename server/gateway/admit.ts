/** Takes a request through every check, in the order that tells a stranger least. */
import type { Context } from 'hono';
import { callId, isPathSegment, ORG_HEADER, type Call } from '../../shared/api/call';
import type { Rights } from '../../shared/api/rights';
import type { Core } from '../core';
import { ApiError, invalid, noAccess, notFound } from '../errors';
import { setUpNeeded } from '../services/sign-in/sessions';
import type { Tenant } from '../services/tenants';
import { checkRights, checkScope, rightsIn } from './authorize';
import { checkAddress, checkOwnOrigin, identify, jobOwnerOf, type Caller } from './callers';
import type { Client } from './client';
import { contractOf } from './contracts/all';
import type { Dispatch } from './dispatch';
import { checkEntitlement } from './entitlement';
import type { AuditNote, Exchange, TenantHandle } from './exchange';
import { readBytes, readForm, readJson, validated } from './read-input';
import { provided, RequestExchange } from './request-exchange';

/** What is known of a request so far. The audit trail reads it even when a later check refuses. */
export interface Passage extends Client {
  path: string;
  locale: string;
  headers: Record<string, string>;
  caller?: Caller;
  note: AuditNote;
  tenant?: Tenant;
  rights?: Rights;
  exchange?: Exchange;
}

export async function admit(
  call: Call,
  context: Context,
  passage: Passage,
  core: Core,
  dispatch: Dispatch,
): Promise<Exchange> {
  const params: Record<string, string> = context.req.param();
  const contract = contractOf(callId(call));
  // Another site's form acts for nobody who is signed in here.
  const caller = (passage.caller = contract.formPost ? undefined : await identify(context, core, passage.ip));
  checkAddress(caller, passage.ip);

  if (call.scope === 'anonymous') {
    if (call.access === 'write' && !contract.formPost) checkOwnOrigin(context, core.settings);
  } else {
    if (!caller) throw new ApiError(401, 'NOT_SIGNED_IN', 'Sign in, or send an API key or an embed token.');
    if (!contract.worksBeforeSetUp) checkSetUp(core, caller);
    if (call.scope === 'tenant') enterTenant(call, context, passage, core, caller);
    checkScope(call, caller, params.loginId);
  }
  for (const [name, value] of Object.entries(params)) {
    if (!isPathSegment(value) || value.length > 1000) throw invalid(`That cannot be used as ${name}.`, name);
  }
  if (core.settings.readOnly && call.access === 'write' && !contract.worksInReadOnlyMode) {
    throw new ApiError(
      503,
      'READ_ONLY_MODE',
      'The server is in read-only mode, so nothing can be changed now.',
    );
  }

  const query = contract.query ? validated(contract.query, context.req.query()) : {};
  const body = call.upload
    ? await readBytes(context)
    : contract.body && validated(contract.body, await readBody(call, context));
  const exchange: Exchange = (passage.exchange = new RequestExchange(
    { params, query, body },
    passage,
    core,
    dispatch,
  ));

  if (caller && passage.tenant && passage.rights) {
    checkRights(passage.rights, call, body);
    checkOrgsInBody(body, passage.tenant);
    checkEntitlement(passage.tenant, call);
    contract.check?.(exchange);
    if (params.jobId && !core.jobOwners.owns(passage.tenant.key, params.jobId, jobOwnerOf(caller))) {
      throw notFound('The job');
    }
  }
  if (caller?.kind === 'embed' && caller.claims.device_ids && contract.confine) {
    exchange.body = await contract.confine(exchange, caller.claims.device_ids);
  }
  return exchange;
}

async function readBody(call: Call, context: Context): Promise<unknown> {
  const contract = contractOf(callId(call));
  if (contract.fromCsv && /^text\/csv\b/i.test(context.req.header('Content-Type') ?? ''))
    return contract.fromCsv(await readBytes(context));
  return call.form || contract.formPost
    ? readForm(context, contract.maxFileBytes)
    : readJson(context, contract.maxBodyBytes);
}

function checkSetUp(core: Core, caller: Caller): void {
  const needed = caller.kind === 'session' && setUpNeeded(core, caller.user, caller.pass);
  if (!needed) return;
  const step =
    needed === 'password' ? 'Replace your one-time password first.' : 'Set up one-time codes first.';
  throw new ApiError(403, 'SET_UP_REQUIRED', step);
}

function enterTenant(call: Call, context: Context, passage: Passage, core: Core, caller: Caller): void {
  const { org, orgId }: Record<string, string> = context.req.param();
  const home =
    caller.kind === 'key' && contractOf(callId(call)).defaultsToHome ? caller.key.homeOrg : undefined;
  const header = context.req.header(ORG_HEADER) ?? home;
  if (!org && !orgId && !header) throw invalid(`Name the tenant in the ${ORG_HEADER} header.`);
  const tenant = orgId ? core.tenants.byId(Number(orgId)) : core.tenants.get(org ?? header ?? '');
  const rights = tenant && rightsIn(caller, tenant.key);
  if (!tenant || !rights || (header && header !== tenant.key)) throw noAccess();
  passage.tenant = tenant;
  passage.rights = rights;
  checkRights(rights, call);
}

function checkOrgsInBody(body: unknown, tenant: Tenant): void {
  if (typeof body !== 'object' || body === null) return;
  const named: unknown[] = 'org_key' in body ? [body.org_key].flat() : [];
  if (named.some((key) => key !== null && key !== tenant.key)) throw noAccess();
  if ('criteria' in body) checkOrgsInBody(body.criteria, tenant);
  if ('query' in body) checkOrgsInBody(body.query, tenant);
}

/** A tenant as the server itself sees it, outside any request. Nothing is checked. `caller` is whom its changes are by. */
export function tenantHandle(core: Core, tenant: Tenant, caller?: Caller): TenantHandle {
  const rights = caller && ({ permissions: caller.holdings(tenant.key) ?? [], access: 'write' } as const);
  return new RequestExchange(
    {},
    { ip: '', locale: '', path: '', headers: {}, note: {}, tenant, caller, rights },
    core,
    provided(core.dispatch, 'dispatch'),
  ).tenant;
}
