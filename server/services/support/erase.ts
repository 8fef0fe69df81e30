/** Deletes all that one tenant holds. Each step is safe to repeat. */
import type { Core } from '../../core';
import { Records } from '../../store/records';
import { raw, sql } from '../../store/sql';
import { EXECUTIONS } from '../entitlements/executions';
import type { Seat } from '../../store/mdr/queue';

/** Their keys are an org key, alone or before a space. Elsewhere a key that looks like one may be anything. */
const KEYED_BY_ORG =
  `auto-levels connection-troubles management-tokens recommendation-policies report-commentary
  report-settings sign-in-rules watchlist-ignores watchlist-starts`.split(/\s+/);

/** Their keys are JSON pairs, one half of which may be an org key. */
const KEYED_BY_PAIR = ['brands', 'customer-notes', 'dashboards', 'published-layouts'];

function belongsTo(org: string, collection: string, key: string, document: unknown): boolean {
  if (collection === EXECUTIONS) return false;
  if (KEYED_BY_PAIR.includes(collection)) return key.includes(JSON.stringify(org));
  if (collection === 'job-owners') return key.startsWith(`[${JSON.stringify(org)},`);
  if (collection === 'frame-origins') return key.endsWith(` ${org}`);
  const owner = Object(document) as Record<string, unknown>;
  // Hunts and suppression rules are their desk's.
  if (collection.startsWith('mdr-') && Array.isArray(owner.targets))
    return owner.targets.length > 0 && (owner.targets as Seat[]).every(({ desk }) => desk === org);
  const named = owner.org ?? owner.org_key;
  if (named !== undefined) return named === org;
  const isSimulated = collection.startsWith('demo-') && collection !== 'demo-parts';
  return (isSimulated || KEYED_BY_ORG.includes(collection)) && key.split(' ')[0] === org;
}

export async function erase(core: Core, org: string): Promise<void> {
  const { database, users, apiKeys } = core;
  // First, so that nothing new reaches it.
  await core.tenants.retire(org);
  await Promise.all([core.imports.stopAllIn(org), core.mirror.forget(org), core.localJobs.forget(org)]);
  for (const user of users.at(org)) {
    for (const key of apiKeys.ownedBy(user.id)) await apiKeys.remove(key.id);
    await core.dashboards.remove(`user:${user.id}`);
    await users.remove(user);
  }
  for (const key of apiKeys.at(org)) await apiKeys.remove(key.id);
  await Records.removeEverywhere(database, (...record) => belongsTo(org, ...record));
  await database.write(async (transaction) => {
    // The store is asked, so that a table that is added later cannot be forgotten.
    const tables = await transaction.all<{ name: string; owner: string }>(
      raw(`SELECT table_name AS name, column_name AS owner FROM duckdb_columns() JOIN duckdb_tables() USING (table_oid, table_name)
        WHERE column_name IN ('org_key', 'rated_org') AND NOT temporary`),
    );
    for (const { name, owner } of tables)
      await transaction.run(sql`DELETE FROM ${raw(name)} WHERE ${raw(owner)} = ${org}`);
  });
}
