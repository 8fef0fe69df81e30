import { getThreatTags, listAlertNotes } from '../../shared/api/alert-notes';
import { searchAlerts } from '../../shared/api/alerts';
import { getBinary } from '../../shared/api/binaries';
import { pathOf, type Call } from '../../shared/api/call';
import { getDevice } from '../../shared/api/devices';
import { observationSearch } from '../../shared/api/investigate';
import { getJob } from '../../shared/api/jobs';
import { API_KEY_FORM } from '../../shared/api/links';
import { ROLES, type Permission } from '../../shared/api/permissions';
import { listPolicies } from '../../shared/api/policies';
import { searchOverrides } from '../../shared/api/reputation';
import { summarizeVulnerabilities } from '../../shared/api/vulnerabilities';
import type { Core } from '../core';
import { ApiError, invalid } from '../errors';
import type { Tenant } from '../services/tenants';
import { vendorOrigin } from './addresses';

export interface LinkRequest {
  org: string;
  url: string;
  token: string;
  name?: string;
}

export interface LinkOutcome {
  missing: Permission[];
  /** Rights that cannot be tried without changing something, or whose trial failed for another reason. */
  unchecked: Permission[];
}

/** Asked about things that do not exist: 404 shows that the right is there, and 403 that it is not. */
const PROBES: Call[] = [
  listAlertNotes,
  getThreatTags,
  listPolicies,
  getJob,
  observationSearch.results,
  getBinary,
  searchOverrides,
  getDevice,
  summarizeVulnerabilities,
];
const NOTHING = { alertId: '0', threatId: '0', jobId: '0', deviceId: 0, sha256: '0'.repeat(64) };

interface Placing {
  parentKey?: string;
  /** A browser must not be able to point the server at its own network. */
  isFromConsole?: boolean;
}

export async function linkTenant(
  core: Core,
  { org, url, token, name }: LinkRequest,
  { parentKey, isFromConsole }: Placing = {},
): Promise<LinkOutcome> {
  core.tenants.checkKind(org, true);
  if (!API_KEY_FORM.test(token))
    throw invalid(
      'The API key must have the form <secret>/<id>, with a secret of at least 6 characters.',
      'token',
    );
  const existing = core.tenants.get(org);
  const origin = vendorOrigin(url);
  // An address that was given on the command line stays trusted when only its key changes.
  const isPublicOnly = isFromConsole && (existing?.link?.url !== origin || existing.link.isPublicOnly);
  const link = { url: origin, sealedKey: core.vault.seal(token), isPublicOnly };
  const change = { key: org, name: name ?? existing?.name ?? org, kind: 'linked', link } as const;
  const outcome = await tryRights(core, change, ' Nothing was saved.');
  await core.tenants.save({ parentKey, ...core.tenants.get(org), ...change });
  return outcome;
}

/** It throws unless alerts can be searched, and adds `consequence` to the reason. */
export async function tryRights(
  core: Core,
  tenant: Omit<Tenant, 'id'>,
  consequence = '',
): Promise<LinkOutcome> {
  core.upstream.checkRoomToProbe(tenant);
  const held = new Map<Permission | undefined, boolean>();
  for (const call of [searchAlerts, ...PROBES]) {
    const verdict = await tryRight(core, tenant, call, consequence);
    if (verdict !== undefined) held.set(call.permission, verdict);
  }
  const rights = ROLES.analyst.filter((right) => !right.startsWith('merlon.'));
  const missing = rights.filter((right) => held.get(right) === false);
  if (!held.get(searchAlerts.permission)) {
    const message = `The key lacks ${missing.join(', ')} in ${tenant.key}, or ${tenant.key} is not its org key.${consequence}`;
    throw new ApiError(400, 'MISSING_RIGHTS', message);
  }
  return { missing, unchecked: rights.filter((right) => !held.has(right)) };
}

/** The alert search must answer properly. The other probes may fail without stopping the link. */
async function tryRight(
  core: Core,
  tenant: Omit<Tenant, 'id'>,
  call: Call,
  consequence: string,
): Promise<boolean | undefined> {
  const isEssential = call === searchAlerts;
  const path = pathOf(call, { ...NOTHING, org: tenant.key });
  try {
    await core.upstream.exchange(tenant, {
      call,
      path,
      body: call.method === 'POST' ? { rows: 1 } : undefined,
    });
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 'UPSTREAM_FORBIDDEN') return false;
    if (isEssential) throw new ApiError(error.status, error.code, error.message + consequence, error.extra);
    return error.status === 404 || error.status === 400 ? true : undefined;
  }
}
