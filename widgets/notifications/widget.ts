import type { Call } from '../../shared/api/call';
import { listAppliances } from '../../shared/api/connectors';
import { ruleLog } from '../../shared/api/deliveries';
import * as rules from '../../shared/api/notification-rules';
import * as api from '../../shared/api/notifications';
import { listWatchlists } from '../../shared/api/watchlists';
import { defineWidget, type About } from '../../shared/element/widget';
import type { NotificationsProps } from './Notifications';

export const notificationsWidget = defineWidget<NotificationsProps>({
  name: 'notifications',
  props: { view: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Notifications')).Notifications,
  contributes: [
    {
      slot: 'alert.panels',
      permission: 'org.alerts:READ',
      load: async () => (await import('./History')).History,
    },
  ],
});

export const about: About = {
  summary:
    'Notification rules, announcements and the delivery log. It needs an administrator’s key. With it in the token, an alert shows who was told of it.',
  props: { view: '`centre` shows the signed-in person’s own notices, and so works only in the console.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    rules.listAlertRules,
    rules.addAlertRule,
    rules.updateAlertRule,
    rules.deleteAlertRule,
    rules.previewAlertRule,
    rules.testRule,
    rules.getNotificationHistory,
    rules.listApplianceRules,
    rules.addApplianceRule,
    rules.updateApplianceRule,
    rules.deleteApplianceRule,
    rules.listConditions,
    api.listAnnouncements,
    api.countReach,
    api.announce,
    api.withdrawAnnouncement,
    ruleLog.list,
    ruleLog.retry,
    listAppliances,
    listWatchlists,
  ];
}
