import type { SensorGroupDraft, SensorGroups } from '../../shared/api/sensor-groups';
import { writeCriteria } from '../../shared/groups/criteria';
import { useDescribeVersions } from '../../shared/ui/devices/KitFields';
import { usePolicyName } from '../../shared/ui/devices/use-policies';
import { useDescribeCriteria } from '../../shared/ui/groups/criteria/use-describe';

export type Group = SensorGroups['groups'][number];

export function useDescribeGroup(): (
  group: SensorGroupDraft,
) => Record<'policy' | 'criteria' | 'versions', string> {
  const [policyName, describeCriteria, describeVersions] = [
    usePolicyName(),
    useDescribeCriteria(),
    useDescribeVersions(),
  ];
  return ({ policy_id, match, rules, kits }) => ({
    policy: policyName(String(policy_id)),
    criteria: describeCriteria(writeCriteria({ match: 'all', sets: [{ match, rules }] })),
    versions: describeVersions(kits),
  });
}
