/** Each person's in-app notices, and announcements. None of these calls is public, so their forms are our own. */
import { declareCall } from './call';

export const NOTICE_TYPES = [
  'ASSIGNMENT',
  'ALERT',
  'APPLIANCE',
  'CONNECTION',
  'DELIVERY',
  'ANNOUNCEMENT',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

/** `CURRENT` is all that has not been dismissed. */
export const NOTICE_STATES = ['CURRENT', 'UNREAD', 'DISMISSED'] as const;
export type NoticeState = (typeof NOTICE_STATES)[number];

export const MAX_NOTICE_ROWS = 200;
export const MAX_TITLE_LENGTH = 120;
export const MAX_ANNOUNCEMENT_LENGTH = 2000;

export interface AppNotice {
  id: string;
  type: NoticeType;
  createdat: string;
  updatedat: string;
  readtime: string | null;
  fields: {
    title: string;
    body: string;
    org_key?: string;
    org_name?: string;
    start: string;
    end: string | null;
  };
  /** The address is a path in the console, or a web address. */
  action: { url: string | null; dismissed: boolean };
}

export interface NoticePage {
  results: AppNotice[];
  num_found: number;
  /** Of all the person's notices, whatever the filter. */
  num_unread: number;
  /** Give it as `created_after` to get only what is new. */
  as_of: string;
}

const BASE = '/notification/v1';
const own = { scope: 'self', home: 'merlon' } as const;

export const listNotices = declareCall<{
  query: {
    created_after?: string;
    state?: NoticeState;
    type?: NoticeType;
    org?: string;
    start?: number;
    rows?: number;
  };
  answer: NoticePage;
}>({ ...own, method: 'GET', path: `${BASE}/notifications`, access: 'read' });

export const getNoticeFilters = declareCall<{
  answer: { types: { id: NoticeType; total: number }[]; orgs: { id: string; name: string; total: number }[] };
}>({ ...own, method: 'GET', path: `${BASE}/notifications/filters`, access: 'read' });

export const changeNotice = declareCall<{
  params: { notificationId: string };
  body: { read?: boolean; dismissed?: boolean };
  answer: undefined;
}>({ ...own, method: 'PATCH', path: `${BASE}/notifications/{notificationId}`, access: 'write' });

/** `until` keeps a notice that came after the person looked from being marked unseen. */
export const readAllNotices = declareCall<{
  body: { until?: string; type?: NoticeType; org?: string };
  answer: undefined;
}>({ ...own, method: 'POST', path: '/merlon/v1/notifications/_read', access: 'write' });

export interface NoticeSettings {
  /** The types that the centre leaves out. */
  muted: NoticeType[];
  /** The types that also go to the person's address. */
  mailed: NoticeType[];
}

export const getNoticeSettings = declareCall<{ answer: NoticeSettings & { can_mail: boolean } }>({
  ...own,
  method: 'GET',
  path: `${BASE}/settings`,
  access: 'read',
});

export const changeNoticeSettings = declareCall<{ body: Partial<NoticeSettings>; answer: NoticeSettings }>({
  ...own,
  method: 'PATCH',
  path: `${BASE}/settings`,
  access: 'write',
});

export const AUDIENCES = ['EVERYONE', 'MEMBERS', 'ADMINISTRATORS'] as const;

export interface Where {
  org_keys: string[];
  /** All who have access, those whose home it is, or those who manage its people. */
  audience: (typeof AUDIENCES)[number];
}

export interface AnnouncementTerms {
  fields: { title: string; body: string; start?: string | null; end?: string | null };
  action?: { url?: string | null };
  where: Where;
}

export interface Announcement extends AnnouncementTerms {
  id: string;
  author: string;
  createdat: string;
  reached: number;
  read: number;
  can_manage: boolean;
}

const announcing = { scope: 'tenant', home: 'merlon', permission: 'merlon.announcements:CREATE' } as const;
const ANNOUNCEMENTS = '/merlon/v1/orgs/{org}/announcements';

export const countReach = declareCall<{ body: { where: Where }; answer: { count: number } }>({
  ...announcing,
  method: 'POST',
  path: `${BASE}/reach`,
  access: 'read',
});

export const announce = declareCall<{ body: AnnouncementTerms; answer: { id: string; reached: number } }>({
  ...announcing,
  method: 'POST',
  path: `${BASE}/notifications`,
  access: 'write',
});

export const listAnnouncements = declareCall<{
  answer: { results: Announcement[]; tenants: { org_key: string; name: string }[] };
}>({ ...announcing, method: 'GET', path: ANNOUNCEMENTS, access: 'read' });

export const withdrawAnnouncement = declareCall<{ params: { announcementId: string }; answer: undefined }>({
  ...announcing,
  method: 'DELETE',
  path: `${ANNOUNCEMENTS}/{announcementId}`,
  access: 'write',
});
