/** The demo's lists, and a simulation of the cloud that rates files and of the sensors' cache of its ratings. */
import * as api from '../../shared/api/reputation';
import { DAY, isoTime } from '../../shared/time/relative';
import type { Core } from '../core';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { scopeOf } from '../local/telemetry/scope';
import { insertOverrides } from '../store/reputation/overrides';
import { RANKS, rerate } from '../store/reputation/ratings';
import { sql } from '../store/sql';
import { FileFacts } from '../store/telemetry/files';
import { DEMO_ANALYST } from './alerts';
import { hexOf } from './chance';
import { DEMO_TENANTS } from './customers';

/** The simulated cloud believes every report at once. It files them under this name, which no tenant can have. */
const CLOUD = ' cloud';

const hashOf = (list: api.OverrideList, filename: string, description: string): api.NewOverride => {
  return {
    override_list: list,
    override_type: 'SHA256',
    sha256_hash: hexOf(`listed ${filename}`, 64),
    filename,
    description,
  };
};

/** Each with its age in days. */
const ENTRIES: [number, api.NewOverride][] = [
  [2, hashOf('BLACK_LIST', 'payroll_update.exe', 'From the sector’s weekly advisory')],
  [2, hashOf('BLACK_LIST', 'payroll_update.dll', 'From the sector’s weekly advisory')],
  [9, hashOf('BLACK_LIST', 'free_pdf_converter.exe', 'Bundles a browser hijacker')],
  [16, hashOf('WHITE_LIST', 'labelprint.exe', 'Written in house, and not signed')],
  [33, hashOf('BLACK_LIST', 'remote_helper.exe', 'Remote access that IT does not use')],
  [
    41,
    {
      override_list: 'BLACK_LIST',
      override_type: 'CERT',
      signed_by: 'Lamna Trading Ltd',
      description: 'Its signing key was stolen',
    },
  ],
  [58, hashOf('WHITE_LIST', 'report_macros.xlam', 'Checked by security for month end')],
  [
    120,
    {
      override_list: 'WHITE_LIST',
      override_type: 'CERT',
      signed_by: 'Contoso Ltd',
      description: 'The inventory agent',
    },
  ],
  [
    200,
    {
      override_list: 'WHITE_LIST',
      override_type: 'IT_TOOL',
      path: 'c:\\program files\\contoso\\deploy\\**',
      include_child_processes: true,
      description: 'Software deployment',
    },
  ],
];

export async function addDemoOverrides({ database, reputationRules }: Core, now: number): Promise<void> {
  await database.write(async (transaction) => {
    for (const { key } of DEMO_TENANTS) {
      for (const [days, entry] of ENTRIES)
        await insertOverrides(transaction, key, [entry], DEMO_ANALYST, now - days * DAY);
      await rerate(transaction, key, reputationRules.support);
    }
  });
}

async function statusOf(exchange: Exchange, hash: string): Promise<api.CacheStatus & { sha256: string }> {
  const file = await new FileFacts(scopeOf(exchange), hash).metadata();
  const sha256 = file?.sha256 ?? hash.toLowerCase();
  const rows = await exchange.core.database.all<{ rated_org: string; rating: string; time: number }>(
    sql`FROM file_ratings WHERE rated_org IN (${CLOUD}, ${exchange.tenant.key}) AND rated_sha256 = ${sha256} AND rank = ${RANKS.cloud}`,
  );
  const [cloud, refreshed] = [CLOUD, exchange.tenant.key].map((org) =>
    rows.find(({ rated_org }) => rated_org === org),
  );
  const time = refreshed?.time ?? file?.recorded_at;
  return {
    sha256,
    cachedReputation: refreshed?.rating ?? file?.recorded_reputation ?? null,
    cacheTime: time ? isoTime(time) : null,
    cloudReputation: cloud?.rating ?? file?.recorded_reputation ?? 'NOT_LISTED',
  };
}

function rate({ core }: Exchange, org: string, sha256: string, reputation: string): Promise<void> {
  return core.database.write(async (transaction) => {
    await transaction.run(
      sql`DELETE FROM file_ratings WHERE rated_org = ${org} AND rated_sha256 = ${sha256} AND rank = ${RANKS.cloud}`,
    );
    await transaction.run(
      sql`INSERT INTO file_ratings VALUES (${org}, ${sha256}, NULL, ${reputation}, ${RANKS.cloud}, ${Date.now()})`,
    );
  });
}

export const demoReputationHandlers: Handler[] = [
  answer(api.submitKnownBad, (exchange) => rate(exchange, CLOUD, exchange.body.sha256, 'KNOWN_MALWARE')),
  answer(api.getCacheStatus, (exchange) => statusOf(exchange, exchange.params.hash)),
  answer(api.flushCache, async (exchange) => {
    const { sha256, cloudReputation } = await statusOf(exchange, exchange.params.hash);
    await rate(exchange, exchange.tenant.key, sha256, cloudReputation ?? 'NOT_LISTED');
  }),
];
