/** Each person's in-app notices. */
export const NOTICE_TYPES = [
  'ASSIGNMENT',
  'ALERT',
  'APPLIANCE',
  'CONNECTION',
  'DELIVERY',
  'ANNOUNCEMENT',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];
