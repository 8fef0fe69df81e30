import { BadgeCheck, LifeBuoy } from 'lucide-react';
import type { Area } from './area';

const permission = 'merlon.settings:READ';

export const SUPPORT: Area[] = [
  {
    page: 'settings/entitlements',
    widget: 'entitlements',
    label: 'entitlements',
    icon: BadgeCheck,
    permission,
    subject: { property: 'view', params: ['view'] },
  },
  {
    page: 'support/organisations',
    widget: 'support-orgs',
    label: 'organisations',
    icon: LifeBuoy,
    permission,
    isForOperator: true,
  },
];
