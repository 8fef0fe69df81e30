import type { ReactNode } from 'react';
import type { AssetGroup } from '../../shared/api/asset-groups';
import { toPolicy } from '../../shared/search/policy-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts } from '../../shared/ui/Panel';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useDescribeCriteria } from '../../shared/ui/groups/criteria/use-describe';
import { groupMessages } from './messages';

export function UpdatingPill({ group }: { group: AssetGroup }): ReactNode {
  const t = useMessages(groupMessages);
  return group.status === 'UPDATING' && <Pill $tone="accent">{t.updating}</Pill>;
}

export function PolicyLink({ id, name }: { id?: number | null; name?: string | null }): ReactNode {
  const t = useMessages(groupMessages);
  if (typeof id !== 'number') return <Muted>{t.noPolicy}</Muted>;
  return <PageLink to={toPolicy(id)}>{visible(name ?? String(id))}</PageLink>;
}

export function GroupFacts({ group }: { group: AssetGroup }): ReactNode {
  const t = useMessages(groupMessages);
  const criteria = useDescribeCriteria()(group.query);
  return (
    <Facts
      facts={[
        [t.description, visible(group.description ?? '')],
        [t.criteria, criteria ? visible(criteria) : <Muted>{t.noCriteria}</Muted>],
        [t.policy, <PolicyLink id={group.policy_id} name={group.policy_name} />],
        [t.members, t.devices(group.member_count)],
        [t.created, group.create_time && <Time value={group.create_time} />],
        [t.changed, group.update_time && <Time value={group.update_time} />],
      ]}
    />
  );
}
