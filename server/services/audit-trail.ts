import type { AuditEntry } from '../../shared/api/audit';
import type { SearchAnswer, SearchBody } from '../../shared/api/search';
import { catalogue } from '../../shared/query/fields';
import { isoTime } from '../../shared/time/relative';
import { Collection, type CollectionConfig } from '../store/collection';
import type { Database } from '../store/database';
import { sql } from '../store/sql';

type Entry = Omit<AuditEntry, 'create_time'>;

const NO_TENANT = '';

/** Enough for the ids of a large selection. */
const MAX_DESCRIPTION_LENGTH = 10_000;

const CONFIG: CollectionConfig = {
  source: 'audit_trail',
  columns: '* EXCLUDE (org_key)',
  key: 'rowid',
  firstRow: 0,
  fields: catalogue({
    text: 'actor description',
    path: 'request_url',
    ip: 'actor_ip',
    time: 'create_time',
    boolean: 'flagged',
  }),
  placeOf: (field) => ({ expressions: [field] }),
  freeText: { expressions: [`concat_ws(' ', actor, description)`] },
  timeField: 'create_time',
};

export class AuditTrail {
  constructor(private readonly database: Database) {}

  /** With no tenant, the entry belongs to the server. */
  async record(org: string | undefined, entry: Entry): Promise<void> {
    const description = entry.description.slice(0, MAX_DESCRIPTION_LENGTH);
    const statement = sql`INSERT INTO audit_trail VALUES (
      ${org ?? NO_TENANT}, ${Date.now()}, ${entry.actor}, ${entry.actor_ip}, ${description}, ${entry.request_url}, ${entry.flagged}
    )`;
    await this.database.write((transaction) => transaction.run(statement));
  }

  async search(org: string | undefined, body: SearchBody): Promise<SearchAnswer<AuditEntry>> {
    const answer = await new Collection<Entry & { create_time: number }>(
      this.database,
      CONFIG,
      org ?? NO_TENANT,
    ).search(body);
    return {
      ...answer,
      results: answer.results.map((row) => ({ ...row, create_time: isoTime(row.create_time) })),
    };
  }
}
