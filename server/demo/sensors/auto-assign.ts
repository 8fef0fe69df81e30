/** Simulates the vendor ending a policy that was chosen by hand. */
import { autoAssignPolicy } from '../../../shared/api/policy-assignment';
import { answer, type Handler } from '../../gateway/exchange';
import { checkDevices } from '../../local/asset-groups/checks';
import { isDeviceAmong } from '../../store/groups/membership';
import { sql } from '../../store/sql';

export const demoAutoAssignHandlers: Handler[] = [
  answer(autoAssignPolicy, ({ core, tenant, body: { deviceIds } }) =>
    core.database.write(async (transaction) => {
      await checkDevices(transaction, tenant.key, deviceIds);
      await transaction.run(
        sql`UPDATE sensors SET override_policy_id = NULL WHERE org_key = ${tenant.key} AND ${isDeviceAmong('id', deviceIds)}`,
      );
      return { success: true };
    }),
  ),
];
