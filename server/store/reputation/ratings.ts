/**
 * What outranks the reputation that a sensor recorded. The view `ratings` lists each tenant's overrides of hashes, beside
 * the hashes that other rules work out to, which `rerate` keeps. The lowest rank wins.
 */
import { FILE_ROLES, type WireActivity } from '../../../shared/api/activity';
import { listOf, textOf } from '../../../shared/api/alert';
import type { CertOverride, PolicyOverride } from '../../../shared/api/reputation';
import type { Reader, Transaction } from '../database';
import { isOneOf, raw, sql, type Sql } from '../sql';
import { patternOf } from './overrides';

/** The view gives a tenant's own override of a hash rank 2. */
export const RANKS = { policy: 1, bannedSigner: 3, approvedSource: 4, cloud: 5, greyList: 6 };

export interface SupportRules {
  certs: CertOverride[];
  policies: PolicyOverride[];
}

const AS_REPUTATION = raw(`'COMPANY_' || override_list`);

/** As an expression, for a table with the tenant and the device among its columns. */
export function effectiveReputation(sha256: string, recorded: string): string {
  return `coalesce(rating_of(org_key, ${sha256}, device_id), ${recorded})`;
}

function fromJson(rows: object[], members: string[]): Sql {
  const type = JSON.stringify([Object.fromEntries(members.map((name) => [name, 'VARCHAR']))]);
  return sql`(SELECT unnest(from_json(${JSON.stringify(rows)}, ${raw(`'${type}'`)}), recursive := true))`;
}

/** A signature that did not verify names its signer too, and must not earn that signer's approval. */
function bySigner(org: string, { certs }: SupportRules): Sql {
  const supported = certs.map((cert) => ({ ...cert, pattern: patternOf(cert) }));
  return sql`SELECT DISTINCT sha256, NULL, ${AS_REPUTATION},
      CASE override_list WHEN 'BLACK_LIST' THEN ${RANKS.bannedSigner} ELSE ${RANKS.approvedSource} END
    FROM (SELECT DISTINCT sha256, publisher, issuer, publisher_state FROM file_sightings WHERE org_key = ${org} AND publisher IS NOT NULL)
    JOIN (
      SELECT override_list, pattern, certificate_authority FROM reputation_overrides WHERE org_key = ${org} AND override_type = 'CERT'
      UNION ALL BY NAME FROM ${fromJson(supported, ['override_list', 'pattern'])}
    ) ON regexp_full_match(lower(publisher), pattern) AND (certificate_authority IS NULL OR lower(certificate_authority) = lower(issuer))
    WHERE override_list = 'BLACK_LIST' OR coalesce(publisher_state LIKE '%STATE_VERIFIED%', true)`;
}

/** The files that an IT tool wrote or, if its rule says so, that any of its descendants did. */
function byTool(org: string): Sql {
  return sql`WITH RECURSIVE tools AS (
      SELECT process_guid, coalesce(include_child_processes, false) AS is_inherited
      FROM (SELECT process_guid, process_name FROM processes WHERE org_key = ${org}) JOIN reputation_overrides
        ON org_key = ${org} AND override_type = 'IT_TOOL' AND regexp_full_match(lower(process_name), pattern)
      UNION
      SELECT p.process_guid, true FROM processes p JOIN tools ON p.parent_guid = tools.process_guid AND is_inherited WHERE org_key = ${org}
    )
    SELECT DISTINCT target_sha256, NULL, 'COMPANY_WHITE_LIST', ${RANKS.approvedSource} FROM events SEMI JOIN tools USING (process_guid)
    WHERE org_key = ${org} AND event_type = 'filemod' AND target_sha256 IS NOT NULL AND coalesce(event_action, '') NOT LIKE '%DELETE%'`;
}

function byPolicy(org: string, { policies }: SupportRules): Sql {
  const own = policies.filter(({ org_key }) => org_key === org);
  return sql`SELECT sha256_hash, device_id, ${AS_REPUTATION}, ${RANKS.policy}
    FROM devices JOIN ${fromJson(own, ['override_list', 'policy', 'sha256_hash'])} ON lower(policy) = lower(device_policy)
    WHERE org_key = ${org}`;
}

/** Run it after a rule that is not about one hash has changed, and after an import. */
export async function rerate(transaction: Transaction, org: string, support: SupportRules): Promise<void> {
  await transaction.run(sql`DELETE FROM file_ratings WHERE rated_org = ${org} AND rank < ${RANKS.cloud}`);
  const held = await transaction.all<{ type: string }>(
    sql`SELECT DISTINCT override_type AS type FROM reputation_overrides WHERE org_key = ${org}`,
  );
  const has = (wanted: string): boolean => held.some(({ type }) => type === wanted);
  const rules = [
    (has('CERT') || support.certs.length > 0) && bySigner(org, support),
    has('IT_TOOL') && byTool(org),
    support.policies.length > 0 && byPolicy(org, support),
  ];
  for (const rows of rules) {
    if (rows)
      await transaction.run(sql`INSERT INTO file_ratings SELECT ${org}, *, ${Date.now()} FROM (${rows})`);
  }
}

interface Rating {
  sha256: string;
  device: number | null;
  reputation: string;
}

function sha256In(row: WireActivity, role: string): string | undefined {
  const hash =
    textOf(row[`${role}_sha256`]) ?? listOf(row[`${role}_hash`]).find(({ length }) => length === 64);
  return hash?.toLowerCase();
}

/** Changes the effective reputation of every file that the rows name, in whichever role, and gives the rows. */
export async function withRatings<Row extends WireActivity>(
  reader: Reader,
  org: string,
  rows: Row[],
): Promise<Row[]> {
  const named = new Set(rows.flatMap((row) => FILE_ROLES.flatMap((role) => sha256In(row, role) ?? [])));
  if (named.size === 0) return rows;
  const ratings = await reader.all<Rating>(
    sql`SELECT rated_sha256 AS sha256, rated_device AS device, rating AS reputation FROM ratings
      WHERE rated_org = ${org} AND ${isOneOf(raw('rated_sha256'), [...named])} ORDER BY rank DESC, rating DESC`,
  );
  // The best rank comes last, and so is the one that is kept.
  const byPlace = new Map(
    ratings.map(({ sha256, device, reputation }) => [`${sha256} ${device}`, reputation]),
  );
  for (const row of byPlace.size > 0 ? rows : []) {
    for (const role of FILE_ROLES) {
      const sha256 = sha256In(row, role);
      const rating = byPlace.get(`${sha256} ${textOf(row.device_id)}`) ?? byPlace.get(`${sha256} null`);
      if (rating) Object.assign(row, { [`${role}_effective_reputation`]: rating });
    }
  }
  return rows;
}
