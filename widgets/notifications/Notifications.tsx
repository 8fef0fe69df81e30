import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { listAppliances } from '../../shared/api/connectors';
import { ruleLog } from '../../shared/api/deliveries';
import { listAlertRules, listApplianceRules } from '../../shared/api/notification-rules';
import { listAnnouncements } from '../../shared/api/notifications';
import { useMessages } from '../../shared/ui/catalogue';
import { DeliveryLog } from '../../shared/ui/deliveries/DeliveryLog';
import { SendingNotice } from '../../shared/ui/deliveries/DeliveryPill';
import { deliveryMessages } from '../../shared/ui/deliveries/messages';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { useTenant } from '../../shared/ui/tenant';
import { Announcements } from './announcements/Announcements';
import { Centre } from './centre/Centre';
import { ruleMessages } from './messages';
import { AlertRules } from './rules/AlertRules';
import { ApplianceRules } from './rules/ApplianceRules';

export interface NotificationsProps extends ListProps {
  view?: string;
}

const TABS = [
  ['alerts', listAlertRules],
  ['appliances', listApplianceRules],
  ['announcements', listAnnouncements],
  ['log', ruleLog.list],
] as const;

type Tab = (typeof TABS)[number][0];

export function Notifications({ view, ...props }: NotificationsProps): ReactNode {
  const { can } = useTenant();
  if (view === 'centre') return <Centre state={props.state} />;
  const scopes = TABS.flatMap(([id, call]) => (can<{ answer: unknown }>(call) ? [id] : []));
  return scopes.length > 0 ? <Lists {...props} scopes={scopes} /> : <Forbidden />;
}

function Lists({ scopes, ...props }: ListProps & { scopes: Tab[] }): ReactNode {
  const t = useMessages(ruleMessages);
  const { log } = useMessages(deliveryMessages);
  const { whyNot, tenant } = useTenant();
  const store = useListStore('notifications', props, scopes, ['announcements', 'log']);
  const { scope } = useStore(store.$view).state;
  const tabs = scopes.map((id) => ({
    id,
    label: id === 'log' ? log : t[id],
    whyNot: id === 'appliances' && tenant.kind === 'local' ? whyNot(listAppliances) : undefined,
  }));
  if (scope === 'appliances') return <ApplianceRules {...{ store, tabs }} />;
  if (scope === 'announcements') return <Announcements {...{ store, tabs }} />;
  if (scope === 'log')
    return (
      <DeliveryLog {...{ store, tabs }} title={t.title} calls={ruleLog} note={<SendingNotice canMail />} />
    );
  return <AlertRules {...{ store, tabs }} />;
}
