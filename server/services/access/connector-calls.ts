import * as api from '../../../shared/api/connectors';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { ApiKey } from '../api-keys';
import { readAddresses } from './allowed-addresses';
import { canManage, checkManageable, MANAGES_KEYS } from './ceiling';
import { auditElsewhere, describeAccess, readAccess, roleNamesOf, wireProfile } from './grant-terms';
import { holdingsOf, tenantsOpenTo } from './holdings';
import { checkVersion, stamped } from './stamps';

const DEFAULT_ROWS = 50;

type Settings = Pick<ApiKey, 'name' | 'description' | 'addresses' | 'grant' | 'subscription' | 'updateTime'>;

function statusOf(core: Core, key: ApiKey): api.Connector['status'] {
  const owner = key.ownerId === undefined ? undefined : core.users.get(key.ownerId);
  if (key.ownerId !== undefined && !owner) return 'ORPHANED';
  const orgs = tenantsOpenTo(core, key);
  if (orgs.length === 0) return 'NO_ACCESS';
  const [given, most] = [holdingsOf(core, key), holdingsOf(core, owner ?? key)];
  return orgs.every((org) => given(org)?.every((name) => most(org)?.includes(name))) ? 'ACTIVE' : 'LIMITED';
}

function wireConnector(exchange: Exchange, key: ApiKey): api.Connector {
  const { core, caller } = exchange;
  const { id, name, description = '', addresses = [], grant, subscription, ownerId, lastUse } = key;
  return {
    connectorId: id,
    connectorType: 'CUSTOM',
    name,
    description,
    authorizedIpAddresses: addresses.join(', '),
    connectorRole: grant?.roles[0] ?? null,
    connectorRoleVersion: grant?.version ?? 0,
    profiles: grant?.profiles.map((profile) => wireProfile(exchange, profile, MANAGES_KEYS)) ?? [],
    roleNames: roleNamesOf(exchange, key),
    alertSeverity: subscription?.severity ?? null,
    owner: core.users.get(ownerId ?? 0)?.email ?? null,
    status: statusOf(core, key),
    createTime: isoTime(key.createTime),
    lastUpdatedTime: isoTime(key.updateTime ?? key.createTime),
    lastUsedTime: lastUse ? isoTime(lastUse.time) : null,
    lastUsedAddress: lastUse?.ip ?? null,
    canManage: canManage(core, caller, key, MANAGES_KEYS),
  };
}

function managed({ core, caller, tenant, params, noteForAudit }: Exchange, deed: string): ApiKey {
  const key = core.apiKeys.get(String(params.connectorId));
  if (key?.homeOrg !== tenant.key) throw notFound('The key');
  noteForAudit({ words: `${deed} the API key "${key.name}" (${key.id})` });
  checkManageable(core, caller, key, MANAGES_KEYS);
  return key;
}

/** What a request leaves out stays as it is. */
function readSettings(exchange: Exchange, terms: api.ConnectorTerms, before?: ApiKey): Settings {
  const { core, caller, tenant } = exchange;
  const { name, description = before?.description, authorizedIpAddresses, connectorRole, profiles } = terms;
  const isTaken = (other: ApiKey): boolean =>
    other.name.toLowerCase() === name.toLowerCase() && other.id !== before?.id;
  if (name !== before?.name && core.apiKeys.at(tenant.key).some(isTaken))
    throw new ApiError(409, 'DUPLICATE_NAME', `There is already a key called ${name}.`, {
      members: { field: 'name' },
    });

  const asked = { roles: connectorRole ? [connectorRole] : [], profiles };
  const access = (connectorRole ?? profiles) && readAccess(exchange, asked, MANAGES_KEYS, before?.grant);
  const grant = access ? { ...access, ...stamped(caller.name, before?.grant) } : before?.grant;

  const { alertSeverity: severity = before?.subscription?.severity } = terms;
  const holdings = holdingsOf(core, { isOperator: false, homeOrg: tenant.key, grant });
  if (severity && !holdings(tenant.key)?.includes('org.alerts:READ'))
    throw invalid(`A subscribed key needs a role that reads the alerts of ${tenant.name}.`, 'alertSeverity');

  return {
    name,
    description,
    grant,
    addresses: authorizedIpAddresses === undefined ? before?.addresses : readAddresses(authorizedIpAddresses),
    subscription: severity
      ? { severity, place: before?.subscription?.place ?? { time: Date.now(), skip: 0 } }
      : undefined,
    updateTime: Date.now(),
  };
}

async function audit(
  exchange: Exchange,
  deed: string,
  before: ApiKey | undefined,
  key: ApiKey,
): Promise<void> {
  const name = `the API key "${key.name}" (${key.id})`;
  const from = key.addresses?.join(', ') || 'any address';
  const feed = key.subscription ? `, subscribed to alerts from severity ${key.subscription.severity}` : '';
  exchange.noteForAudit({
    words: `${deed} ${name}: ${describeAccess(exchange.core, key)}, from ${from}${feed}`,
  });
  await auditElsewhere(exchange, name, before, key);
}

export const connectorHandlers: Handler[] = [
  answer(api.findConnectors, (exchange) => {
    const { query = '', fromRow = 1, maxRows = DEFAULT_ROWS } = exchange.body;
    const found = exchange.core.apiKeys
      .at(exchange.tenant.key)
      .filter(({ name, id }) => `${name} ${id}`.toLowerCase().includes(query.toLowerCase()))
      .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
    const entries = found
      .slice(fromRow - 1, fromRow - 1 + maxRows)
      .map((key) => wireConnector(exchange, key));
    return { entries, numHits: found.length };
  }),

  answer(api.addConnector, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    if (core.apiKeys.at(tenant.key).length >= api.MAX_CONNECTORS)
      throw invalid(`A tenant can have at most ${api.MAX_CONNECTORS} keys. Delete one first.`);
    if (!body.connectorRole && !body.profiles?.length) throw invalid('A key needs a role.', 'connectorRole');
    const holder = { isOperator: false, homeOrg: tenant.key, ownerId: caller.ownerId };
    const { key, secret } = await core.apiKeys.add({ ...holder, ...readSettings(exchange, body) });
    await audit(exchange, 'Made', undefined, key);
    return { ...wireConnector(exchange, key), apiKey: secret };
  }),

  answer(api.updateConnector, async (exchange) => {
    const before = managed(exchange, 'Changed');
    checkVersion(exchange.body.connectorRoleVersion, before.grant?.version);
    const key = await exchange.core.apiKeys.update(before, readSettings(exchange, exchange.body, before));
    await audit(exchange, 'Changed', before, key);
    return wireConnector(exchange, key);
  }),

  answer(api.deleteConnector, async (exchange) => {
    const key = managed(exchange, 'Deleted');
    if (key.subscription) {
      const message = 'It is subscribed to alerts, which would stop arriving. End the subscription first.';
      throw new ApiError(409, 'STATUS_ALERT_SUBSCRIPTION', message, {
        members: { status: 'STATUS_ALERT_SUBSCRIPTION' },
      });
    }
    await exchange.core.apiKeys.remove(key.id);
    await auditElsewhere(exchange, `the API key "${key.name}" (${key.id})`, key, undefined);
  }),

  answer(api.regenerateKey, async (exchange) => {
    const key = managed(exchange, 'Made a new secret for');
    return {
      connectorId: key.id,
      apiKey: await exchange.core.apiKeys.regenerate(key, exchange.caller.ownerId),
    };
  }),
];
