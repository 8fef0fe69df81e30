import {
  Bell,
  Boxes,
  Binoculars,
  Bug,
  Building2,
  ClipboardCheck,
  DatabaseSearch,
  FileSearch,
  FileText,
  Fingerprint,
  FlaskConical,
  Import,
  Inbox,
  KeyRound,
  ListChecks,
  Lightbulb,
  LogIn,
  Monitor,
  LayoutDashboard,
  Network,
  ScrollText,
  Palette,
  Search,
  ShieldBan,
  ShieldCheck,
  SlidersHorizontal,
  Usb,
  SquareTerminal,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { Permission } from '../shared/api/permissions';
import { INVENTORY_VIEWS, toInventory } from '../shared/search/fleet-links';
import { MSSP_VIEWS, toMssp } from '../shared/search/mssp-links';
import { WATCHLISTS_PAGE } from '../shared/search/watchlist-links';

export interface Area {
  /** The route is `/<page>`. */
  page: string;
  widget: string;
  /** Its name's key in the console's messages. */
  label:
    | 'dashboard'
    | 'branding'
    | 'report'
    | 'alerts'
    | 'triage'
    | 'search'
    | 'processTree'
    | 'binary'
    | 'hash'
    | 'sandbox'
    | 'import'
    | 'liveResponse'
    | 'liveQuery'
    | 'policies'
    | 'reputation'
    | 'watchlists'
    | 'vulnerabilities'
    | 'compliance'
    | 'recommendations'
    | 'inventory'
    | 'device'
    | 'deviceActions'
    | 'inbox'
    | 'deviceControl'
    | 'assetGroups'
    | 'ruleGroups'
    | 'tenants'
    | 'users'
    | 'roles'
    | 'sso'
    | 'connectors'
    | 'auditLog';
  icon: LucideIcon;
  permission: Permission;
  /** The heading that it starts in the navigation. */
  heading?: 'investigate' | 'fleet' | 'enforce' | 'harden' | 'settings';
  /** For a page about one thing, which other pages lead to: the page that stands for it in the navigation. */
  under?: string;
  /** The element's property that says what the page is about, and the address's names for it. */
  subject?: { property: string; params: string[] };
  /** The vendor's links give the subject as a further part of the path. */
  hasSubjectInPath?: boolean;
  /** Properties that the element always has on this page. */
  props?: Record<string, string>;
  /** Properties that come from the address, each with its name there. */
  params?: Record<string, string>;
  /** The vendor's other name for `s`, the search in the address. */
  stateParam?: string;
  /** Parts of the search that change as the person steps along, and must not fill the history. */
  passing?: string[];
}

const SEARCHES = 'org.search.events:CREATE';

const FLEET = { icon: Monitor, permission: 'device:READ' } as const;

const ASSET_GROUPS = {
  widget: 'asset-groups',
  label: 'assetGroups',
  icon: Boxes,
  permission: 'group-management:READ',
} as const;

const RULE_GROUPS = {
  widget: 'rule-groups',
  label: 'ruleGroups',
  icon: ListChecks,
  permission: 'org.policies:READ',
} as const;

const LIVE_QUERY = {
  widget: 'live-query',
  label: 'liveQuery',
  icon: DatabaseSearch,
  permission: 'livequery.manage:READ',
  under: 'livequery',
} as const;

function inventoryArea(view: string): Area {
  const words = view.split(/[/-]/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return {
    ...FLEET,
    ...(view === 'all' ? { heading: 'fleet' } : { under: 'inventory' }),
    page: toInventory(view).page,
    widget: 'inventory',
    label: 'inventory',
    props: { view },
    stateParam: `inventory${words.join('')}`,
  };
}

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

/** In the order of the navigation. The first that a person may open is their start page. */
export const AREAS: Area[] = [
  {
    page: 'dashboard',
    widget: 'dashboard',
    label: 'dashboard',
    icon: LayoutDashboard,
    permission: 'org.alerts:READ',
  },
  { page: 'alerts', widget: 'alerts', label: 'alerts', icon: Bell, permission: 'org.alerts:READ' },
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
  {
    page: 'investigate',
    widget: 'investigate',
    label: 'search',
    icon: Search,
    permission: SEARCHES,
    heading: 'investigate',
  },
  {
    page: 'analyze',
    widget: 'process-analysis',
    label: 'processTree',
    icon: Network,
    permission: SEARCHES,
    under: 'investigate',
    subject: { property: 'processGuid', params: ['processGUID'] },
    passing: ['s[scope]'],
  },
  {
    page: 'binary',
    widget: 'binary',
    label: 'binary',
    icon: FileSearch,
    permission: 'ubs.org.sha256:READ',
    under: 'investigate',
    subject: { property: 'hash', params: ['hash'] },
  },
  {
    page: 'hash',
    widget: 'hash',
    label: 'hash',
    icon: Fingerprint,
    permission: 'org.reputations:READ',
    subject: { property: 'hash', params: ['hash'] },
  },
  {
    page: 'sandbox',
    widget: 'sandbox',
    label: 'sandbox',
    icon: FlaskConical,
    permission: 'ubs.org.sandbox:READ',
  },
  {
    page: 'live-response',
    widget: 'live-response',
    label: 'liveResponse',
    icon: SquareTerminal,
    permission: 'org.liveresponse.session:READ',
    subject: { property: 'deviceId', params: ['deviceId'] },
  },
  {
    ...LIVE_QUERY,
    page: 'livequery',
    under: undefined,
    props: { view: 'new' },
    params: {
      runId: 'runId',
      scheduleId: 'scheduleId',
      recommendedId: 'recommendedId',
      deviceId: 'deviceId',
    },
  },
  ...['recommended', 'schedules'].map((view) => ({
    ...LIVE_QUERY,
    page: `livequery/${view}`,
    props: { view },
  })),
  {
    ...LIVE_QUERY,
    page: 'livequery/history',
    props: { view: 'history' },
    subject: { property: 'scheduleId', params: ['scheduleId'] },
  },
  ...['livequery/runs', 'live-query-details'].map((page) => ({
    ...LIVE_QUERY,
    page,
    props: { view: 'run' },
    subject: { property: 'runId', params: ['runId'] },
    hasSubjectInPath: true,
  })),
  { page: 'import', widget: 'import', label: 'import', icon: Import, permission: 'merlon.imports:CREATE' },
  ...INVENTORY_VIEWS.map(inventoryArea),
  {
    ...FLEET,
    page: 'device',
    widget: 'device',
    label: 'device',
    under: 'inventory',
    params: { deviceId: 'id', deviceName: 'name' },
  },
  {
    ...FLEET,
    page: 'device-actions',
    widget: 'device-actions',
    label: 'deviceActions',
    under: 'inventory',
    subject: { property: 'deviceIds', params: ['ids'] },
  },
  { ...ASSET_GROUPS, page: 'inventory/asset-groups' },
  {
    ...ASSET_GROUPS,
    page: 'inventory/asset-groups/edit',
    under: 'inventory/asset-groups',
    subject: { property: 'groupId', params: ['groupId'] },
  },
  {
    page: 'device-control',
    widget: 'device-control',
    label: 'deviceControl',
    icon: Usb,
    permission: 'external-device.manage:READ',
  },
  { ...FLEET, page: 'settings/inbox', widget: 'inbox', label: 'inbox', icon: Inbox },
  {
    page: 'settings/policies',
    widget: 'policies',
    label: 'policies',
    icon: SlidersHorizontal,
    permission: 'org.policies:READ',
    heading: 'enforce',
    params: { policyId: 'id', tab: 'tab' },
  },
  { ...RULE_GROUPS, page: 'settings/policies-v2/rule-groups' },
  {
    ...RULE_GROUPS,
    page: 'settings/policies-v2/rule-groups/edit',
    under: 'settings/policies-v2/rule-groups',
    subject: { property: 'groupId', params: ['groupId'] },
  },
  {
    ...RULE_GROUPS,
    page: 'settings/policies-v2/rule-groups/policy',
    under: 'settings/policies-v2/rule-groups',
    subject: { property: 'policyId', params: ['policyId'] },
  },
  {
    page: 'settings/reputation',
    widget: 'reputation',
    label: 'reputation',
    icon: ShieldBan,
    permission: 'org.reputations:READ',
  },
  {
    page: WATCHLISTS_PAGE,
    widget: 'watchlists',
    label: 'watchlists',
    icon: Binoculars,
    permission: 'org.watchlists:READ',
  },
  {
    page: 'enforce/recommendations',
    widget: 'recommendations',
    label: 'recommendations',
    icon: Lightbulb,
    permission: 'org.recommendations:READ',
  },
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
  {
    page: 'settings/users',
    widget: 'users',
    label: 'users',
    icon: Users,
    permission: 'merlon.users:READ',
    heading: 'settings',
  },
  {
    page: 'settings/roles',
    widget: 'roles',
    label: 'roles',
    icon: ShieldCheck,
    permission: 'merlon.roles:READ',
  },
  { page: 'settings/sso', widget: 'sso', label: 'sso', icon: LogIn, permission: 'merlon.sso:READ' },
  {
    page: 'settings/connectors/api-keys',
    widget: 'connectors',
    label: 'connectors',
    icon: KeyRound,
    permission: 'merlon.keys:READ',
  },
  {
    page: 'settings/auditlog',
    widget: 'audit-log',
    label: 'auditLog',
    icon: ScrollText,
    permission: 'org.audits:READ',
  },
  {
    page: 'settings/branding',
    widget: 'branding',
    label: 'branding',
    icon: Palette,
    permission: 'merlon.branding:READ',
  },
];

/** The page that stands for a path in the navigation. It is also where a switch of tenant leads. */
export function listedPageOf(path: string): string {
  const page = path.replace(/^\/|\/$/g, '');
  return AREAS.find((area) => area.page === page)?.under ?? page;
}

/** Each under its heading, which stands even if the area that starts it is not among them. */
export function groupsOf(areas: Area[]): { heading: Area['heading']; members: Area[] }[] {
  const headingOf = (area: Area): Area['heading'] =>
    AREAS.slice(0, AREAS.indexOf(area) + 1).findLast(({ heading }) => heading)?.heading;
  return [...new Set(areas.map(headingOf))].map((heading) => ({
    heading,
    members: areas.filter((area) => headingOf(area) === heading),
  }));
}
