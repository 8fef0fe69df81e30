import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { createPolicy, listPolicies, setSensorSetting, type PolicySummary } from '../../shared/api/policies';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Input, Pill } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { Card, PlainTable, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Empty, Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { useReady } from '../../shared/ui/use-subject';
import { AddDialog } from './AddDialog';
import { hasDraft } from './editor/use-draft';
import { DevicesLink, PolicyLink, type PageProps } from './links';
import { ListActions } from './ListActions';
import { byRank, listed } from './listed';
import { policyMessages } from './messages';
import { PolicyMenu } from './PolicyMenu';
import { SettingForAllDialog } from './SettingForAllDialog';

export function PolicyList({ open, isNarrow }: PageProps): ReactNode {
  const t = useMessages(policyMessages);
  const { tenant } = useTenant();
  const request = useCall(listPolicies, {});
  const policies = request.data && byRank(request.data);
  useReady(Boolean(policies));
  return (
    <ScrollingPage $isNarrow={isNarrow}>
      <PageTitle title={t.title} isNarrow={isNarrow}>
        {policies && (
          <>
            <ListActions policies={policies} />
            {policies.length > 0 && (
              <Opener call={setSensorSetting} dialog={<SettingForAllDialog policies={policies} />}>
                {t.forAll}
              </Opener>
            )}
            <Opener call={createPolicy} look="primary" dialog={<AddDialog {...{ policies, open }} />}>
              {t.add}
            </Opener>
          </>
        )}
      </PageTitle>
      {tenant.kind === 'local' && <Notice>{t.localNote}</Notice>}
      <Loaded request={request} failureTitle={t.loadFailed}>
        {(all) =>
          all.length > 0 ? (
            <Rows policies={all} {...{ open, isNarrow }} />
          ) : (
            <Empty icon={SlidersHorizontal} title={t.none} hint={t.noneHint} />
          )
        }
      </Loaded>
    </ScrollingPage>
  );
}

function Rows({ policies, open, isNarrow }: PageProps & { policies: PolicySummary[] }): ReactNode {
  const t = useMessages(policyMessages);
  const [label, formats, tenant] = [useLabel(), useFormats(), useTenant()];
  const [filter, setFilter] = useState('');
  const shown = listed(policies, tenant.features).filter(({ name, description }) =>
    `${name} ${description ?? ''}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  return (
    <>
      <Row $wrap>
        <Input
          type="search"
          aria-label={t.filter}
          placeholder={t.filter}
          style={{ maxWidth: 320 }}
          value={filter}
          onChange={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        <Spacer />
        <Muted>{t.rankHint}</Muted>
      </Row>
      <Card style={{ paddingBlock: 4 }}>
        <Table aria-label={t.title}>
          <thead>
            <tr>
              <th style={{ width: isNarrow ? 44 : 64 }}>{t.rank}</th>
              <th>{t.name}</th>
              {!isNarrow && <th style={{ width: 140 }}>{t.priority}</th>}
              <th data-number>{t.deviceColumn}</th>
              <td style={{ width: 32 }} />
            </tr>
          </thead>
          <tbody>
            {shown.map((policy) => (
              <tr key={policy.id}>
                <td>{policy.position > 0 ? policy.position : '—'}</td>
                <td>
                  <Row $wrap style={{ rowGap: 0, fontWeight: 500 }}>
                    <PolicyLink id={policy.id} open={open}>
                      {visible(policy.name)}
                    </PolicyLink>
                    {policy.is_system && <Pill>{t.builtIn}</Pill>}
                    {hasDraft(tenant, policy.id) && <Pill $tone="warning">{t.draft}</Pill>}
                  </Row>
                  <Muted>{visible(policy.description ?? '')}</Muted>
                </td>
                {!isNarrow && <td>{policy.priority_level && label(policy.priority_level)}</td>}
                <td data-number>
                  <DevicesLink policy={policy}>{formats.number(policy.num_devices)}</DevicesLink>
                </td>
                <td>
                  <PolicyMenu {...{ policy, policies, open }} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
        {shown.length === 0 && (
          <Muted as="p" style={{ paddingBlock: 12 }}>
            {t.noMatch}
          </Muted>
        )}
      </Card>
    </>
  );
}

const Table = styled(PlainTable)`
  font-variant-numeric: tabular-nums;

  th {
    white-space: nowrap;
  }
  tbody td {
    padding-block: 6px;
  }
  td:last-child {
    padding-inline-end: 0;
  }
  [data-number] {
    width: 64px;
    text-align: end;
  }
  [data-number] a {
    justify-content: end;
  }
`;
