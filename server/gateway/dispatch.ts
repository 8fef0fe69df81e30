/** Sends a checked request to whoever answers it: a Merlon service, the vendor, the store or the simulator. */
import { callId, pathOf, type Call } from '../../shared/api/call';
import { ApiError } from '../errors';
import { vendorOrgId } from '../linked/vendor-org-id';
import { contractOf } from './contracts/all';
import type { Exchange, Handler } from './exchange';
import { JsonBytes } from './json-bytes';

export interface Handlers {
  merlon: Handler[];
  local: Handler[];
  demo: Handler[];
}

export type Dispatch = (call: Call, exchange: Exchange) => Promise<unknown>;

export function createDispatch(handlers: Handlers): Dispatch {
  const index = (list: Handler[]): Map<Call, Handler> =>
    new Map(list.map((handler) => [handler.call, handler]));
  const byKind = {
    merlon: index(handlers.merlon),
    local: index(handlers.local),
    demo: index([...handlers.local, ...handlers.demo]),
  };
  return async (call, exchange) => {
    const kind = call.home === 'merlon' ? 'merlon' : exchange.tenant.kind;
    if (kind === 'linked') return forward(call, exchange);
    const handler = byKind[kind].get(call);
    if (handler) return await handler.handle(exchange);
    throw new ApiError(
      501,
      'NEEDS_LINKED_TENANT',
      'This needs a sensor or the vendor’s cloud. Imported data has neither.',
    );
  };
}

async function forward(call: Call, exchange: Exchange): Promise<unknown> {
  const { core, tenant, params, query } = exchange;
  const body = contractOf(callId(call)).forVendor?.(exchange) ?? exchange.body;
  // The path is rebuilt from the declaration, so nothing of the caller's own spelling travels on.
  const orgId = call.path.includes('{orgId}') ? await vendorOrgId(core.upstream, tenant) : undefined;
  const path = pathOf(call, { ...params, org: tenant.key, orgId }, call.download ? {} : query);
  const request = { call, path, body, priority: exchange.possibleCaller ? 'person' : 'background' } as const;
  if (call.download) return core.upstream.download(tenant, request);
  const bytes = await core.upstream.exchange(tenant, request);
  return call.text ? bytes?.toString() : bytes && new JsonBytes(bytes);
}
