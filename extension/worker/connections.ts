/** The servers and tenants that the person has connected. Keys never leave this module's callers in the worker. */
import { get, update } from 'idb-keyval';
import { listTenants, type TenantSummary } from '../../shared/api/tenants';
import { createClient, type Client } from '../../shared/client/client';
import { asMerlonError, errorFrom, faultOf, MerlonError, type Fault } from '../../shared/client/errors';
import { MINUTE } from '../../shared/time/relative';
import { keeper, recall } from './cache';

export interface Connection {
  id: string;
  name: string;
  kind: 'merlon' | 'vendor';
  url: string;
  tenants: (TenantSummary & { isOn: boolean })[];
}

export type Keyed = Connection & { key: string };

export interface Draft extends Pick<Connection, 'name' | 'kind' | 'url'> {
  /** Set to change a connection. Its key stays if none is given, and only while the address does. */
  id?: string;
  key: string;
  /** For a vendor's tenant. */
  org: string;
}

export async function connections(): Promise<Keyed[]> {
  return (await get<Keyed[]>('connections')) ?? [];
}

export function changeConnections(edit: (held: Keyed[]) => Keyed[]): Promise<void> {
  return update<Keyed[]>('connections', (held = []) => edit(held));
}

/** After a 429 it sends nothing until the time is up, even if the worker is stopped meanwhile. */
export function clientOf({ id, url, key }: Keyed, tenant?: TenantSummary): Pick<Client, 'call'> {
  const client = createClient({
    baseUrl: url,
    apiKey: key,
    org: tenant?.org_key,
    orgId: tenant?.org_id,
    locale: navigator.language,
  });
  const pauseKey = `pause ${id} ${tenant?.org_key}`;
  return {
    async call(call, input, signal) {
      const [pause] = await recall<Fault>([pauseKey]);
      if (pause) throw errorFrom(pause);
      return client.call(call, input, signal).catch(async (error: unknown) => {
        if (signal?.aborted) throw new MerlonError('network', `${url} took too long to answer.`);
        const { kind, retryAt = Date.now() + MINUTE } = asMerlonError(error);
        if (kind === 'auth')
          throw new MerlonError(
            kind,
            'It has been revoked, or is mistyped. Enter a new one in the extension’s options.',
            { code: 'KEY_REFUSED', field: 'key' },
          );
        if (kind !== 'rate-limit') throw error;
        const fault = { ...faultOf(error), retryAt };
        await keeper()([[pauseKey, fault]], retryAt);
        throw errorFrom(fault);
      });
    },
  };
}

function refused(field: keyof Draft, message: string): MerlonError {
  return new MerlonError('invalid', message, { field });
}

function originOf(typed: string): string {
  const address = /^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address))
    throw refused('url', 'This is not a web address.');
  const { origin, protocol, hostname } = new URL(address);
  if (protocol === 'http:' && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) {
    throw refused('url', 'Use https. Over http, anyone on the network could read the key.');
  }
  return origin;
}

/** A tenant that was turned off stays off. */
export async function withTenants(connection: Keyed, signal: AbortSignal): Promise<Keyed> {
  if (connection.kind === 'vendor') return connection;
  const { results } = await clientOf(connection).call(listTenants, {}, signal);
  if (!Array.isArray(results)) throw refused('url', 'This address does not answer as a Merlon server.');
  const isOn = (org: string): boolean =>
    connection.tenants.find(({ org_key }) => org_key === org)?.isOn ?? true;
  return { ...connection, tenants: results.map((tenant) => ({ ...tenant, isOn: isOn(tenant.org_key) })) };
}

export async function connectionFrom(draft: Draft, signal: AbortSignal): Promise<Keyed> {
  const held = (await connections()).find(({ id }) => id === draft.id);
  const url = originOf(draft.url.trim());
  const key = draft.key.trim() || (held?.url === url ? held.key : '');
  if (!/^[!-~]+\/[!-~]+$/.test(key)) throw refused('key', 'A key is its secret, a slash and its id.');
  const [org_key, name] = [draft.org.trim(), draft.name.trim() || new URL(url).host];
  if (draft.kind === 'vendor' && !/^[\w-]{1,64}$/.test(org_key))
    throw refused('org', 'An org key is letters and digits, such as ABCD1234.');
  const own = { org_key, name, org_id: 0, kind: 'linked', vendor_url: url, isOn: true } as const;
  const tenants = draft.kind === 'vendor' ? [own] : (held?.tenants ?? []);
  return withTenants(
    { id: held?.id ?? crypto.randomUUID(), kind: draft.kind, name, url, key, tenants },
    signal,
  );
}
