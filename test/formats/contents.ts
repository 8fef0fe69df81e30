/** What a kept folder is compared by. */
import { listAlertNotes } from '../../shared/api/alert-notes';
import { searchAlerts } from '../../shared/api/alerts';
import { searchDevices } from '../../shared/api/devices';
import { searchIncidents } from '../../shared/api/incidents';
import { listPolicies } from '../../shared/api/policies';
import { searchOverrides } from '../../shared/api/reputation';
import { listTenants } from '../../shared/api/tenants';
import { listUsers } from '../../shared/api/users';
import { listWatchlists } from '../../shared/api/watchlists';
import { raw } from '../../server/store/sql';
import { within } from '../support/access';
import { DEMO_ORG } from '../support/merlon';
import { membersOf, searchesOf } from '../support/search';

export const LOCAL_ORG = 'KEPT';

export async function columnsIn(database) {
  const rows = await database.all(
    raw(`SELECT table_name, string_agg('"' || column_name || '"', ',' ORDER BY column_index) AS names
      FROM duckdb_columns() JOIN duckdb_tables() USING (table_oid, table_name)
      WHERE table_name NOT IN ('migrations', 'records') GROUP BY ALL ORDER BY ALL`),
  );
  return Object.fromEntries(rows.map(({ table_name, names }) => [table_name, names]));
}

/** The count and digest of each table's rows, in the given columns, and of each collection's records. */
export async function digestsOf(database, columns) {
  const digest = (row) => `count(*) || ' ' || md5(coalesce(string_agg(${row}, '' ORDER BY ${row}), ''))`;
  const digests = {};
  for (const [table, names] of Object.entries(columns)) {
    const [{ value }] = await database.all(
      raw(
        `SELECT ${digest(`to_json([${names.replace(/"\w+"/g, 'to_json($&)')}])::VARCHAR`)} AS value FROM ${table}`,
      ),
    );
    digests[table] = value;
  }
  const collections = await database.all(
    raw(
      `SELECT collection, ${digest('key || doc')} AS value FROM records GROUP BY collection ORDER BY collection`,
    ),
  );
  for (const { collection, value } of collections) digests[`records:${collection}`] = value;
  return digests;
}

/** Some of what people would see. Only members that no clock moves are taken. */
export async function answersOf(merlon, treeGuid) {
  const { results: tenants } = await merlon.call(listTenants);
  const demo = within(
    merlon,
    tenants.find(({ org_key }) => org_key === DEMO_ORG),
  );
  const each = (rows, ...members) => rows.map((row) => members.map((name) => row[name]).join(' | ')).sort();
  const inLocal = async (call, input) =>
    (await merlon.call(call, { org: LOCAL_ORG, body: call.method === 'POST' ? {} : undefined, ...input }))
      .results;
  const searches = searchesOf(merlon, LOCAL_ORG);
  return {
    tenants: each(tenants, 'org_key', 'name'),
    alerts: each(await inLocal(searchAlerts), 'id', 'reason', 'severity', 'backend_timestamp'),
    notes: each(await inLocal(listAlertNotes, { params: { alertId: 'noted' } }), 'note', 'author'),
    incidents: each(await inLocal(searchIncidents), 'id'),
    processes: await searches.facet('processes', 'process_name', ''),
    tree: membersOf(await searches.tree(treeGuid)).length,
    devices: (await demo.call(searchDevices, { body: { rows: 1 } })).num_found,
    users: each((await demo.call(listUsers)).users, 'email'),
    policies: each((await demo.call(listPolicies)).policies, 'id', 'name'),
    watchlists: each((await demo.call(listWatchlists)).results, 'id', 'name'),
    overrides: (await demo.call(searchOverrides, { body: {} })).num_found,
  };
}
