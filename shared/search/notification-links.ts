import type { Destination } from './address';

export const NOTICE_CENTRE: Destination = { page: 'notifications' };

export function toNotificationRules(scope: 'alerts' | 'appliances' | 'log', open?: string): Destination {
  return { page: 'settings/notifications', state: { scope, open } };
}

export function toThreatReports(scope: 'report' | 'recipients' | 'log'): Destination {
  return { page: 'threat-reports', state: { scope } };
}
