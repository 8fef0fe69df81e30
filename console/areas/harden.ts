import { Bug, ClipboardCheck } from 'lucide-react';
import type { Area } from './area';

export const HARDEN: Area[] = [
  {
    page: 'vulnerabilities',
    widget: 'vulnerabilities',
    label: 'vulnerabilities',
    icon: Bug,
    permission: 'vulnerabilityAssessment.data:READ',
    heading: 'harden',
  },
  {
    page: 'compliance',
    widget: 'compliance',
    label: 'compliance',
    icon: ClipboardCheck,
    permission: 'complianceAssessment.data:READ',
  },
];
