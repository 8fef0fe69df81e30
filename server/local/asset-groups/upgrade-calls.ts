/** The upgrade from sensor groups. */
import { randomUUID } from 'node:crypto';
import { GROUP_ERRORS, upgradeToAssetGroups } from '../../../shared/api/asset-groups';
import { listSensorGroups } from '../../../shared/api/sensor-groups';
import { ApiError } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { putGroup } from '../../store/groups/asset-groups';
import { regroup } from '../../store/groups/membership';
import {
  criteriaAsAssetGroup,
  listedSensorGroups,
  removeSensorGroups,
  sensorGroupsOf,
  usesSensorGroups,
} from '../../store/groups/sensor-groups';
import { rankPolicies } from '../../store/policies/policies';
import { checkRoom } from './checks';
import { rankingOf } from './ranking';

export const upgradeHandlers: Handler[] = [
  answer(listSensorGroups, ({ core, tenant }) => listedSensorGroups(core.database, tenant.key)),

  answer(upgradeToAssetGroups, ({ core, tenant: { key: org }, body }) =>
    core.database.write(async (transaction) => {
      const groups = await sensorGroupsOf(transaction, org);
      if (!(await usesSensorGroups(transaction, org)))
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
