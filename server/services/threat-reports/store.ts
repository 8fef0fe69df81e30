/** Who gets each tenant's monthly report, when, and with which words. */
import type { MonthlyPlan, ReportSchedule, ReportTemplate } from '../../../shared/api/threat-reports';
import type { Core } from '../../core';
import { shelf } from '../../store/shelf';
import type { Tenant } from '../tenants';
import { STANDARD_TEMPLATE } from './template';

export interface StoredRecipient {
  id: string;
  org: string;
  email: string;
  createTime: number;
  updateTime: number;
  updatedBy: string;
}

interface ReportSettings {
  hidesCompanyName?: boolean;
  schedule?: ReportSchedule;
  template?: ReportTemplate & { file_name: string };
}

const STANDARD_SCHEDULE: ReportSchedule = { enabled: true, day: 3, time_zone: 'UTC' };

export const recipientShelf = shelf<StoredRecipient>('report-recipients');
const settingsShelf = shelf<ReportSettings>('report-settings');

/** By `<org> <month>`. */
export const commentaryShelf = shelf<{ text: string; version: number; updated_by: string }>(
  'report-commentary',
);

export async function recipientsOf(core: Core, org: string): Promise<StoredRecipient[]> {
  return (await recipientShelf(core)).all().filter((recipient) => recipient.org === org);
}

export async function changeSettings(core: Core, org: string, change: ReportSettings): Promise<void> {
  const settings = await settingsShelf(core);
  await settings.put(org, { ...settings.get(org), ...change });
}

/** A managed tenant follows its MSSP's schedule, and its template unless it has one of its own. */
export async function termsOf(
  core: Core,
  { key, parentKey }: Tenant,
): Promise<Pick<MonthlyPlan, 'schedule' | 'template'> & { showsCompanyName: boolean }> {
  const settings = await settingsShelf(core);
  const [own, provider] = [settings.get(key), settings.get(parentKey ?? key)];
  const inherited = provider?.template && {
    subject: provider.template.subject,
    text: provider.template.text,
  };
  return {
    showsCompanyName: !own?.hidesCompanyName,
    schedule: provider?.schedule ?? STANDARD_SCHEDULE,
    template: own?.template
      ? { ...own.template, origin: 'OWN' }
      : { ...(inherited ?? STANDARD_TEMPLATE), origin: inherited ? 'PROVIDER' : 'STANDARD' },
  };
}
