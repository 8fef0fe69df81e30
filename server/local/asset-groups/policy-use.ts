import { ApiError } from '../../errors';
import type { Reader } from '../../store/database';
import { storedGroupsOf } from '../../store/groups/asset-groups';
import { sensorGroupsOf } from '../../store/groups/sensor-groups';

/** The refusal to delete a policy that groups give. Its first words are the vendor's, which clients look for. */
export async function useByGroups(
  reader: Reader,
  org: string,
  { id }: { id: number },
): Promise<ApiError | undefined> {
  const groups = [...(await storedGroupsOf(reader, org)), ...(await sensorGroupsOf(reader, org))];
  const names = groups.filter(({ policy_id }) => policy_id === id).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return new ApiError(409, 'POLICY_IN_USE', `The policy is used by one or more groups: ${names.join(', ')}.`);
}
