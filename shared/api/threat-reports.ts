/** The monthly report by mail. None of these calls is public, so their forms are our own. */
import { declareCall } from './call';
import type { DeliveryStatus } from './deliveries';
import type { Permission } from './permissions';
import type { PeriodReport } from './report';

export const MAX_RECIPIENTS = 200;
export const MAX_COMMENTARY_LENGTH = 5000;
export const MAX_TEMPLATE_BYTES = 20_000;
export const LAST_DELIVERY_DAY = 28;

const here = { scope: 'tenant', home: 'merlon' } as const;
const reads = { ...here, method: 'GET', access: 'read', permission: 'merlon.reports:READ' } as const;
const sends = { ...here, method: 'POST', access: 'write', permission: 'merlon.reports:CREATE' } as const;
const sets = { ...sends, permission: 'merlon.reports:UPDATE' } as const;

/** The mail holds every section, so whoever sees it or directs it must be allowed all of them. */
export const REPORT_PERMISSIONS: Permission[] = [
  'org.alerts:READ',
  'device:READ',
  'vulnerabilityAssessment.data:READ',
];
const bodyPermissions = (): Permission[] => REPORT_PERMISSIONS;

const RECIPIENTS = '/mdr/reporting/v1/orgs/{org}/recipients';
const CONFIGURATION = '/appservices/v5/orgs/{orgId}/threatsight/configuration';
const OWN = '/merlon/v1/orgs/{org}/monthly-report';

export interface Recipient {
  id: string;
  email_address: string;
  updated_by: string;
  update_time: string;
}

export const searchRecipients = declareCall<{
  body: {
    query?: string | null;
    start?: number | null;
    rows?: number | null;
    sort?: { field: 'email_address'; order: 'ASC' | 'DESC' }[] | null;
  };
  answer: { results: Recipient[]; num_found: number };
}>({ ...reads, method: 'POST', path: `${RECIPIENTS}/_search` });

export const addRecipient = declareCall<{ body: { email_address: string }; answer: Recipient }>({
  ...sets,
  path: RECIPIENTS,
  bodyPermissions,
});

export const updateRecipient = declareCall<{
  params: { recipientId: string };
  body: { email_address: string };
  answer: Recipient;
}>({ ...sets, method: 'PUT', path: `${RECIPIENTS}/{recipientId}`, bodyPermissions });

export const deleteRecipient = declareCall<{ params: { recipientId: string }; answer: undefined }>({
  ...sets,
  method: 'DELETE',
  path: `${RECIPIENTS}/{recipientId}`,
});

export interface ReportConfiguration {
  includeCompanyNameInReports: boolean;
}

export const getReportConfiguration = declareCall<{ answer: ReportConfiguration }>({
  ...reads,
  path: CONFIGURATION,
});

export const setReportConfiguration = declareCall<{ body: ReportConfiguration; answer: ReportConfiguration }>(
  {
    ...sets,
    path: CONFIGURATION,
  },
);

export interface ReportSchedule {
  enabled: boolean;
  /** The day of each month on which the month before is sent. */
  day: number;
  time_zone: string;
}

export interface ReportTemplate {
  subject: string;
  text: string;
}

export interface ReportStanding {
  org_key: string;
  name: string;
  recipients: number;
  has_commentary: boolean;
  /** How many of the month's mails are in each status. */
  deliveries: Partial<Record<DeliveryStatus, number>>;
}

export interface MonthlyPlan {
  /** The last month that is over, as `2026-03`. */
  month: string;
  schedule: ReportSchedule;
  /** An MSSP sets the schedule. */
  is_managed: boolean;
  next_delivery_time?: string;
  template: ReportTemplate & { origin: 'OWN' | 'PROVIDER' | 'STANDARD'; file_name?: string };
  can_mail: boolean;
  /** Where that month stands for each tenant that this one manages. */
  customers: ReportStanding[];
}

export const getMonthlyPlan = declareCall<{ answer: MonthlyPlan }>({ ...reads, path: OWN });

export const setReportSchedule = declareCall<{ body: ReportSchedule; answer: undefined }>({
  ...sets,
  method: 'PUT',
  path: `${OWN}/schedule`,
});

export const uploadTemplate = declareCall<{ body: { file: File }; answer: ReportTemplate }>({
  ...sets,
  path: '/mdr/reporting/v1/private/monthly_template_upload',
  form({ file }) {
    const form = new FormData();
    form.append('file', file);
    return form;
  },
});

export const removeTemplate = declareCall<{ answer: undefined }>({
  ...sets,
  method: 'DELETE',
  path: `${OWN}/template`,
});

/** All that one month's mail says. */
export interface MonthlyIssue {
  subject: string;
  letter: string;
  commentary: { text: string; version: number; updated_by?: string };
  /** Absent where the tenant keeps its name out of reports. */
  company?: string;
  time_zone: string;
  report: PeriodReport;
  /** When it was last handed to the outbox for the recipients. */
  sent_time?: string;
}

export const previewReport = declareCall<{ body: { month: string }; answer: MonthlyIssue }>({
  ...reads,
  method: 'POST',
  path: `${OWN}/_preview`,
  bodyPermissions,
});

export const setCommentary = declareCall<{
  body: { month: string; text: string; version: number };
  answer: undefined;
}>({
  ...sends,
  method: 'PUT',
  path: `${OWN}/commentary`,
});

/** A month that has been sent goes out a second time only with `again`. */
export const sendReport = declareCall<{
  body: { month: string; again?: boolean };
  answer: { count: number };
}>({
  ...sends,
  path: `${OWN}/_send`,
  bodyPermissions,
});

export const sendTestReport = declareCall<{
  body: { month: string; email_address: string };
  answer: undefined;
}>({
  ...sends,
  path: '/mdr/reporting/v1/private/send_test_email',
  bodyPermissions,
});
