import type { AuditEntry } from '../../shared/api/audit';
import type { Facet, FacetBody, SearchAnswer, SearchBody } from '../../shared/api/search';
import { AUDIT_FIELDS } from '../../shared/query/audit-fields';
import { isoTime } from '../../shared/time/relative';
import { Collection, type CollectionConfig } from '../store/collection';
import type { Database } from '../store/database';
import { join, sql } from '../store/sql';

type Row = Omit<AuditEntry, 'create_time'> & { create_time: number };

export interface NewEntry {
  actor: string;
  actor_ip: string;
  description: string;
  request_url: string;
  flagged: boolean;
  verbose?: boolean;
}

const NO_TENANT = '';

/** Enough for the ids of a large selection. */
const MAX_DESCRIPTION_LENGTH = 10_000;

const CONFIG: CollectionConfig = {
  source: 'audit_trail',
  columns: '* EXCLUDE (org_key)',
  key: 'rowid',
  firstRow: 0,
  fields: AUDIT_FIELDS,
  // Quoted, since `verbose` is a keyword.
  placeOf: (field) => ({ expressions: [`"${field}"`] }),
  freeText: { expressions: [`concat_ws(' ', actor, description, actor_ip)`] },
  timeField: 'create_time',
};

function entryOf(row: Row): AuditEntry {
  return { ...row, create_time: isoTime(row.create_time) };
}

/** With no tenant, an entry belongs to the server. */
export class AuditTrail {
  constructor(private readonly database: Database) {}

  record(org: string | undefined, entry: NewEntry): Promise<void> {
    return this.recordAll(org, [{ ...entry, time: Date.now() }]);
  }

  async recordAll(org: string | undefined, entries: (NewEntry & { time: number })[]): Promise<void> {
    const rows = entries.map(
      ({ time, actor, actor_ip, description, request_url, flagged, verbose = false }) => {
        const words = description.slice(0, MAX_DESCRIPTION_LENGTH);
        return sql`(${org ?? NO_TENANT}, ${time}, ${actor}, ${actor_ip}, ${words}, ${request_url}, ${flagged}, ${verbose})`;
      },
    );
    await this.database.write((transaction) =>
      transaction.run(sql`INSERT INTO audit_trail VALUES ${join(rows, ', ')}`),
    );
  }

  async search(org: string | undefined, body: SearchBody): Promise<SearchAnswer<AuditEntry>> {
    const answer = await this.of(org).search(body);
    return { ...answer, results: answer.results.map(entryOf) };
  }

  async facets(org: string | undefined, body: FacetBody): Promise<{ results: Facet[] }> {
    return { results: (await this.of(org).facets(body)).facets };
  }

  /** Every match, in batches. A bad query is refused before the first. */
  async matches(org: string | undefined, body: SearchBody): Promise<AsyncIterable<AuditEntry[]>> {
    const { database } = this;
    const query = this.of(org).ordered(body);
    await this.of(org).count(body);
    return (async function* () {
      for await (const rows of database.stream<Row>(query)) yield rows.map(entryOf);
    })();
  }

  private of(org: string | undefined): Collection<Row> {
    return new Collection<Row>(this.database, CONFIG, org ?? NO_TENANT);
  }
}
