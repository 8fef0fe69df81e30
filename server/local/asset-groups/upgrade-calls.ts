/** The upgrade from sensor groups. */
import { randomUUID } from 'node:crypto';
import { GROUP_ERRORS, upgradeToAssetGroups } from '../../../shared/api/asset-groups';
import { listSensorGroups } from '../../../shared/api/sensor-groups';
import { ApiError } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { putGroup } from '../../store/groups/asset-groups';
import { regroup } from '../../store/groups/membership';
import {
  countDevices,
  criteriaAsAssetGroup,
  removeSensorGroups,
  sensorGroupsOf,
} from '../../store/groups/sensor-groups';
import { rankPolicies } from '../../store/policies/policies';
import { checkRoom } from './checks';
import { rankingOf } from './ranking';

export const upgradeHandlers: Handler[] = [
  answer(listSensorGroups, async ({ core, tenant }) => {
    const groups = await sensorGroupsOf(core.database, tenant.key);
    const counts = await countDevices(core.database, tenant.key, groups);
    return { groups: groups.map((group, index) => ({ ...group, device_count: counts[index] ?? 0 })) };
  }),

  answer(upgradeToAssetGroups, ({ core, tenant: { key: org }, body }) =>
    core.database.write(async (transaction) => {
      const groups = await sensorGroupsOf(transaction, org);
      if (groups.length === 0)
        throw new ApiError(
          409,
          GROUP_ERRORS.NO_NAME,
          'The upgrade has already been started, or is not needed.',
        );
      await removeSensorGroups(transaction, org);
      if (!body.migrate_msm_groups) return;
      checkRoom(groups.length);
      await rankPolicies(transaction, org, []);
      const ranking = (await rankingOf(transaction, org)).map(({ id }) => id);
      const times = { create_time: Date.now(), update_time: Date.now() };
      for (const group of groups) {
        const { name, policy_id } = group;
        const query = criteriaAsAssetGroup(group, groups, ranking);
        await putGroup(transaction, org, {
          id: randomUUID(),
          name,
          description: '',
          query,
          policy_id,
          ...times,
        });
      }
      await regroup(transaction, org);
    }),
  ),
];
