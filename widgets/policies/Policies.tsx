import { useRef, type ReactNode } from 'react';
import { listPolicies } from '../../shared/api/policies';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { Card, NARROW_WIDTH, PlainTable, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady } from '../../shared/ui/use-subject';
import { ListActions } from './ListActions';
import { policyMessages } from './messages';

export interface PoliciesProps {
  policyId?: string;
  tab?: string;
}

export function Policies(): ReactNode {
  const t = useMessages(policyMessages);
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const request = useCall(listPolicies, {});
  const ranked = request.data?.toSorted((one, other) => one.position - other.position);
  useReady(Boolean(ranked));
  if (!useTenant().can(listPolicies)) return <Forbidden />;
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={t.title} isNarrow={isNarrow}>
        {ranked && <ListActions policies={ranked} />}
      </PageTitle>
      <Loaded request={request}>
        {() => (
          <Card>
            <PlainTable aria-label={t.title}>
              <tbody>
                {ranked?.map(({ id, name, position, num_devices }) => (
                  <tr key={id}>
                    <td>{position}</td>
                    <td>{visible(name)}</td>
                    <td>{t.devices(num_devices)}</td>
                  </tr>
                ))}
              </tbody>
            </PlainTable>
          </Card>
        )}
      </Loaded>
    </ScrollingPage>
  );
}
