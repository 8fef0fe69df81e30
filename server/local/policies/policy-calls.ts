import * as api from '../../../shared/api/policies';
import type { Policy } from '../../../shared/api/policy';
import { ApiError } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import type { Reader } from '../../store/database';
import { policiesOf, PolicyDesk, policyAmong } from '../../store/policies/policies';
import { useByGroups } from '../asset-groups/policy-use';
import { changePolicies } from './desk';

/** Whatever else can hold on to a policy. Each gives the refusal, if it does. */
const USES: ((reader: Reader, org: string, policy: Policy) => Promise<ApiError | undefined>)[] = [
  useByGroups,
];

export const policyHandlers: Handler[] = [
  answer(api.listPolicies, async ({ core, tenant }) => ({
    policies: (await policiesOf(core.database, tenant.key))
      .map(({ policy: { id, name, description, priority_level, position, is_system }, devices }) => {
        return { id, name, description, priority_level, position, is_system, num_devices: devices };
      })
      .sort((one, other) => one.name.localeCompare(other.name, 'en')),
  })),
  answer(
    api.getPolicy,
    async ({ core, tenant, params }) =>
      policyAmong(await policiesOf(core.database, tenant.key), params.policyId).policy,
  ),
  answer(api.createPolicy, (exchange) => changePolicies(exchange, (desk) => desk.add(exchange.body))),
  answer(api.updatePolicy, (exchange) =>
    changePolicies(exchange, (desk) => {
      const { params, body } = exchange;
      if (body.update_time && body.update_time !== desk.get(params.policyId).update_time)
        throw new ApiError(409, 'POLICY_CHANGED', 'The policy has changed since it was read. Read it again.');
      return desk.save(params.policyId, body);
    }),
  ),
  answer(api.deletePolicy, ({ core, tenant, caller, params }) =>
    core.database.write(async (transaction) => {
      const desk = await PolicyDesk.open(transaction, tenant.key, caller.name);
      const { policy, devices } = policyAmong(desk.all, params.policyId);
      if (policy.is_system) throw new ApiError(409, 'SYSTEM_POLICY', 'A built-in policy cannot be deleted.');
      for (const refusalFor of USES) {
        const refusal = await refusalFor(transaction, tenant.key, policy);
        if (refusal) throw refusal;
      }
      if (devices > 0)
        throw new ApiError(409, 'POLICY_IN_USE', `Devices still have this policy: ${devices} of them.`);
      await desk.remove(policy.id);
    }),
  ),
];
