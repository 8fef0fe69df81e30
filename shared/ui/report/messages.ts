import { reportText } from '../../report/text';
import { defineMessages, fill } from '../catalogue';

export const reportMessages = defineMessages('report', {
  ...reportText(fill),
  title: 'Report',
  period: 'Period',
  'last-month': 'Last month',
  'this-month': 'This month',
  'last-quarter': 'Last quarter',
  'last-7-days': 'Last 7 days',
  'last-14-days': 'Last 14 days',
  'last-30-days': 'Last 30 days',
  custom: 'Chosen days',
  from: 'First day',
  to: 'Last day',
  print: 'Print or save as PDF',
  NOT_DAYS: 'Give a first and a last day, such as 2026-03-01..2026-03-15, from the year 2000 on.',
  BACKWARDS: 'The last day is before the first.',
  TOO_LONG: 'A period can be at most ten years long.',
  fileName: fill('Security report {tenant} {from} to {to}'),
});
