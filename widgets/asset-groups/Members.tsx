import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/asset-groups';
import { searchDevices } from '../../shared/api/devices';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { IconButton, Pill } from '../../shared/ui/controls';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { NARROW_WIDTH, PlainTable } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { Failure, Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { RemoveMemberDialog } from './MemberDialogs';
import { groupMessages } from './messages';
import { useAllGroups } from '../../shared/ui/groups/use-all-groups';

const PAGE_SIZE = 20;
const WIDTH_FOR_ALL_COLUMNS = 900;

interface Props {
  group: api.AssetGroup;
  width: number;
}

export function Members({ group, width }: Props): ReactNode {
  const t = useMessages(groupMessages);
  const [wanted, setStart] = useState(0);
  // The page that was open may be gone, once its last member is removed.
  const start = Math.min(wanted, Math.floor((group.member_count - 1) / PAGE_SIZE) * PAGE_SIZE);
  const request = useCall(api.listGroupMembers, {
    params: { groupId: group.id },
    query: { start, rows: PAGE_SIZE },
  });
  return (
    <Loaded request={request} failureTitle={t.membersFailed}>
      {({ rows, total }) => (
        <>
          <MemberTable {...{ group, width }} members={rows} />
          {total > PAGE_SIZE && (
            <Row $gap={0}>
              <Muted>{t.range({ first: start + 1, last: Math.min(start + PAGE_SIZE, total), total })}</Muted>
              <Spacer />
              <IconButton
                aria-label={t.previousPage}
                disabled={start === 0}
                onClick={() => setStart(start - PAGE_SIZE)}
              >
                <ChevronLeft />
              </IconButton>
              <IconButton
                aria-label={t.nextPage}
                disabled={start + PAGE_SIZE >= total}
                onClick={() => setStart(start + PAGE_SIZE)}
              >
                <ChevronRight />
              </IconButton>
            </Row>
          )}
        </>
      )}
    </Loaded>
  );
}

function MemberTable({ group, width, members }: Props & { members: api.Member[] }): ReactNode {
  const t = useMessages(groupMessages);
  const { can } = useTenant();
  const [isWide, isNarrow] = [width >= WIDTH_FOR_ALL_COLUMNS, width < NARROW_WIDTH];
  const ids = members.map(({ external_member_id }) => external_member_id);
  const hasAny = ids.length > 0;
  const devices = useCall(
    searchDevices,
    hasAny ? { body: { criteria: { id: ids.map(Number) }, rows: ids.length } } : undefined,
  );
  const groupsOf = useCall(
    api.findGroupsOfDevices,
    hasAny && isWide ? { body: { external_member_ids: ids } } : undefined,
  );
  const others = useAllGroups().data?.rows.filter(({ id }) => id !== group.id) ?? [];
  const mayRemove = can(api.changeGroupMembers, { action: 'REMOVE', external_member_ids: [] });

  function rowOf({ external_member_id: id, dynamic, manual }: api.Member): ReactNode {
    const device = devices.data?.rows.find((other) => String(other.id) === id);
    const name = device?.name ?? `#${id}`;
    const alsoIn = others.filter((other) => groupsOf.data?.[id]?.includes(other.id));
    const removing = <RemoveMemberDialog group={group} device={{ id: Number(id), name }} />;
    return (
      <tr key={id}>
        <td>
          <PageLink to={toDevice(id)}>{visible(name)}</PageLink>
        </td>
        {isWide && <td>{visible(device?.os_version ?? '')}</td>}
        {!isNarrow && (
          <td>
            {visible(device?.policy_name ?? '')} {device?.policy_override && <Pill>{t.overridden}</Pill>}
          </td>
        )}
        {isWide && <td>{visible(alsoIn.map((other) => other.name).join(', '))}</td>}
        <td>
          <Row $wrap $gap={6}>
            {dynamic && <Pill>{t.byCriteria}</Pill>}
            {manual && <Pill $tone="accent">{t.byHand}</Pill>}
            {manual && mayRemove && (
              <Opener
                call={api.changeGroupMembers}
                look="link"
                label={t.removeMemberOf({ name })}
                dialog={removing}
              >
                {t.removeMember}
              </Opener>
            )}
          </Row>
        </td>
      </tr>
    );
  }

  const failed = devices.error ? devices : groupsOf;
  return (
    <>
      {failed.error && <Failure error={failed.error} title={t.detailsFailed} onRetry={failed.reload} />}
      <PlainTable>
        <thead>
          <tr>
            <th>{t.device}</th>
            {isWide && <th>{t.os}</th>}
            {!isNarrow && <th>{t.policy}</th>}
            {isWide && <th>{t.alsoIn}</th>}
            <th>{t.chosen}</th>
          </tr>
        </thead>
        <tbody>{members.map(rowOf)}</tbody>
      </PlainTable>
    </>
  );
}
