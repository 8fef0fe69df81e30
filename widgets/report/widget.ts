import type { Call } from '../../shared/api/call';
import { getReport } from '../../shared/api/report';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ReportProps } from './Report';

export const reportWidget = defineWidget<ReportProps>({
  name: 'report',
  props: { period: 'string', state: 'property' },
  events: ['ready', 'error', 'state'],
  load: async () => (await import('./Report')).Report,
  contributes: [],
});

export const about: About = {
  summary: 'A branded report for a period, against the one before, that prints alone.',
  props: {
    period:
      'A name such as `last-month` or `last-14-days`, a month such as `2026-03`, or two days joined by `..`.',
  },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [getReport];
}
