/** Changes to the USB approvals of tenants whose data Merlon holds. */
import { randomUUID } from 'node:crypto';
import type { NewApproval } from '../../../shared/api/device-control';
import { identityKeyOf } from '../../../shared/usb/approvals';
import { ApiError, notFound } from '../../errors';
import { appendRows } from '../append';
import type { Transaction } from '../database';
import { isOneOf, raw, sql } from '../sql';

async function refuseRepeats(transaction: Transaction, org: string, given: NewApproval[]): Promise<void> {
  const held = await transaction.all<{ identity_key: string }>(
    sql`SELECT identity_key FROM usb_approvals
      WHERE org_key = ${org} AND ${isOneOf(raw('identity_key'), given.map(identityKeyOf))}`,
  );
  const keys = new Set(held.map(({ identity_key }) => identity_key));
  for (const approval of given) {
    const { vendor_id, product_id = 'any', serial_number = 'any' } = approval;
    if (keys.has(identityKeyOf(approval)))
      throw new ApiError(
        409,
        'DUPLICATE_APPROVAL',
        `Vendor ${vendor_id}, product ${product_id}, serial number ${serial_number} already has an approval.`,
      );
    keys.add(identityKeyOf(approval));
  }
}

/** Adds all or none, and gives their ids. */
export async function insertApprovals(
  transaction: Transaction,
  org: string,
  given: (NewApproval & { id?: string; created_at?: number })[],
  updated_by: string,
  now = Date.now(),
): Promise<string[]> {
  await refuseRepeats(transaction, org, given);
  const rows = given.map((approval) => ({
    id: randomUUID(),
    created_at: now,
    ...approval,
    org_key: org,
    identity_key: identityKeyOf(approval),
    updated_by,
    updated_at: now,
  }));
  await appendRows(transaction, 'usb_approvals', rows);
  return rows.map(({ id }) => id);
}

export async function removeApproval(
  transaction: Transaction,
  org: string,
  id: string,
): Promise<{ id: string; created_at: number }> {
  const [removed] = await transaction.all<{ id: string; created_at: number }>(
    sql`DELETE FROM usb_approvals WHERE org_key = ${org} AND id = ${id} RETURNING id, created_at`,
  );
  if (!removed) throw notFound('The approval');
  return removed;
}
