import type { Handler } from '../../gateway/exchange';
import { deliveryLogHandlers } from '../outbox/log-calls';
import { issueHandlers } from '../threat-reports/issue-calls';
import { reportSettingsHandlers } from '../threat-reports/settings-calls';
import { alertNotificationHandlers } from './alert-rule-calls';
import { announcementHandlers } from './announcements';
import { applianceNotificationHandlers } from './appliance-rule-calls';
import { centreHandlers } from './centre-calls';

export const notificationHandlers: Handler[] = [
  ...alertNotificationHandlers,
  ...announcementHandlers,
  ...applianceNotificationHandlers,
  ...centreHandlers,
  ...deliveryLogHandlers,
  ...issueHandlers,
  ...reportSettingsHandlers,
];
