import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { reportLog } from '../../shared/api/deliveries';
import { getMonthlyPlan, type MonthlyPlan } from '../../shared/api/threat-reports';
import { useMessages } from '../../shared/ui/catalogue';
import { DeliveryLog } from '../../shared/ui/deliveries/DeliveryLog';
import { SendingNotice } from '../../shared/ui/deliveries/DeliveryPill';
import { deliveryMessages } from '../../shared/ui/deliveries/messages';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Tabs } from '../../shared/ui/Panel';
import { useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Customers } from './Customers';
import { threatReportMessages } from './messages';
import { Preview } from './Preview';
import { Settings } from './Settings';

const SCOPES = ['report', 'customers', 'recipients', 'log'] as const;

export function ThreatReports(props: Pick<ListProps, 'state'>): ReactNode {
  return useTenant().can(getMonthlyPlan) ? <Pages {...props} /> : <Forbidden />;
}

function Pages(props: Pick<ListProps, 'state'>): ReactNode {
  const t = useMessages(threatReportMessages);
  const { log } = useMessages(deliveryMessages);
  const store = useListStore('threat-reports', props, [...SCOPES], ['log']);
  const { scope, open } = useStore(store.$view).state;
  const plan = useCall(getMonthlyPlan, {});
  const hasCustomers = Boolean(plan.data?.customers.length);
  const tabs = SCOPES.filter((id) => id !== 'customers' || hasCustomers).map((id) => ({
    id,
    label: id === 'log' ? log : t[id],
  }));
  const current = tabs.find(({ id }) => id === scope)?.id ?? 'report';
  const go = (id: string): void => store.change({ scope: id, query: '', open: undefined });
  const note = <SendingNotice canMail={plan.data?.can_mail} />;
  if (current === 'log') return <DeliveryLog {...{ store, tabs, note }} title={t.title} calls={reportLog} />;

  function content(loaded: MonthlyPlan): ReactNode {
    if (current === 'customers') return <Customers plan={loaded} />;
    if (current === 'recipients') return <Settings plan={loaded} />;
    return (
      <Preview
        plan={loaded}
        asked={open}
        onMonth={(month) => store.change({ open: month })}
        onSent={() => go('log')}
      />
    );
  }
  return (
    <Frame isDrawn={plan.data !== undefined}>
      <Tabs label={t.title} {...{ tabs, current }} onChange={go} />
      {note}
      <Loaded request={plan} failureTitle={t.loadFailed}>
        {content}
      </Loaded>
    </Frame>
  );
}

function Frame({ isDrawn, children }: { isDrawn: boolean; children: ReactNode }): ReactNode {
  const t = useMessages(threatReportMessages);
  const { emit } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  useEffect(() => void (isDrawn && emit('ready', {})), [isDrawn, emit]);
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <div style={{ display: 'grid', minHeight: 32 }}>
        <PageTitle title={t.title} isNarrow={isNarrow} />
      </div>
      {children}
    </ScrollingPage>
  );
}
