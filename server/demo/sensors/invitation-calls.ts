/** Simulates inviting people to install a sensor. Each becomes a pending device, and no mail is sent. */
import { randomUUID } from 'node:crypto';
import { listPolicies } from '../../../shared/api/policies';
import * as api from '../../../shared/api/sensor-setup';
import { ApiError, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { appendRows } from '../../store/append';
import { regroup } from '../../store/groups/membership';
import { sql } from '../../store/sql';
import { codeFrom } from './kits';
import { ACTIVATION_LIFETIME } from './queue';

/** Above every id of the demo's own machines. */
const FIRST_ID = 950_000_000;

async function invite(
  { core, tenant }: Exchange,
  addresses: string[],
  policyId: number,
): Promise<{ success: true }> {
  const policy = (await tenant.call(listPolicies, {})).policies.find(({ id }) => id === policyId);
  if (!policy) throw notFound(`Policy ${policyId}`);
  const emails = [...new Set(addresses.map((address) => address.toLowerCase()))];
  await core.database.write(async (transaction) => {
    const pending = await transaction.all<{ email: string }>(
      sql`SELECT lower(email) AS email FROM sensors WHERE org_key = ${tenant.key} AND status = 'PENDING'`,
    );
    const again = emails.filter((email) => pending.some((row) => row.email === email));
    if (again.length > 0)
      throw new ApiError(
        409,
        'ALREADY_INVITED',
        `Nobody was invited. There is already an invitation for ${again.join(', ')}.`,
      );
    const [last] = await transaction.all<{ id: number }>(
      sql`SELECT id FROM sensors WHERE id BETWEEN ${FIRST_ID} AND ${FIRST_ID + 1_000_000} ORDER BY id DESC LIMIT 1`,
    );
    const rows = emails.map((email, index) => ({
      org_key: tenant.key,
      id: (last?.id ?? FIRST_ID) + index + 1,
      status: 'PENDING',
      deployment_type: 'ENDPOINT',
      email,
      is_online: false,
      policy_id: policy.id,
      policy_name: policy.name,
      activation_code: codeFrom(randomUUID(), 6),
      activation_code_expiry_time: Date.now() + ACTIVATION_LIFETIME,
    }));
    await appendRows(transaction, 'sensors', rows);
    await regroup(transaction, tenant.key);
  });
  return { success: true };
}

export const invitationHandlers: Handler[] = [
  answer(api.inviteOwner, (exchange) => invite(exchange, [exchange.body.email], exchange.body.deviceGroupId)),
  answer(api.inviteOwners, (exchange) =>
    invite(
      exchange,
      exchange.body.contactList.map(({ email }) => email),
      exchange.body.deviceGroupId,
    ),
  ),
  answer(api.withdrawInvitation, ({ core, tenant, params }) =>
    core.database.write(async (transaction) => {
      const withdrawn = await transaction.all(
        sql`UPDATE sensors SET status = 'DELETED', activation_code = NULL
          WHERE org_key = ${tenant.key} AND status = 'PENDING' AND id::VARCHAR = ${String(params.ownerId)} RETURNING id`,
      );
      if (withdrawn.length === 0) throw notFound('The invitation');
      await regroup(transaction, tenant.key);
      return { success: true };
    }),
  ),
];
