import * as api from '../../shared/api/device-control';
import { listPolicies } from '../../shared/api/policies';
import { isoTime } from '../../shared/time/relative';
import { ApiError, invalid, notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import type { Reader } from '../store/database';
import { sql } from '../store/sql';
import { insertApprovals, removeApproval } from '../store/usb/approvals';
import { approvalsOf, drivesOf, endpointsOf, rowsWithIds, vendorsOf, wired } from '../store/usb/inventory';
import { sheetOf, startExportJob } from './export-job';

type InTenant = Pick<Exchange, 'core' | 'tenant'>;

/** To the vendor, a facet request for 0 rows asks for all. */
const ALL_FACET_ROWS = 10_000;

const DRIVE_SHEET = sheetOf(
  'usbdevice_export',
  `vendor_id product_id serial_number vendor_name product_name status endpoint_count last_endpoint_name
  first_seen last_seen`,
  wired<api.Drive>,
);
const APPROVAL_SHEET = sheetOf(
  'usbapproval_export',
  'vendor_id product_id serial_number approval_name notes vendor_name product_name updated_by updated_at',
  wired<api.Approval>,
);

async function driveWithId({ core, tenant }: InTenant, id: string): Promise<api.Drive> {
  const [drive] = await rowsWithIds<api.Drive>(drivesOf(core.database, tenant.key), [id]);
  if (!drive) throw notFound('The USB drive');
  return drive;
}

function approvalsWithIds({ core, tenant }: InTenant, ids: string[]): Promise<api.Approval[]> {
  return rowsWithIds<api.Approval>(approvalsOf(core.database, tenant.key), ids);
}

/** A policy has at most one block, so its number serves as the block's. */
async function blocksOf(reader: Reader, org: string): Promise<api.WireBlock[]> {
  const rows = await reader.all<
    api.DriveRights & { policy_id: number; created_at: number; updated_at: number }
  >(sql`FROM usb_blocks WHERE org_key = ${org} ORDER BY policy_id`);
  return rows.map(({ policy_id, allow_write, allow_execute, created_at, updated_at }) => ({
    id: policy_id,
    policy_id: String(policy_id),
    windows: { approved_devices: { allow_write, allow_execute } },
    created_at: isoTime(created_at),
    updated_at: isoTime(updated_at),
  }));
}

async function policyIdsOf({ tenant }: InTenant): Promise<Set<string>> {
  return new Set((await tenant.call(listPolicies, {})).policies.map(({ id }) => String(id)));
}

async function blockWithId(reader: Reader, org: string, id: string): Promise<api.WireBlock> {
  const block = (await blocksOf(reader, org)).find((other) => String(other.id) === id);
  if (!block) throw notFound('The block');
  return block;
}

export const deviceControlHandlers: Handler[] = [
  answer(api.searchDrives, async ({ core, tenant, body }) => {
    const found = await drivesOf(core.database, tenant.key).search(body);
    return { ...found, results: found.results.map(wired<api.Drive>) };
  }),

  answer(api.facetDrives, async ({ core, tenant, body }) => {
    const terms = { ...body.terms, rows: body.terms.rows === 0 ? ALL_FACET_ROWS : body.terms.rows };
    return { terms: (await drivesOf(core.database, tenant.key).facets({ ...body, terms })).facets };
  }),

  answer(api.getDrive, (exchange) => driveWithId(exchange, exchange.params.usbId)),

  answer(api.listDriveEndpoints, async (exchange) => {
    const { id } = await driveWithId(exchange, exchange.params.usbId);
    return { results: await endpointsOf(exchange.core.database, exchange.tenant.key, id) };
  }),

  answer(api.listUsbProducts, async ({ core, tenant }) => ({
    results: await vendorsOf(core.database, tenant.key),
  })),

  answer(api.searchApprovals, async ({ core, tenant, body }) => {
    const found = await approvalsOf(core.database, tenant.key).search(body);
    return { ...found, results: found.results.map(wired<api.Approval>) };
  }),

  answer(api.exportDrives, async (exchange) => {
    const drives = drivesOf(exchange.core.database, exchange.tenant.key);
    return { job_id: (await startExportJob(exchange, drives, exchange.body, DRIVE_SHEET)).id };
  }),

  answer(api.exportApprovals, async (exchange) => {
    const approvals = approvalsOf(exchange.core.database, exchange.tenant.key);
    return { job_id: (await startExportJob(exchange, approvals, exchange.body, APPROVAL_SHEET)).id };
  }),

  answer(api.addApprovals, async (exchange) => {
    const { core, tenant, caller, body } = exchange;
    const ids = await core.database.write((transaction) =>
      insertApprovals(transaction, tenant.key, body, caller.name),
    );
    return { results: await approvalsWithIds(exchange, ids) };
  }),

  answer(api.updateApproval, async (exchange) => {
    const { core, tenant, caller, params, body } = exchange;
    const ids = await core.database.write(async (transaction) => {
      const kept = await removeApproval(transaction, tenant.key, params.approvalId);
      return insertApprovals(transaction, tenant.key, [{ ...body, ...kept }], caller.name);
    });
    const [updated] = await approvalsWithIds(exchange, ids);
    if (!updated) throw notFound('The approval');
    return updated;
  }),

  answer(api.deleteApproval, async ({ core, tenant, params }) => {
    await core.database.write((transaction) => removeApproval(transaction, tenant.key, params.approvalId));
  }),

  // A deleted policy's block is of no more use.
  answer(api.listBlocks, async (exchange) => {
    const policies = await policyIdsOf(exchange);
    const blocks = await blocksOf(exchange.core.database, exchange.tenant.key);
    return { results: blocks.filter(({ policy_id }) => policies.has(String(policy_id))) };
  }),

  answer(api.addBlocks, async (exchange) => {
    const { core, tenant, body } = exchange;
    const policies = await policyIdsOf(exchange);
    return core.database.write(async (transaction) => {
      const blocked = new Set((await blocksOf(transaction, tenant.key)).map(({ policy_id }) => policy_id));
      for (const given of body) {
        const { policy_id, allow_write, allow_execute } = api.readBlock({ ...given, id: 0 });
        if (!policies.has(policy_id)) throw notFound(`The policy ${policy_id}`);
        if (blocked.has(policy_id))
          throw new ApiError(409, 'DUPLICATE_BLOCK', `The policy ${policy_id} already blocks USB drives.`);
        blocked.add(policy_id);
        const now = Date.now();
        await transaction.run(
          sql`INSERT INTO usb_blocks VALUES (${tenant.key}, ${Number(policy_id)}, ${allow_write}, ${allow_execute}, ${now}, ${now})`,
        );
      }
      const all = await blocksOf(transaction, tenant.key);
      return { results: all.filter((block) => body.some(({ policy_id }) => policy_id === block.policy_id)) };
    });
  }),

  answer(api.updateBlock, ({ core, tenant, params, body }) =>
    core.database.write(async (transaction) => {
      const { id, policy_id } = await blockWithId(transaction, tenant.key, params.blockId);
      if (policy_id !== body.policy_id) throw invalid('A block cannot move to another policy.', 'policy_id');
      const { allow_write, allow_execute } = api.readBlock({ ...body, id });
      await transaction.run(
        sql`UPDATE usb_blocks SET allow_write = ${allow_write}, allow_execute = ${allow_execute}, updated_at = ${Date.now()}
          WHERE org_key = ${tenant.key} AND policy_id = ${id}`,
      );
      return blockWithId(transaction, tenant.key, params.blockId);
    }),
  ),

  answer(api.deleteBlock, ({ core, tenant, params }) =>
    core.database.write(async (transaction) => {
      const { id } = await blockWithId(transaction, tenant.key, params.blockId);
      await transaction.run(sql`DELETE FROM usb_blocks WHERE org_key = ${tenant.key} AND policy_id = ${id}`);
    }),
  ),
];
