/** What a customer is told of the hunts that its alerts belong to. */
import { declareCall } from './call';
import type { Hunt } from './mdr-hunts';

const reads = {
  method: 'GET',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'org.alerts:READ',
} as const;

export type CustomerHunt = Pick<
  Hunt,
  | 'id'
  | 'name'
  | 'description'
  | 'status'
  | 'create_time'
  | 'close_time'
  | 'determination'
  | 'sub_determination'
  | 'completion_customer_note'
>;

export const listAlertHunts = declareCall<{ params: { alertId: string }; answer: { hunt_ids: string[] } }>({
  ...reads,
  path: '/merlon/v1/orgs/{org}/alerts/{alertId}/threathunts',
});

export const getCustomerHunt = declareCall<{ params: { huntId: string }; answer: CustomerHunt }>({
  ...reads,
  path: '/mdr/threathuntingview/v1/orgs/{org}/threathunts/{huntId}',
});
