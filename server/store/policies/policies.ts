/**
 * The policies of tenants whose data Merlon holds: those with a row in `policies`, and those that only devices and
 * alerts name. The second kind get a row as soon as any policy or rank of the tenant is written.
 */
import type { NewPolicy, Policy } from '../../../shared/api/policy';
import { problemWithPolicy } from '../../../shared/policies/checks';
import { isSameName } from '../../../shared/policies/firewall';
import { startingPolicy } from '../../../shared/policies/starting-policy';
import { ApiError, invalid, notFound } from '../../errors';
import type { Reader, Transaction } from '../database';
import { inventoryAt } from '../fleet/devices';
import { raw, sql } from '../sql';
import { changeConfig, completeRules } from './complete';
import { RULE_CONFIGS } from './configs';

/** Far above the vendor's ids, so that a later import does not name one of ours by chance. */
const FIRST_OWN_ID = 900_000_001;

export interface HeldPolicy {
  policy: Policy;
  devices: number;
  isStored: boolean;
}

function imported(org: string, id: number, name: string): Policy {
  const unknown = { rules: [], rule_configs: RULE_CONFIGS, is_imported: true };
  return { ...startingPolicy(name), ...unknown, id, org_key: org, position: 0, is_system: false };
}

/** In the order of their rank. One that only telemetry names has the name it was last seen under, and comes last. */
export async function policiesOf(reader: Reader, org: string): Promise<HeldPolicy[]> {
  const rows = await reader.all<{ id: number; seen_as: string; devices: number; doc: string | null }>(
    sql`SELECT id, seen_as, coalesce(devices, 0) AS devices, doc FROM (
        SELECT policy_id AS id, arg_max(policy_name, coalesce(time, 0)) AS seen_as, count(device) AS devices FROM (
          SELECT org_key, policy_id, policy_name, last_contact_time AS time, id AS device FROM ${raw(inventoryAt(Date.now()))}
          UNION ALL SELECT org_key, device_policy_id, device_policy, backend_timestamp, NULL FROM alerts
        ) WHERE org_key = ${org} AND policy_id IS NOT NULL AND policy_name IS NOT NULL GROUP BY policy_id
      ) FULL JOIN (FROM policies WHERE org_key = ${org}) USING (id)
      WHERE is_deleted IS NOT TRUE ORDER BY position NULLS LAST, seen_as, id`,
  );
  return rows.map(({ id, seen_as, devices, doc }, index) => ({
    policy: { ...(doc ? (JSON.parse(doc) as Policy) : imported(org, id, seen_as)), position: index + 1 },
    devices,
    isStored: doc !== null,
  }));
}

export function policyAmong(all: HeldPolicy[], id: number | string): HeldPolicy {
  const held = all.find(({ policy }) => String(policy.id) === String(id));
  if (!held) throw notFound('The policy');
  return held;
}

/** Writes it as it is. `PolicyDesk` is what checks it. */
export async function putPolicy(transaction: Transaction, org: string, policy: Policy): Promise<void> {
  const { id, name, position } = policy;
  await transaction.run(
    sql`INSERT OR REPLACE INTO policies VALUES (${org}, ${id}, ${name}, ${position}, false, ${JSON.stringify(policy)})`,
  );
}

/** Ranks the policies with these ids first, in this order. The rest follow as they were. */
export async function rankPolicies(transaction: Transaction, org: string, ids: number[]): Promise<void> {
  const all = await policiesOf(transaction, org);
  const named = [...new Set(ids)].map((id) => policyAmong(all, id));
  for (const [index, { policy }] of [...named, ...all.filter((held) => !named.includes(held))].entries())
    await putPolicy(transaction, org, { ...policy, position: index + 1 });
}

/** One tenant's policies, inside one transaction. */
export class PolicyDesk {
  private constructor(
    private readonly transaction: Transaction,
    private readonly org: string,
    private readonly author: string,
    readonly all: HeldPolicy[],
  ) {}

  static async open(transaction: Transaction, org: string, author: string): Promise<PolicyDesk> {
    const all = await policiesOf(transaction, org);
    if (all.some(({ isStored }) => !isStored)) await rankPolicies(transaction, org, []);
    return new PolicyDesk(transaction, org, author, all);
  }

  get(id: number | string): Policy {
    return policyAmong(this.all, id).policy;
  }

  async add(given: NewPolicy): Promise<Policy> {
    const [last] = await this.transaction.all<{ id: number | null; position: number | null }>(
      sql`SELECT max(id) AS id, max(position) AS position FROM policies WHERE org_key = ${this.org}`,
    );
    const id = Math.max(FIRST_OWN_ID, (last?.id ?? 0) + 1);
    const blank = {
      id,
      name: '',
      position: this.all.length + 1,
      is_system: false,
      rule_configs: RULE_CONFIGS,
    };
    const policy = this.completed({ ...startingPolicy(given.name), rules: [], ...given }, blank);
    await putPolicy(this.transaction, this.org, { ...policy, position: (last?.position ?? 0) + 1 });
    this.all.push({ policy, devices: 0, isStored: true });
    return policy;
  }

  /** Checks the policy and puts it in place of the one with this id. Its rank stays. */
  async save(id: number | string, given: NewPolicy): Promise<Policy> {
    const held = policyAmong(this.all, id);
    const before = held.policy;
    if (before.is_system && given.name !== before.name)
      throw invalid('name: A built-in policy keeps its name.', 'name');
    const policy = (held.policy = this.completed(given, before));
    const [{ transaction, org }, { name }] = [this, policy];
    await transaction.run(
      sql`UPDATE policies SET name = ${name}, doc = ${JSON.stringify(policy)} WHERE org_key = ${org} AND id = ${policy.id}`,
    );
    if (name !== before.name)
      await transaction.run(
        sql`UPDATE sensors SET policy_name = ${name} WHERE org_key = ${org} AND policy_id = ${policy.id}`,
      );
    return policy;
  }

  /** Its row stays, or the old alerts that name it would bring it back. */
  async remove(id: number): Promise<void> {
    await this.transaction.run(
      sql`UPDATE policies SET is_deleted = true WHERE org_key = ${this.org} AND id = ${id}`,
    );
  }

  private completed(given: NewPolicy, before: Policy): Policy {
    const problem = problemWithPolicy(given);
    if (problem) throw invalid(`${problem.field}: ${problem.message}`, problem.field);
    const isTaken = this.all.some(({ policy }) => policy.id !== before.id && isSameName(policy, given));
    if (isTaken && given.name !== before.name)
      throw new ApiError(409, 'POLICY_NAME_CONFLICT', `A policy named “${given.name}” already exists.`);
    const { id, position, is_system, is_imported } = before;
    return {
      ...given,
      ...{ id, position, is_system, is_imported, org_key: this.org },
      rules: completeRules(given.rules ?? [], before.rules ?? []),
      rule_configs: before.rule_configs?.map((config) =>
        changeConfig(
          config,
          given.rule_configs?.find((change) => change.id === config.id),
          this.author,
        ),
      ),
      update_time: Math.max(Date.now(), (before.update_time ?? 0) + 1),
    };
  }
}
