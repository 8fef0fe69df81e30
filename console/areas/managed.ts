import { Mail } from 'lucide-react';
import type { Area } from './area';

export const MANAGED: Area[] = [
  {
    page: 'threat-reports',
    widget: 'mdr-reporting',
    label: 'threatReports',
    icon: Mail,
    permission: 'merlon.reports:READ',
    heading: 'managed',
  },
];
