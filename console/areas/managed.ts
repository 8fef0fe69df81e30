import { BellOff, Crosshair, ListChecks, Mail } from 'lucide-react';
import type { Area } from './area';

const permission = 'merlon.mdr:READ';

export const MANAGED: Area[] = [
  {
    page: 'mdr/alert-queue',
    widget: 'mdr-queue',
    label: 'alertQueue',
    icon: ListChecks,
    permission,
    heading: 'managed',
  },
  {
    page: 'mdr/threat-hunting-manager',
    widget: 'mdr-hunts',
    label: 'threatHunts',
    icon: Crosshair,
    permission,
  },
  { page: 'mdr/suppressions', widget: 'mdr-suppressions', label: 'suppressions', icon: BellOff, permission },
  {
    page: 'threat-reports',
    widget: 'mdr-reporting',
    label: 'threatReports',
    icon: Mail,
    permission: 'merlon.reports:READ',
  },
];
