/** What the telemetry says of one file. Each gives nothing for a file that was never seen. */
import { SIGHTINGS, type DeviceSighting, type FilePath, type Sighting } from '../../../shared/api/binaries';
import { isoTime } from '../../../shared/time/relative';
import { raw, sql, type Sql } from '../sql';
import type { Scope } from './collections';

type Stored<T> = Omit<T, 'first_seen' | 'last_seen'> & { first_seen: number; last_seen: number };

interface Metadata extends Record<string, unknown> {
  sha256: string;
  reputation: string | null;
  /** What a sensor last said, whatever outranks it now. */
  recorded_reputation: string | null;
  recorded_at: number | null;
}

const SEEN = raw(`min(s.first_seen) AS first_seen, max(s.last_seen) AS last_seen,
  ${SIGHTINGS.map((how) => `bool_or(${how}) AS ${how}`).join(', ')}`);

function withTimes<T extends Sighting>(row: Stored<T>): T {
  return { ...row, first_seen: isoTime(row.first_seen), last_seen: isoTime(row.last_seen) } as T;
}

export class FileFacts {
  private readonly sightings: Sql;

  /** `hash` is a SHA-256, an MD5 or a SHA-1. */
  constructor(
    private readonly scope: Scope,
    hash: string,
  ) {
    const column = raw(hash.length === 32 ? 'md5' : hash.length === 40 ? 'sha1' : 'sha256');
    this.sightings = sql`FROM file_sightings s LEFT JOIN devices USING (org_key, device_id)
      WHERE org_key = ${scope.org} AND ${column} = ${hash.toLowerCase()}`;
  }

  async metadata(): Promise<Metadata | undefined> {
    const [row] = await this.scope.reader.all<Metadata>(
      sql`SELECT *, coalesce(rating_of(${this.scope.org}, sha256, NULL), recorded_reputation) AS reputation FROM (
        SELECT sha256, max(COLUMNS('^(md5|sha1|company_name|product_.*|file_description|.*al_(file)?name)$')),
          max(device_os) AS os_type, arg_max(reputation, reputation_at) AS recorded_reputation,
          max(reputation_at) AS recorded_at ${this.sightings} GROUP BY sha256)`,
    );
    return row;
  }

  /** The one that saw it last comes first. */
  async devices(): Promise<DeviceSighting[]> {
    const rows = await this.scope.reader.all<Stored<DeviceSighting>>(
      sql`SELECT device_id, coalesce(max(device_name), device_id::VARCHAR) AS device_name, ${SEEN} ${this.sightings}
        GROUP BY device_id ORDER BY max(s.last_seen) DESC, device_id`,
    );
    return rows.map((row) => withTimes<DeviceSighting>(row));
  }

  async onDevice(deviceId: number): Promise<(Sighting & { file_path: string | null })[]> {
    const rows = await this.scope.reader.all<Stored<Sighting & { file_path: string | null }>>(
      sql`SELECT nullif(file_path, '') AS file_path, ${SEEN} ${this.sightings} AND device_id = ${deviceId}
        GROUP BY 1 ORDER BY max(s.last_seen) DESC, 1`,
    );
    return rows.map((row) => withTimes<Sighting & { file_path: string | null }>(row));
  }

  /** `count` is of devices. */
  async paths(): Promise<FilePath[]> {
    const rows = await this.scope.reader.all<{ file_path: string; count: number; first: number }>(
      sql`SELECT file_path, count(*) AS count, min(s.first_seen) AS first ${this.sightings} AND file_path <> ''
        GROUP BY file_path ORDER BY count DESC, file_path`,
    );
    return rows.map(({ first, ...path }) => ({ ...path, first_seen_timestamp: isoTime(first) }));
  }

  signatures(): Promise<
    { publisher_name: string | null; issuer_name: string | null; sign_state: string[] | null }[]
  > {
    return this.scope.reader.all(
      sql`SELECT publisher AS publisher_name, max(issuer) AS issuer_name,
        string_split(max(publisher_state), ' | ') AS sign_state
        ${this.sightings} AND coalesce(publisher, publisher_state) IS NOT NULL
        GROUP BY publisher ORDER BY count(*) DESC, publisher`,
    );
  }
}
