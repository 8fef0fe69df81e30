import { addThreatTags, deleteThreatTag, getThreatTags } from '../../../shared/api/alert-notes';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sql, textList, type Sql } from '../../store/sql';
import { storedId } from './find';

type ThreatExchange = Exchange & { params: { threatId: string } };

/** Makes a change, if there is one, and gives the threat's tags as they then stand. */
async function tagsAfter(
  exchange: ThreatExchange,
  change?: (org: string, threat: string) => Sql,
): Promise<string[]> {
  const { core, tenant, params } = exchange;
  const threat = await storedId(exchange, 'threat', params.threatId);
  if (change) await core.database.write((transaction) => transaction.run(change(tenant.key, threat)));
  const rows = await core.database.all<{ tag: string }>(
    sql`SELECT tag FROM threat_tags WHERE org_key = ${tenant.key} AND threat_id = ${threat} ORDER BY tag`,
  );
  return rows.map((row) => row.tag);
}

export const threatTagHandlers: Handler[] = [
  answer(getThreatTags, async (exchange) => ({ list: await tagsAfter(exchange) })),

  answer(addThreatTags, async (exchange) => ({
    tags: await tagsAfter(exchange, (org, threat) => {
      return sql`INSERT OR IGNORE INTO threat_tags SELECT DISTINCT ${org}, ${threat}, unnest(${textList(exchange.body.tags)})`;
    }),
  })),

  answer(deleteThreatTag, async (exchange) => ({
    tags: await tagsAfter(exchange, (org, threat) => {
      return sql`DELETE FROM threat_tags WHERE org_key = ${org} AND threat_id = ${threat} AND tag = ${exchange.params.tag}`;
    }),
  })),
];
