/** Reputation calls that work on every tenant, because they are made of the vendor's public ones. */
import { stringify } from 'csv-stringify/sync';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import * as api from '../../shared/api/reputation';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import { isoTime } from '../../shared/time/relative';
import { ApiError, invalid, notFound } from '../errors';
import { answer, type Handler, type TenantHandle } from '../gateway/exchange';

export type StoredUpload = api.Upload & { org: string; owner: string };

const KEPT_UPLOADS = 50;

const EXPORTED = [
  'override_list',
  'override_type',
  'sha256_hash',
  'filename',
  'signed_by',
  'certificate_authority',
  'path',
  'include_child_processes',
  'description',
  'created_by',
  'create_time',
] as const;

async function addEach(tenant: TenantHandle, overrides: api.NewOverride[]): Promise<api.Added> {
  const outcome: api.Added = { added: 0, refused: [] };
  for (const [index, body] of overrides.entries()) {
    try {
      await tenant.call(api.addOverride, { body });
      outcome.added++;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 400 && error.status !== 409) return { ...outcome, stopped: error.message };
      outcome.refused.push({ index, message: error.message });
    }
  }
  return outcome;
}

export const reputationServiceHandlers: Handler[] = [
  answer(api.trustCertificates, ({ tenant, body }) =>
    addEach(
      tenant,
      body.certificates.map((cert) => ({ ...cert, override_list: 'WHITE_LIST', override_type: 'CERT' })),
    ),
  ),

  answer(api.uploadOverrides, async ({ core: { uploads }, tenant, caller, body }) => {
    const held = body.id === undefined ? undefined : uploads.get(body.id);
    if (body.id !== undefined && (held?.org !== tenant.key || held.owner !== caller.id))
      throw notFound('The upload');
    const outcome = await addEach(tenant, body.rows);
    const id = held?.id ?? randomUUID();
    const fresh = {
      id,
      org: tenant.key,
      owner: caller.id,
      created_by: caller.name,
      create_time: isoTime(Date.now()),
    };
    const before = uploads.get(id) ?? { ...fresh, filename: body.filename, added: 0, refused: 0 };
    await uploads.put(id, {
      ...before,
      added: before.added + outcome.added,
      refused: before.refused + outcome.refused.length,
    });
    const old = historyOf(uploads.all(), tenant.key).slice(KEPT_UPLOADS);
    await uploads.removeWhere((upload) => old.includes(upload));
    return { ...outcome, id };
  }),

  answer(api.listUploads, ({ core, tenant }) => ({
    results: historyOf(core.uploads.all(), tenant.key).map((upload) => ({
      ...upload,
      org: undefined,
      owner: undefined,
    })),
  })),

  answer(api.exportOverrides, async ({ tenant, body }) => {
    const { results } = await tenant.call(api.searchOverrides, {
      body: { ...body, start: 0, rows: MAX_SEARCH_DEPTH },
    });
    if (!Array.isArray(results))
      throw new ApiError(502, 'UPSTREAM_NOT_JSON', 'The vendor’s answer holds no list.');
    const rows = results.map((override) => EXPORTED.map((name) => String(override[name] ?? '')));
    return Readable.from([stringify([[...EXPORTED], ...rows])]);
  }),

  answer(api.listCertOverrides, ({ core }) => ({ overrides: core.reputationRules.support.certs })),
  answer(api.listPolicyOverrides, ({ core }) => ({ overrides: core.reputationRules.support.policies })),

  answer(api.setCertOverrides, async ({ core, body }) => ({
    overrides: (await core.reputationRules.changeSupport({ certs: body.overrides })).certs,
  })),

  answer(api.setPolicyOverrides, async ({ core, body }) => {
    const stray = body.overrides.find(
      ({ org_key }) => (core.tenants.get(org_key)?.kind ?? 'linked') === 'linked',
    );
    if (stray)
      throw invalid(
        `Merlon does not hold the data of ${stray.org_key}, so it cannot override its policies.`,
        'org_key',
      );
    return { overrides: (await core.reputationRules.changeSupport({ policies: body.overrides })).policies };
  }),
];

function historyOf(uploads: StoredUpload[], org: string): StoredUpload[] {
  return uploads
    .filter((upload) => upload.org === org)
    .sort((a, b) => b.create_time.localeCompare(a.create_time));
}
