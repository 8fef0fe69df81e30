/** The refusals of the asset-group calls, with the vendor's codes where it has them. */
import { GROUP_ERRORS, MAX_ASSET_GROUPS } from '../../../shared/api/asset-groups';
import { ApiError, invalid } from '../../errors';
import type { Reader } from '../../store/database';
import type { StoredGroup } from '../../store/groups/asset-groups';
import { problemsWithCriteria } from '../../store/groups/compile-criteria';
import { DEVICES, isDeviceAmong } from '../../store/groups/membership';
import { usesSensorGroups } from '../../store/groups/sensor-groups';
import { sql } from '../../store/sql';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export function groupAmong<Group extends { id: string }>(groups: Group[], id: string): Group {
  if (!UUID.test(id))
    throw new ApiError(400, GROUP_ERRORS.BAD_ID, `"${id}" is not the id of an asset group.`);
  const group = groups.find((other) => other.id === id.toLowerCase());
  if (!group) throw new ApiError(404, GROUP_ERRORS.NOT_FOUND, 'The asset group was not found.');
  return group;
}

export function checkName(name: string, others: StoredGroup[]): void {
  const refusal = (code: string, message: string, args?: string[]): ApiError =>
    new ApiError(400, code, message, { members: { field: 'name', args } });
  if (name === '') throw refusal(GROUP_ERRORS.NO_NAME, 'A group needs a name.');
  if (name.toLowerCase() === 'none')
    throw refusal(GROUP_ERRORS.RESERVED_NAME, 'The name cannot be None, which stands for no group.');
  const twin = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (twin)
    throw refusal(GROUP_ERRORS.DUPLICATE_NAME, `There is already a group called ${twin.name}.`, [twin.name]);
}

export function checkRoom(count: number): void {
  if (count > MAX_ASSET_GROUPS) {
    const message = `A tenant can have a maximum of ${MAX_ASSET_GROUPS} asset groups.`;
    throw new ApiError(400, GROUP_ERRORS.TOO_MANY, message, { members: { args: [MAX_ASSET_GROUPS] } });
  }
}

export function checkCriteria(query: string | null | undefined): void {
  const problems = query?.trim() ? problemsWithCriteria(query) : [];
  if (problems.length > 0) throw invalid(problems.join(' '), 'query');
}

export function checkPolicy(id: number | null | undefined, policies: { id: number }[]): void {
  if (typeof id === 'number' && !policies.some((policy) => policy.id === id))
    throw invalid(`There is no policy ${id}.`, 'policy_id');
}

export async function checkDevices(reader: Reader, org: string, ids: (number | string)[]): Promise<void> {
  const rows = await reader.all<{ id: number }>(
    sql`SELECT id FROM ${DEVICES} WHERE org_key = ${org} AND ${isDeviceAmong('id', ids)}`,
  );
  const known = new Set(rows.map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(Number(id)));
  if (unknown !== undefined) throw new ApiError(404, 'NOT_FOUND', `Device ${unknown} was not found.`);
}

export async function checkUpgraded(reader: Reader, org: string): Promise<void> {
  if (await usesSensorGroups(reader, org))
    throw new ApiError(409, 'UPGRADE_NEEDED', 'This tenant still uses sensor groups. Upgrade it first.');
}
