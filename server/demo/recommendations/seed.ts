/** Simulates the cloud's proposals. Each is about a program that ran in the tenant, and its impact is counted from those runs. */
import type { Recommendation } from '../../../shared/api/recommendations';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { shelf } from '../../store/shelf';
import { raw, sql } from '../../store/sql';
import { DEMO_ANALYST } from '../alerts';
import { uuidOf } from '../chance';
import { DEMO_TENANTS } from '../customers';

export interface StoredRecommendation extends Recommendation {
  /** Accepting it added its rule to its own policy, which did not have it. */
  addedRule?: boolean;
}

/** By tenant and id. */
export const recommendationsOf = shelf<StoredRecommendation & { org: string }>('demo-recommendations');

interface Proposal {
  /** How the program's path ends. */
  program: string;
  rule: Recommendation['new_rule'];
  adoption: string;
  rejectedBecause?: string;
}

const approval = (rule: Proposal['rule']): Proposal['rule'] => ({ override_list: 'WHITE_LIST', ...rule });
const signer = (signed_by: string): Proposal['rule'] =>
  approval({ override_type: 'CERT', signed_by, certificate_authority: 'Trey Code Signing CA' });
const permission = (value: string, operation: string, action: string): Proposal['rule'] => ({
  action,
  operation,
  application: { type: 'NAME_PATH', value },
});

const PROPOSALS: Proposal[] = [
  {
    program: 'meetnow.exe',
    adoption: 'HIGH',
    rule: approval({ override_type: 'SHA256', filename: 'meetnow.exe' }),
  },
  { program: 'browser.exe', adoption: 'HIGH', rule: signer('Litware Inc') },
  { program: 'assist.exe', adoption: 'MEDIUM', rule: signer('Wingtip Software') },
  {
    program: 'invagent.exe',
    adoption: 'MEDIUM',
    rule: approval({
      override_type: 'IT_TOOL',
      path: 'c:\\program files\\contoso\\inventory\\**',
      include_child_processes: true,
    }),
  },
  {
    program: 'setup_bundle.exe',
    adoption: 'LOW',
    rule: approval({ override_type: 'SHA256', filename: 'setup_bundle.exe' }),
    rejectedBecause: 'It is common because it is bundled, not because we want it.',
  },
  {
    program: 'inventory\\agent.exe',
    adoption: 'MEDIUM',
    rule: permission('C:\\Program Files\\Contoso\\Inventory\\agent.exe', 'INVOKE_CMD_INTERPRETER', 'ALLOW'),
  },
  {
    program: 'assist.exe',
    adoption: 'LOW',
    rule: permission('**\\Wingtip\\Assist\\assist.exe', 'NETWORK', 'ALLOW'),
  },
  { program: 'wmic.exe', adoption: 'HIGH', rule: permission('**\\wmic.exe', 'NETWORK', 'DENY') },
  { program: '/rsync', adoption: 'MEDIUM', rule: permission('/usr/bin/rsync', 'RANSOM', 'ALLOW') },
];

interface Runs {
  devices: number;
  runs: number;
  sha256: string;
  policy_id: number;
}

export async function addDemoRecommendations(core: Core, now: number): Promise<void> {
  const stored = await recommendationsOf(core);
  for (const { key: org } of DEMO_TENANTS) {
    for (const [index, { program, rule, adoption, rejectedBecause }] of PROPOSALS.entries()) {
      // A rule is proposed for the policy with the most devices that ran the program.
      const [seen] = await core.database.all<Runs>(
        sql`SELECT count(DISTINCT device_id) AS devices, count(*) AS runs, mode(process_sha256) AS sha256,
          ${raw(rule.override_type ? '0' : 'device_policy_id')} AS policy_id FROM processes JOIN devices USING (org_key, device_id)
          WHERE org_key = ${org} AND ends_with(lower(process_name), ${program})
          GROUP BY ALL ORDER BY devices DESC, policy_id LIMIT 1`,
      );
      if (!seen?.runs) continue;
      const recommendation_id = uuidOf(`recommendation ${org} ${index}`);
      const create_time = isoTime(now - (2 + index * 3) * DAY);
      const rejection = rejectedBecause && {
        status: 'REJECTED',
        changed_by: DEMO_ANALYST,
        comment: rejectedBecause,
        update_time: isoTime(now - DAY),
      };
      await stored.put(`${org} ${recommendation_id}`, {
        org,
        recommendation_id,
        rule_type: rule.override_type ? 'reputation_override' : 'sensor_policy',
        policy_id: seen.policy_id,
        new_rule: rule.override_type === 'SHA256' ? { ...rule, sha256_hash: seen.sha256 } : rule,
        workflow: { status: 'NEW', create_time, update_time: create_time, ...rejection },
        impact: {
          org_adoption: adoption,
          impacted_devices: seen.devices,
          event_count: seen.runs,
          impact_score: Math.round(10 * Math.log10(seen.devices * seen.runs)) / 10,
          update_time: isoTime(now),
        },
      });
    }
  }
}
