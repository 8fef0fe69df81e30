/** The log of what the outbox sent, or is still trying to. */
import { declareCall, type Call } from './call';
import type { Permission } from './permissions';

export const MAX_LOG_ROWS = 1000;

export type DeliveryKind = 'ALERT' | 'APPLIANCE' | 'RULE_TEST' | 'REPORT' | 'REPORT_TEST' | 'NOTICE';

/** `WITHHELD` is what a demo tenant would have sent. */
export type DeliveryStatus = 'PENDING' | 'SENT' | 'FAILED' | 'CANCELLED' | 'WITHHELD';

export interface Delivery {
  id: string;
  org_key: string;
  org_name: string;
  kind: DeliveryKind;
  /** A rule's name, or a report's month. */
  source_name: string;
  channel: 'EMAIL' | 'WEBHOOK';
  /** Of a webhook only the origin, because its path is often a secret. */
  recipient: string;
  subject: string;
  status: DeliveryStatus;
  attempts: number;
  error: string | null;
  create_time: string;
  update_time: string;
  next_attempt_time: string | null;
}

export interface DeliveryLog {
  list: Call<{ answer: { results: Delivery[]; num_found: number } }>;
  retry: Call<{ params: { deliveryId: string }; body: object; answer: undefined }>;
}

/* @__NO_SIDE_EFFECTS__ */
function declareLog(name: string, reading: Permission, retrying: Permission): DeliveryLog {
  const path = `/merlon/v1/orgs/{org}/${name}`;
  const here = { scope: 'tenant', home: 'merlon' } as const;
  return {
    list: declareCall({ ...here, method: 'GET', path, access: 'read', permission: reading }),
    retry: declareCall({
      ...here,
      method: 'POST',
      path: `${path}/{deliveryId}/_retry`,
      access: 'write',
      permission: retrying,
    }),
  };
}

export const ruleLog = declareLog(
  'rule-deliveries',
  'merlon.notifications:READ',
  'merlon.notifications:UPDATE',
);
export const reportLog = declareLog('report-deliveries', 'merlon.reports:READ', 'merlon.reports:CREATE');
