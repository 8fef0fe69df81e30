// Written by `npm run generate`.
import type { HideablePart, HostAction, ViewState, WidgetElement } from './element-types';

export interface SharedProps {
  /** The tenant, in place of the provider’s. */
  org?: string;
  /** Hides every control that changes something. */
  readOnly?: boolean;
  /** `console` opens links in a new tab of the console. `in-place` opens them over the widget. */
  pivots?: 'console' | 'in-place';
  /** Your own items for row and value menus: a list of `{id, label, on, fields}`, or its JSON. */
  hostActions?: string | HostAction[];
}

export interface ListProps extends SharedProps {
  /** A query that every search also obeys. It is presentation: the token is the boundary. */
  filter?: string;
  /** The ids of the columns to show after the first, in order. A wrong id causes a `merlon-error` that lists the right ones. */
  columns?: string | string[];
  /** Parts to leave out: `title`, `query`, `facets`, `timeline`, `panel`. */
  hide?: string | HideablePart[];
}

export type AlertsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Search, triage and close alerts. */
export type MerlonAlertsElement = WidgetElement<'alerts', AlertsProps>;

export type AssetGroupsProps = ListProps & {
  /** The group to open. Without it, the list shows. */
  groupId?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Groups of devices, and the policies they give. With it in the token, the inventory adds to groups. */
export type MerlonAssetGroupsElement = WidgetElement<'asset-groups', AssetGroupsProps>;

export type AuditLogProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Who changed what. It needs an administrator’s key. */
export type MerlonAuditLogElement = WidgetElement<'audit-log', AuditLogProps>;

export type BinaryProps = SharedProps & {
  /** A SHA-256, SHA-1 or MD5. */
  hash?: string;
};
/** All that a tenant knows of one file. */
export type MerlonBinaryElement = WidgetElement<'binary', BinaryProps>;

export type BrandingProps = SharedProps;
/** The editor of a tenant’s brand. It needs an administrator’s key. */
export type MerlonBrandingElement = WidgetElement<'branding', BrandingProps>;

export type ComplianceProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `sets`, `devices`, `results` or `rules`. The last three may end in `/` and a set’s id. */
  scope?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Benchmark sets, their rules, and the results by device and by rule. */
export type MerlonComplianceElement = WidgetElement<'compliance', ComplianceProps>;

export type ConnectorsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** API keys and appliances. It needs an administrator’s key. */
export type MerlonConnectorsElement = WidgetElement<'connectors', ConnectorsProps>;

export type DashboardProps = SharedProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Tiles that each person arranges. */
export type MerlonDashboardElement = WidgetElement<'dashboard', DashboardProps>;

export type DeviceProps = SharedProps & {
  /** The device’s id. It wins over the name. */
  deviceId?: string;
  /** With or without its domain. */
  deviceName?: string;
};
/** One device. Its actions need `device-actions` in the token too. */
export type MerlonDeviceElement = WidgetElement<'device', DeviceProps>;

export type DeviceActionsProps = SharedProps & {
  /** Up to 100, with commas or spaces between. */
  deviceIds?: string;
};
/** Act on devices. With it in the token, every widget that shows a device offers actions on it. */
export type MerlonDeviceActionsElement = WidgetElement<'device-actions', DeviceActionsProps>;

export type DeviceControlProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `inventory`, `approvals` or `blocking`. */
  scope?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** USB drives, their approvals, and blocking by policy. With it in the token, a USB alert offers Approve. */
export type MerlonDeviceControlElement = WidgetElement<'device-control', DeviceControlProps>;

export type EntitlementsProps = SharedProps & {
  /** `overview` or `catalogue`. */
  view?: string;
};
/** The products that a tenant is entitled to, and the features that they open. */
export type MerlonEntitlementsElement = WidgetElement<'entitlements', EntitlementsProps>;

export type ForwardersProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** The forwarders that write alerts and events to cloud storage, with their filters and health. */
export type MerlonForwardersElement = WidgetElement<'forwarders', ForwardersProps>;

export type GatewaysProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** The sensor gateways, with their certificates, firmware upgrades and log jobs. */
export type MerlonGatewaysElement = WidgetElement<'gateways', GatewaysProps>;

export type GeneralSettingsProps = SharedProps;
/** What counts as on site, the addresses that raise no intrusion alert, and the Windows compatibility key. */
export type MerlonGeneralSettingsElement = WidgetElement<'general-settings', GeneralSettingsProps>;

export type HashProps = SharedProps & {
  /** A SHA-256, SHA-1 or MD5. */
  hash?: string;
  /** Further tenants to ask, each with a token of its own. */
  orgs?: string;
};
/** The verdict on a hash, and where it was seen. */
export type MerlonHashElement = WidgetElement<'hash', HashProps>;

export type ImportProps = SharedProps;
/** Import archives and event logs into a local tenant. It needs an administrator’s key. */
export type MerlonImportElement = WidgetElement<'import', ImportProps>;

export type InboxProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Requests to devices, and how far each has come. */
export type MerlonInboxElement = WidgetElement<'inbox', InboxProps>;

export type IncidentsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Alerts that belong together, with the reasons, a timeline and hand-over. With it in the token, an alert shows its incident. */
export type MerlonIncidentsElement = WidgetElement<'incidents', IncidentsProps>;

export type InventoryProps = ListProps & {
  /** `all`, or the rest of an inventory address, such as `aws/not-enabled`. */
  view?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Devices, and machines without a sensor. */
export type MerlonInventoryElement = WidgetElement<'inventory', InventoryProps>;

export type InvestigateProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** `processes`, `observations`, `auth_events`, `unified` or `files`. */
  scope?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Search processes, observations, auth events and files. */
export type MerlonInvestigateElement = WidgetElement<'investigate', InvestigateProps>;

export type LiveQueryProps = ListProps & {
  /** `new`, `recommended`, `history`, `schedules` or `run`. */
  view?: string;
  /** The run to show or, in `new`, to copy. */
  runId?: string;
  /** The schedule to edit or, in `history`, whose runs to list. */
  scheduleId?: string;
  /** The recommended query that `new` starts from. */
  recommendedId?: string;
  /** The device that `new` starts with. */
  deviceId?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Asks devices a question in SQL, once or on a schedule, and shows their answers. */
export type MerlonLiveQueryElement = WidgetElement<'live-query', LiveQueryProps>;

export type LiveResponseProps = SharedProps & {
  /** Without it, the person chooses a device. */
  deviceId?: string;
};
/** A terminal on one device, with its files and processes. The token must name `live-response` in its actions. */
export type MerlonLiveResponseElement = WidgetElement<'live-response', LiveResponseProps>;

export type MdrHuntsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Hunts for one indicator across the team’s customers. */
export type MerlonMdrHuntsElement = WidgetElement<'mdr-hunts', MdrHuntsProps>;

export type MdrQueueProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** The managed-detection team’s alerts, across all of its customers. */
export type MerlonMdrQueueElement = WidgetElement<'mdr-queue', MdrQueueProps>;

export type MdrReportingProps = SharedProps & {
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** The monthly report by mail: its preview, commentary, recipients, template and delivery log. */
export type MerlonMdrReportingElement = WidgetElement<'mdr-reporting', MdrReportingProps>;

export type MdrSuppressionsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Rules that close the team’s expected alerts as they arrive. */
export type MerlonMdrSuppressionsElement = WidgetElement<'mdr-suppressions', MdrSuppressionsProps>;

export type MsspProps = ListProps & {
  /** `overview`, `customers` or `hash`. */
  view?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** An MSSP’s tenants: the overview, the customer table and a hash search over them. */
export type MerlonMsspElement = WidgetElement<'mssp', MsspProps>;

export type NotificationsProps = ListProps & {
  /** `centre` shows the signed-in person’s own notices, and so works only in the console. */
  view?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Notification rules, announcements and the delivery log. It needs an administrator’s key. With it in the token, an alert shows who was told of it. */
export type MerlonNotificationsElement = WidgetElement<'notifications', NotificationsProps>;

export type PoliciesProps = SharedProps & {
  /** The policy to open. Without it, the list shows. */
  policyId?: string;
  /** The editor’s tab: `general`, `prevention`, `core`, `firewall`, `sensor`, `scan` or `data`. */
  tab?: string;
};
/** Policies, their rank and their editor. With it in the token, an alert shows the rule behind it. */
export type MerlonPoliciesElement = WidgetElement<'policies', PoliciesProps>;

export type ProcessAnalysisProps = SharedProps & {
  /** The process to start from. */
  processGuid?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** One process in its tree, with its events. */
export type MerlonProcessAnalysisElement = WidgetElement<'process-analysis', ProcessAnalysisProps>;

export type PublicCloudProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** The AWS, Azure and Google Cloud accounts whose machines are listed, and the ways to onboard more. */
export type MerlonPublicCloudElement = WidgetElement<'public-cloud', PublicCloudProps>;

export type RecommendationsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `new`, `accepted` or `rejected`. */
  scope?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Proposed approvals and policy rules, to accept or reject. */
export type MerlonRecommendationsElement = WidgetElement<'recommendations', RecommendationsProps>;

export type ReportProps = SharedProps & {
  /** A name such as `last-month` or `last-14-days`, a month such as `2026-03`, or two days joined by `..`. */
  period?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** A branded report for a period, against the one before, that prints alone. */
export type MerlonReportElement = WidgetElement<'report', ReportProps>;

export type ReputationProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Bans and approvals. With it in the token, alerts, trees and files offer Ban and Approve. */
export type MerlonReputationElement = WidgetElement<'reputation', ReputationProps>;

export type RolesProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Roles and their permissions. It needs an administrator’s key. */
export type MerlonRolesElement = WidgetElement<'roles', RolesProps>;

export type RuleGroupsProps = ListProps & {
  /** The group to open. Without it or a policy, the list shows. */
  groupId?: string;
  /** The policy whose groups to show. */
  policyId?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Rules that policies share, and what each policy does with them. */
export type MerlonRuleGroupsElement = WidgetElement<'rule-groups', RuleGroupsProps>;

export type SandboxProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Files that were run in the sandbox, and their reports. With it in the token, a file’s details show its verdict. */
export type MerlonSandboxElement = WidgetElement<'sandbox', SandboxProps>;

export type SensorGroupsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** The ordered groups that give devices a policy and a sensor version, on a tenant without asset groups. */
export type MerlonSensorGroupsElement = WidgetElement<'sensor-groups', SensorGroupsProps>;

export type SensorsProps = ListProps & {
  /** `updates`, `install`, `invitations` or `settings`. */
  view?: string;
  /** Follows the sensors of one update job. */
  jobId?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Update jobs, kits, company codes, invitations and automatic clean-up. It adds Maintenance beside devices. */
export type MerlonSensorsElement = WidgetElement<'sensors', SensorsProps>;

export type SsoProps = SharedProps;
/** Single sign-on. It needs an administrator’s key. */
export type MerlonSsoElement = WidgetElement<'sso', SsoProps>;

export type SupportOrgsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** A tenant’s own organisation record. In the console, the operator runs every organisation from it. */
export type MerlonSupportOrgsElement = WidgetElement<'support-orgs', SupportOrgsProps>;

export type ThreatTracerProps = ListProps & {
  /** The graph to open. Without it, the graphs are listed. */
  graphId?: string;
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Graphs of alerts, processes, files and addresses, grown by searches. With it in the token, any value can be added to a graph. */
export type MerlonThreatTracerElement = WidgetElement<'threat-tracer', ThreatTracerProps>;

export type TileProps = SharedProps & {
  /** Which tile, such as `alert-counts`, `alert-trend` or `endpoint-health`. */
  kind?: string;
  /** For the kind `search`: a saved search’s id or name. */
  search?: string;
  /** Narrows the alerts that it counts. */
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** From 1 to 10. */
  minimumSeverity?: string;
};
/** One tile of the dashboard. */
export type MerlonTileElement = WidgetElement<'tile', TileProps>;

export type TriageProps = SharedProps & {
  /** The alert’s id. */
  alertId?: string;
};
/** One alert and its evidence. Its notes and actions need `alerts` in the token too. */
export type MerlonTriageElement = WidgetElement<'triage', TriageProps>;

export type UsersProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** People and their access. It needs an administrator’s key. */
export type MerlonUsersElement = WidgetElement<'users', UsersProps>;

export type VulnerabilitiesProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `cves`, `products`, `assets` or `cloud`. */
  scope?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Vulnerabilities, and the products and devices that have them. With it in the token, a device shows its own. */
export type MerlonVulnerabilitiesElement = WidgetElement<'vulnerabilities', VulnerabilitiesProps>;

export type WatchlistsProps = ListProps & {
  /** The search that it starts with. The person can change it. */
  query?: string;
  /** `watchlists`, `reports` or `feeds`. */
  scope?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: ViewState;
};
/** Watchlists, reports and feeds. With it in the token, a search can become a report, and an alert can silence its own. */
export type MerlonWatchlistsElement = WidgetElement<'watchlists', WatchlistsProps>;

export interface WidgetProps {
  alerts: AlertsProps;
  'asset-groups': AssetGroupsProps;
  'audit-log': AuditLogProps;
  binary: BinaryProps;
  branding: BrandingProps;
  compliance: ComplianceProps;
  connectors: ConnectorsProps;
  dashboard: DashboardProps;
  device: DeviceProps;
  'device-actions': DeviceActionsProps;
  'device-control': DeviceControlProps;
  entitlements: EntitlementsProps;
  forwarders: ForwardersProps;
  gateways: GatewaysProps;
  'general-settings': GeneralSettingsProps;
  hash: HashProps;
  import: ImportProps;
  inbox: InboxProps;
  incidents: IncidentsProps;
  inventory: InventoryProps;
  investigate: InvestigateProps;
  'live-query': LiveQueryProps;
  'live-response': LiveResponseProps;
  'mdr-hunts': MdrHuntsProps;
  'mdr-queue': MdrQueueProps;
  'mdr-reporting': MdrReportingProps;
  'mdr-suppressions': MdrSuppressionsProps;
  mssp: MsspProps;
  notifications: NotificationsProps;
  policies: PoliciesProps;
  'process-analysis': ProcessAnalysisProps;
  'public-cloud': PublicCloudProps;
  recommendations: RecommendationsProps;
  report: ReportProps;
  reputation: ReputationProps;
  roles: RolesProps;
  'rule-groups': RuleGroupsProps;
  sandbox: SandboxProps;
  'sensor-groups': SensorGroupsProps;
  sensors: SensorsProps;
  sso: SsoProps;
  'support-orgs': SupportOrgsProps;
  'threat-tracer': ThreatTracerProps;
  tile: TileProps;
  triage: TriageProps;
  users: UsersProps;
  vulnerabilities: VulnerabilitiesProps;
  watchlists: WatchlistsProps;
}

declare global {
  interface HTMLElementTagNameMap {
    'merlon-alerts': MerlonAlertsElement;
    'merlon-asset-groups': MerlonAssetGroupsElement;
    'merlon-audit-log': MerlonAuditLogElement;
    'merlon-binary': MerlonBinaryElement;
    'merlon-branding': MerlonBrandingElement;
    'merlon-compliance': MerlonComplianceElement;
    'merlon-connectors': MerlonConnectorsElement;
    'merlon-dashboard': MerlonDashboardElement;
    'merlon-device': MerlonDeviceElement;
    'merlon-device-actions': MerlonDeviceActionsElement;
    'merlon-device-control': MerlonDeviceControlElement;
    'merlon-entitlements': MerlonEntitlementsElement;
    'merlon-forwarders': MerlonForwardersElement;
    'merlon-gateways': MerlonGatewaysElement;
    'merlon-general-settings': MerlonGeneralSettingsElement;
    'merlon-hash': MerlonHashElement;
    'merlon-import': MerlonImportElement;
    'merlon-inbox': MerlonInboxElement;
    'merlon-incidents': MerlonIncidentsElement;
    'merlon-inventory': MerlonInventoryElement;
    'merlon-investigate': MerlonInvestigateElement;
    'merlon-live-query': MerlonLiveQueryElement;
    'merlon-live-response': MerlonLiveResponseElement;
    'merlon-mdr-hunts': MerlonMdrHuntsElement;
    'merlon-mdr-queue': MerlonMdrQueueElement;
    'merlon-mdr-reporting': MerlonMdrReportingElement;
    'merlon-mdr-suppressions': MerlonMdrSuppressionsElement;
    'merlon-mssp': MerlonMsspElement;
    'merlon-notifications': MerlonNotificationsElement;
    'merlon-policies': MerlonPoliciesElement;
    'merlon-process-analysis': MerlonProcessAnalysisElement;
    'merlon-public-cloud': MerlonPublicCloudElement;
    'merlon-recommendations': MerlonRecommendationsElement;
    'merlon-report': MerlonReportElement;
    'merlon-reputation': MerlonReputationElement;
    'merlon-roles': MerlonRolesElement;
    'merlon-rule-groups': MerlonRuleGroupsElement;
    'merlon-sandbox': MerlonSandboxElement;
    'merlon-sensor-groups': MerlonSensorGroupsElement;
    'merlon-sensors': MerlonSensorsElement;
    'merlon-sso': MerlonSsoElement;
    'merlon-support-orgs': MerlonSupportOrgsElement;
    'merlon-threat-tracer': MerlonThreatTracerElement;
    'merlon-tile': MerlonTileElement;
    'merlon-triage': MerlonTriageElement;
    'merlon-users': MerlonUsersElement;
    'merlon-vulnerabilities': MerlonVulnerabilitiesElement;
    'merlon-watchlists': MerlonWatchlistsElement;
  }
}
