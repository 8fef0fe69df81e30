/** Bans or grey-lists the files behind severe alerts. */
import type { AutoLevels } from '../../../shared/api/reputation';
import type { Transaction } from '../database';
import { raw, sql, type Sql } from '../sql';
import { insertOverrides } from './overrides';
import { effectiveReputation, RANKS } from './ratings';

const AUTO_BAN = 'Auto-ban';

const REPUTATION = raw(
  effectiveReputation(
    'lower(process_sha256)',
    `process_effective_reputation, json_extract_string(doc, '$.process_reputation')`,
  ),
);

/** A trusted file is never touched, since most severe alerts are raised on PowerShell and its like. */
function untrustedIn(org: string, level: number, among: Sql): Sql {
  return sql`FROM (
      SELECT lower(process_sha256) AS sha256, max(process_name) AS path, max(severity) AS severity, list(DISTINCT ${REPUTATION}) AS reputations
      FROM alerts WHERE org_key = ${org} AND severity >= ${level} AND workflow_status <> 'CLOSED' AND ${among}
        AND regexp_full_match(process_sha256, '[0-9a-fA-F]{64}') GROUP BY 1
    ) WHERE NOT coalesce(array_to_string(reputations, ' '), '') SIMILAR TO '.*(WHITE|COMPANY).*'
      AND sha256 NOT IN (SELECT sha256 FROM file_sightings WHERE org_key = ${org} AND sha256 IS NOT NULL AND reputation LIKE '%WHITE%')
      AND sha256 NOT IN (SELECT sha256_hash FROM reputation_overrides WHERE org_key = ${org} AND override_type = 'SHA256')`;
}

/** `among` picks the alerts to judge. Closed ones are left out. */
export async function applyAutoLevels(
  transaction: Transaction,
  org: string,
  levels: AutoLevels,
  among: Sql = raw('true'),
): Promise<{ banned: number; greyListed: number }> {
  const severe = levels.autoBlackListEnabled
    ? await transaction.all<{ sha256: string; path: string | null; severity: number }>(
        sql`SELECT sha256, path, severity ${untrustedIn(org, levels.blackListThreatScore, among)}`,
      )
    : [];
  const bans = severe.map(({ sha256, path, severity }) => ({
    override_list: 'BLACK_LIST' as const,
    override_type: 'SHA256' as const,
    sha256_hash: sha256,
    filename: path?.split(/[\\/]/).at(-1),
    description: `It raised an alert of severity ${severity}.`,
  }));
  await insertOverrides(transaction, org, bans, AUTO_BAN);
  const greyListed = levels.autoGreyListEnabled
    ? await transaction.run(
        sql`INSERT INTO file_ratings SELECT ${org}, sha256, NULL, 'SUSPECT_MALWARE', ${RANKS.greyList}, ${Date.now()}
          ${untrustedIn(org, levels.greyListThreatScore, among)} AND NOT coalesce(array_to_string(reputations, ' '), '') LIKE '%MALWARE%'`,
      )
    : 0;
  return { banned: bans.length, greyListed };
}

export function clearGreyList(transaction: Transaction, org: string): Promise<number> {
  return transaction.run(sql`DELETE FROM file_ratings WHERE rated_org = ${org} AND rank = ${RANKS.greyList}`);
}
