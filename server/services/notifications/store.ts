/** What is kept about notifications, apart from the tables of notices and deliveries. */
import type { AlertCriteria, Component, Condition } from '../../../shared/api/notification-rules';
import type { AnnouncementTerms, NoticeSettings } from '../../../shared/api/notifications';
import type { Database } from '../../store/database';
import { Records } from '../../store/records';
import { Outbox } from '../outbox/outbox';

export interface StoredRule {
  id: string;
  org: string;
  name: string;
  enabled: boolean;
  emails: string[];
  /** Its path is often a secret too. */
  webhook?: { origin: string; sealedUrl: string; sealedSecret: string };
  inApp: boolean;
  version: number;
  updatedBy: string;
  updatedAt: number;
}

export type StoredAlertRule = StoredRule & AlertCriteria & { isOncePerThreat: boolean };

export interface StoredApplianceRule extends StoredRule {
  component: Component;
  conditions: Condition[];
  applianceIds: string[];
}

/** What an appliance rule found when it last looked. */
interface ApplianceCheck {
  time: number;
  failure?: string;
  /** Counts the checks, and so names what each one sent. */
  round: number;
  /** Names by id. */
  troubled: Record<string, string>;
}

export type StoredAnnouncement = AnnouncementTerms & {
  id: string;
  org: string;
  author: string;
  time: number;
};

interface ConnectionTrouble {
  kind: 'KEY' | 'LAG' | 'UNTOLD';
  since: number;
}

export interface Notifications {
  outbox: Outbox;
  /** By person. */
  settings: Records<NoticeSettings>;
  announcements: Records<StoredAnnouncement>;
  alertRules: Records<StoredAlertRule>;
  applianceRules: Records<StoredApplianceRule>;
  /** By rule. */
  applianceChecks: Records<ApplianceCheck>;
  /** By tenant. */
  troubles: Records<ConnectionTrouble>;
  /** Ends the background checks. */
  stop: AbortController;
  checks?: Promise<unknown>;
}

export async function openNotifications(
  database: Database,
  log: (line: string) => void,
): Promise<Notifications> {
  return {
    outbox: new Outbox(database, log),
    settings: await Records.load(database, 'notice-settings'),
    announcements: await Records.load(database, 'announcements'),
    alertRules: await Records.load(database, 'alert-notification-rules'),
    applianceRules: await Records.load(database, 'appliance-notification-rules'),
    applianceChecks: await Records.load(database, 'appliance-checks'),
    troubles: await Records.load(database, 'connection-troubles'),
    stop: new AbortController(),
  };
}

export async function closeNotifications({ stop, outbox, checks }: Notifications): Promise<void> {
  stop.abort();
  await Promise.all([outbox.close(), checks]);
}
