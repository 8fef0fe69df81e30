import * as api from '../../shared/api/reputation';
import { ApiError, notFound } from '../errors';
import { answer, type Handler } from '../gateway/exchange';
import { insertOverrides, overridesOf, wireOverride } from '../store/reputation/overrides';
import { rerate } from '../store/reputation/ratings';
import { isOneOf, raw, sql } from '../store/sql';
import { FileFacts } from '../store/telemetry/files';
import { scopeOf } from './telemetry/scope';

const DEFAULT_ROWS = 20;
const STATES: Record<string, string> = { BLACK_LIST: 'banned', WHITE_LIST: 'approved' };

export const reputationHandlers: Handler[] = [
  answer(api.searchOverrides, async ({ core, tenant, body }) => {
    const { query, criteria, start, rows, sort_field, sort_order } = body;
    const sort = [{ field: sort_field ?? 'create_time', order: sort_order ?? 'DESC' }];
    const found = await overridesOf(core.database, tenant.key).search({
      query,
      criteria,
      start,
      sort,
      rows: rows ?? DEFAULT_ROWS,
    });
    return { num_found: found.num_found, results: found.results.map(wireOverride) };
  }),

  answer(api.addOverride, ({ core, tenant, caller, body }) =>
    core.database.write(async (transaction) => {
      const [held] = await transaction.all<{ override_list: string }>(
        sql`SELECT override_list FROM reputation_overrides WHERE org_key = ${tenant.key} AND subject_key = ${api.overrideKeyOf(body)}`,
      );
      if (held) {
        const advice = held.override_list === body.override_list ? '' : ' Remove that first.';
        const members = { field: api.SUBJECT_MEMBERS[body.override_type] };
        throw new ApiError(
          409,
          'DUPLICATE_OVERRIDE',
          `It is already ${STATES[held.override_list]}.${advice}`,
          { members },
        );
      }
      const [added] = await insertOverrides(transaction, tenant.key, [body], caller.name);
      if (!added) throw new Error('Nothing was inserted.');
      if (body.override_type !== 'SHA256')
        await rerate(transaction, tenant.key, core.reputationRules.support);
      return wireOverride(added);
    }),
  ),

  answer(api.deleteOverrides, ({ core, tenant, body: ids }) =>
    core.database.write(async (transaction) => {
      const deleted = await transaction.all<{ id: string; override_type: string }>(
        sql`DELETE FROM reputation_overrides WHERE org_key = ${tenant.key} AND ${isOneOf(raw('id'), ids)} RETURNING id, override_type`,
      );
      if (deleted.some(({ override_type }) => override_type !== 'SHA256'))
        await rerate(transaction, tenant.key, core.reputationRules.support);
      const results = deleted.map(({ id }) => id);
      return {
        results,
        errors: ids.filter((id) => !results.includes(id)).map((id) => ({ id, error_code: 'NOT_FOUND' })),
      };
    }),
  ),

  answer(api.getHashReputation, async (exchange) => {
    const file = await new FileFacts(scopeOf(exchange), exchange.params.hash).metadata();
    if (!file) throw notFound('The file');
    return { sha256: file.sha256, reputation: file.reputation };
  }),

  answer(api.getAutoLevels, ({ core, tenant }) => core.reputationRules.levelsOf(tenant.key)),
  answer(api.setAutoLevels, ({ core, tenant, body }) => core.reputationRules.setLevels(tenant.key, body)),
];
