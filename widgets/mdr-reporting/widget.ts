import type { Call } from '../../shared/api/call';
import { reportLog } from '../../shared/api/deliveries';
import * as api from '../../shared/api/threat-reports';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const mdrReportingWidget = defineWidget<Pick<ListProps, 'state'>>({
  name: 'mdr-reporting',
  props: { state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./ThreatReports')).ThreatReports,
  contributes: [],
});

export const about: About = {
  summary: 'The monthly report by mail: its preview, commentary, recipients, template and delivery log.',
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.getMonthlyPlan,
    api.searchRecipients,
    api.addRecipient,
    api.updateRecipient,
    api.deleteRecipient,
    api.getReportConfiguration,
    api.setReportConfiguration,
    api.setReportSchedule,
    api.uploadTemplate,
    api.removeTemplate,
    api.previewReport,
    api.setCommentary,
    api.sendReport,
    api.sendTestReport,
    reportLog.list,
    reportLog.retry,
  ];
}
