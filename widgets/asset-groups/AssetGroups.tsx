import type { ReactNode } from 'react';
import { searchAssetGroups } from '../../shared/api/asset-groups';
import { toAssetGroup } from '../../shared/search/group-links';
import { Forbidden } from '../../shared/ui/Forbidden';
import { isUpgraded } from '../../shared/ui/groups/upgraded';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { Loading } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { GroupList } from './GroupList';
import { GroupPage } from './GroupPage';
import { UpgradePage } from './Upgrade';

export interface AssetGroupsProps extends ListProps {
  groupId?: string;
}

export function AssetGroups({ groupId, ...search }: AssetGroupsProps): ReactNode {
  const [subject, choose] = useSubject(groupId, toAssetGroup);
  const upgraded = useCall(isUpgraded, {});
  if (!useTenant().can(searchAssetGroups)) return <Forbidden />;
  if (subject) return <GroupPage key={subject} id={subject} onOpen={choose} />;
  // If the flag cannot be read, the list is tried.
  if (upgraded.data === undefined && upgraded.isLoading) return <Loading isLarge />;
  return upgraded.data === false ? <UpgradePage /> : <GroupList search={search} onOpen={choose} />;
}
