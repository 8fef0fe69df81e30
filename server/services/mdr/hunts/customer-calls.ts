/** A hunt as its customer sees it. Each member is named, so that nothing internal and no other tenant comes along. */
import { getCustomerHunt, listAlertHunts } from '../../../../shared/api/alert-hunts';
import { notFound } from '../../../errors';
import { answer, type Handler } from '../../../gateway/exchange';
import { sql } from '../../../store/sql';

export const customerHuntHandlers: Handler[] = [
  answer(listAlertHunts, async ({ core, tenant, params }) => {
    const rows = await core.database.all<{ hunt_id: string }>(
      sql`SELECT hunt_id FROM hunt_alerts WHERE org_key = ${tenant.key} AND id = ${params.alertId} ORDER BY rowid DESC`,
    );
    return { hunt_ids: rows.map(({ hunt_id }) => hunt_id) };
  }),

  answer(getCustomerHunt, ({ core, tenant, params }) => {
    const hunt = core.mdr.hunts.get(params.huntId);
    if (!hunt?.results.some(({ org_key, alert_count }) => org_key === tenant.key && alert_count !== 0))
      throw notFound('The hunt');
    const { id, name, description, status, create_time, close_time } = hunt;
    const { determination, sub_determination, completion_customer_note } = hunt;
    return {
      ...{ id, name, description, status, create_time, close_time },
      ...{ determination, sub_determination, completion_customer_note },
    };
  }),
];
