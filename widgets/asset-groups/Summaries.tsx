/** What a group's members have in the end, and which other groups they are in. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/asset-groups';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { useReadable } from '../../shared/ui/language';
import { Muted } from '../../shared/ui/layout';
import { PlainTable } from '../../shared/ui/page';
import { Loaded } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { PolicyLink } from './GroupFacts';
import { groupMessages } from './messages';
import { useAllGroups } from '../../shared/ui/groups/use-all-groups';

export function EffectivePolicies({ group }: { group: api.AssetGroup }): ReactNode {
  const readable = useReadable();
  const t = useMessages(groupMessages);
  const { locale } = useDisplay();
  function reasonOf({ policy_id, assignment_type: type }: api.EffectivePolicy): string {
    if (type !== 'ASSET_GROUP') return type ? (t[`because_${type}`] ?? readable(type)) : '';
    if (policy_id === group.policy_id) return t.because_THIS;
    return typeof group.policy_id === 'number' ? t.because_OUTRANKED : t.because_ASSET_GROUP;
  }
  return (
    <Loaded
      request={useCall(api.getEffectivePolicies, { params: { groupId: group.id } })}
      failureTitle={t.effectiveFailed}
    >
      {(summaries) => (
        <CountTable>
          <thead>
            <tr>
              <th>{t.policy}</th>
              <th>{t.because}</th>
              <th>{t.count}</th>
            </tr>
          </thead>
          <tbody>
            {summaries.map((summary, index) => (
              <tr key={index}>
                <td>
                  <PolicyLink id={summary.policy_id} name={summary.policy_name} />
                </td>
                <td>{reasonOf(summary)}</td>
                <td>{summary.count?.toLocaleString(locale)}</td>
              </tr>
            ))}
          </tbody>
        </CountTable>
      )}
    </Loaded>
  );
}

export function CommonGroups({
  group,
  onOpen,
}: {
  group: api.AssetGroup;
  onOpen: (id: string) => void;
}): ReactNode {
  const t = useMessages(groupMessages);
  const { locale } = useDisplay();
  const all = useAllGroups().data?.rows;
  /** The vendor's summary names no policy. */
  function policyOf(common: api.Intersection): ReactNode {
    const known = 'policy_id' in common ? common : all?.find(({ id }) => id === common.group_id);
    return known && <PolicyLink id={known.policy_id} name={known.policy_name} />;
  }
  return (
    <Loaded
      request={useCall(api.getMembershipSummary, { params: { groupId: group.id } })}
      failureTitle={t.commonFailed}
    >
      {({ intersections }) =>
        !intersections?.length ? (
          <Muted>{t.noCommon}</Muted>
        ) : (
          <CountTable>
            <thead>
              <tr>
                <th>{t.group}</th>
                <th>{t.policy}</th>
                <th>{t.shared}</th>
              </tr>
            </thead>
            <tbody>
              {intersections.map((common) => (
                <tr key={common.group_id}>
                  <td>
                    <LinkButton
                      title={visible(common.group_description ?? '')}
                      onClick={() => onOpen(common.group_id)}
                    >
                      {visible(common.group_name)}
                    </LinkButton>
                  </td>
                  <td>{policyOf(common)}</td>
                  <td>{common.count.toLocaleString(locale)}</td>
                </tr>
              ))}
            </tbody>
          </CountTable>
        )
      }
    </Loaded>
  );
}

const CountTable = styled(PlainTable)`
  tr > :last-child {
    padding-right: 0;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
`;
