import { Bell, Building2, FileText, LayoutDashboard, Network, Siren } from 'lucide-react';
import { MSSP_VIEWS, toMssp } from '../../shared/search/mssp-links';
import { SEARCHES, type Area } from './area';

function msspArea(view: string, page = toMssp(view).page): Area {
  const under = page === 'mssp' ? undefined : 'mssp';
  return {
    page,
    under,
    widget: 'mssp',
    label: 'tenants',
    icon: Building2,
    permission: 'merlon.tenants:READ',
    props: { view },
  };
}

export const DETECT: Area[] = [
  {
    page: 'dashboard',
    widget: 'dashboard',
    label: 'dashboard',
    icon: LayoutDashboard,
    permission: 'org.alerts:READ',
  },
  { page: 'alerts', widget: 'alerts', label: 'alerts', icon: Bell, permission: 'org.alerts:READ' },
  { page: 'incidents', widget: 'incidents', label: 'incidents', icon: Siren, permission: 'org.alerts:READ' },
  { page: 'report', widget: 'report', label: 'report', icon: FileText, permission: 'org.alerts:READ' },
  ...MSSP_VIEWS.map((view) => msspArea(view)),
  msspArea('customers', 'mdr/orgs'),
  {
    page: 'triage',
    widget: 'triage',
    label: 'triage',
    icon: Network,
    permission: SEARCHES,
    under: 'alerts',
    subject: { property: 'alertId', params: ['alertId', 'incidentId'] },
  },
];
