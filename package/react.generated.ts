// Written by `npm run generate`.
import { componentFor, type WidgetComponent } from './component';

/** Search, triage and close alerts. */
export const MerlonAlerts: WidgetComponent<'alerts'> = /* @__PURE__ */ componentFor('merlon-alerts', [
  'state',
]);

/** Groups of devices, and the policies they give. With it in the token, the inventory adds to groups. */
export const MerlonAssetGroups: WidgetComponent<'asset-groups'> = /* @__PURE__ */ componentFor(
  'merlon-asset-groups',
  ['state'],
);

/** Who changed what. It needs an administrator’s key. */
export const MerlonAuditLog: WidgetComponent<'audit-log'> = /* @__PURE__ */ componentFor('merlon-audit-log', [
  'state',
]);

/** All that a tenant knows of one file. */
export const MerlonBinary: WidgetComponent<'binary'> = /* @__PURE__ */ componentFor('merlon-binary', []);

/** The editor of a tenant’s brand. It needs an administrator’s key. */
export const MerlonBranding: WidgetComponent<'branding'> = /* @__PURE__ */ componentFor(
  'merlon-branding',
  [],
);

/** Benchmark sets, their rules, and the results by device and by rule. */
export const MerlonCompliance: WidgetComponent<'compliance'> = /* @__PURE__ */ componentFor(
  'merlon-compliance',
  ['state'],
);

/** API keys and appliances. It needs an administrator’s key. */
export const MerlonConnectors: WidgetComponent<'connectors'> = /* @__PURE__ */ componentFor(
  'merlon-connectors',
  ['state'],
);

/** Tiles that each person arranges. */
export const MerlonDashboard: WidgetComponent<'dashboard'> = /* @__PURE__ */ componentFor(
  'merlon-dashboard',
  ['state'],
);

/** One device. Its actions need `device-actions` in the token too. */
export const MerlonDevice: WidgetComponent<'device'> = /* @__PURE__ */ componentFor('merlon-device', []);

/** Act on devices. With it in the token, every widget that shows a device offers actions on it. */
export const MerlonDeviceActions: WidgetComponent<'device-actions'> = /* @__PURE__ */ componentFor(
  'merlon-device-actions',
  [],
);

/** USB drives, their approvals, and blocking by policy. With it in the token, a USB alert offers Approve. */
export const MerlonDeviceControl: WidgetComponent<'device-control'> = /* @__PURE__ */ componentFor(
  'merlon-device-control',
  ['state'],
);

/** The products that a tenant is entitled to, and the features that they open. */
export const MerlonEntitlements: WidgetComponent<'entitlements'> = /* @__PURE__ */ componentFor(
  'merlon-entitlements',
  [],
);

/** The forwarders that write alerts and events to cloud storage, with their filters and health. */
export const MerlonForwarders: WidgetComponent<'forwarders'> = /* @__PURE__ */ componentFor(
  'merlon-forwarders',
  ['state'],
);

/** The sensor gateways, with their certificates, firmware upgrades and log jobs. */
export const MerlonGateways: WidgetComponent<'gateways'> = /* @__PURE__ */ componentFor('merlon-gateways', [
  'state',
]);

/** What counts as on site, the addresses that raise no intrusion alert, and the Windows compatibility key. */
export const MerlonGeneralSettings: WidgetComponent<'general-settings'> = /* @__PURE__ */ componentFor(
  'merlon-general-settings',
  [],
);

/** The verdict on a hash, and where it was seen. */
export const MerlonHash: WidgetComponent<'hash'> = /* @__PURE__ */ componentFor('merlon-hash', []);

/** Import archives and event logs into a local tenant. It needs an administrator’s key. */
export const MerlonImport: WidgetComponent<'import'> = /* @__PURE__ */ componentFor('merlon-import', []);

/** Requests to devices, and how far each has come. */
export const MerlonInbox: WidgetComponent<'inbox'> = /* @__PURE__ */ componentFor('merlon-inbox', ['state']);

/** Alerts that belong together, with the reasons, a timeline and hand-over. With it in the token, an alert shows its incident. */
export const MerlonIncidents: WidgetComponent<'incidents'> = /* @__PURE__ */ componentFor(
  'merlon-incidents',
  ['state'],
);

/** Devices, and machines without a sensor. */
export const MerlonInventory: WidgetComponent<'inventory'> = /* @__PURE__ */ componentFor(
  'merlon-inventory',
  ['state'],
);

/** Search processes, observations, auth events and files. */
export const MerlonInvestigate: WidgetComponent<'investigate'> = /* @__PURE__ */ componentFor(
  'merlon-investigate',
  ['state'],
);

/** Asks devices a question in SQL, once or on a schedule, and shows their answers. */
export const MerlonLiveQuery: WidgetComponent<'live-query'> = /* @__PURE__ */ componentFor(
  'merlon-live-query',
  ['state'],
);

/** A terminal on one device, with its files and processes. The token must name `live-response` in its actions. */
export const MerlonLiveResponse: WidgetComponent<'live-response'> = /* @__PURE__ */ componentFor(
  'merlon-live-response',
  [],
);

/** Hunts for one indicator across the team’s customers. */
export const MerlonMdrHunts: WidgetComponent<'mdr-hunts'> = /* @__PURE__ */ componentFor('merlon-mdr-hunts', [
  'state',
]);

/** The managed-detection team’s alerts, across all of its customers. */
export const MerlonMdrQueue: WidgetComponent<'mdr-queue'> = /* @__PURE__ */ componentFor('merlon-mdr-queue', [
  'state',
]);

/** The monthly report by mail: its preview, commentary, recipients, template and delivery log. */
export const MerlonMdrReporting: WidgetComponent<'mdr-reporting'> = /* @__PURE__ */ componentFor(
  'merlon-mdr-reporting',
  ['state'],
);

/** Rules that close the team’s expected alerts as they arrive. */
export const MerlonMdrSuppressions: WidgetComponent<'mdr-suppressions'> = /* @__PURE__ */ componentFor(
  'merlon-mdr-suppressions',
  ['state'],
);

/** An MSSP’s tenants: the overview, the customer table and a hash search over them. */
export const MerlonMssp: WidgetComponent<'mssp'> = /* @__PURE__ */ componentFor('merlon-mssp', ['state']);

/** Notification rules, announcements and the delivery log. It needs an administrator’s key. With it in the token, an alert shows who was told of it. */
export const MerlonNotifications: WidgetComponent<'notifications'> = /* @__PURE__ */ componentFor(
  'merlon-notifications',
  ['state'],
);

/** Policies, their rank and their editor. With it in the token, an alert shows the rule behind it. */
export const MerlonPolicies: WidgetComponent<'policies'> = /* @__PURE__ */ componentFor(
  'merlon-policies',
  [],
);

/** One process in its tree, with its events. */
export const MerlonProcessAnalysis: WidgetComponent<'process-analysis'> = /* @__PURE__ */ componentFor(
  'merlon-process-analysis',
  ['state'],
);

/** The AWS, Azure and Google Cloud accounts whose machines are listed, and the ways to onboard more. */
export const MerlonPublicCloud: WidgetComponent<'public-cloud'> = /* @__PURE__ */ componentFor(
  'merlon-public-cloud',
  ['state'],
);

/** Proposed approvals and policy rules, to accept or reject. */
export const MerlonRecommendations: WidgetComponent<'recommendations'> = /* @__PURE__ */ componentFor(
  'merlon-recommendations',
  ['state'],
);

/** A branded report for a period, against the one before, that prints alone. */
export const MerlonReport: WidgetComponent<'report'> = /* @__PURE__ */ componentFor('merlon-report', [
  'state',
]);

/** Bans and approvals. With it in the token, alerts, trees and files offer Ban and Approve. */
export const MerlonReputation: WidgetComponent<'reputation'> = /* @__PURE__ */ componentFor(
  'merlon-reputation',
  ['state'],
);

/** Roles and their permissions. It needs an administrator’s key. */
export const MerlonRoles: WidgetComponent<'roles'> = /* @__PURE__ */ componentFor('merlon-roles', ['state']);

/** Rules that policies share, and what each policy does with them. */
export const MerlonRuleGroups: WidgetComponent<'rule-groups'> = /* @__PURE__ */ componentFor(
  'merlon-rule-groups',
  ['state'],
);

/** Files that were run in the sandbox, and their reports. With it in the token, a file’s details show its verdict. */
export const MerlonSandbox: WidgetComponent<'sandbox'> = /* @__PURE__ */ componentFor('merlon-sandbox', [
  'state',
]);

/** The ordered groups that give devices a policy and a sensor version, on a tenant without asset groups. */
export const MerlonSensorGroups: WidgetComponent<'sensor-groups'> = /* @__PURE__ */ componentFor(
  'merlon-sensor-groups',
  ['state'],
);

/** Update jobs, kits, company codes, invitations and automatic clean-up. It adds Maintenance beside devices. */
export const MerlonSensors: WidgetComponent<'sensors'> = /* @__PURE__ */ componentFor('merlon-sensors', [
  'state',
]);

/** Single sign-on. It needs an administrator’s key. */
export const MerlonSso: WidgetComponent<'sso'> = /* @__PURE__ */ componentFor('merlon-sso', []);

/** A tenant’s own organisation record. In the console, the operator runs every organisation from it. */
export const MerlonSupportOrgs: WidgetComponent<'support-orgs'> = /* @__PURE__ */ componentFor(
  'merlon-support-orgs',
  ['state'],
);

/** Graphs of alerts, processes, files and addresses, grown by searches. With it in the token, any value can be added to a graph. */
export const MerlonThreatTracer: WidgetComponent<'threat-tracer'> = /* @__PURE__ */ componentFor(
  'merlon-threat-tracer',
  ['state'],
);

/** One tile of the dashboard. */
export const MerlonTile: WidgetComponent<'tile'> = /* @__PURE__ */ componentFor('merlon-tile', []);

/** One alert and its evidence. Its notes and actions need `alerts` in the token too. */
export const MerlonTriage: WidgetComponent<'triage'> = /* @__PURE__ */ componentFor('merlon-triage', []);

/** People and their access. It needs an administrator’s key. */
export const MerlonUsers: WidgetComponent<'users'> = /* @__PURE__ */ componentFor('merlon-users', ['state']);

/** Vulnerabilities, and the products and devices that have them. With it in the token, a device shows its own. */
export const MerlonVulnerabilities: WidgetComponent<'vulnerabilities'> = /* @__PURE__ */ componentFor(
  'merlon-vulnerabilities',
  ['state'],
);

/** Watchlists, reports and feeds. With it in the token, a search can become a report, and an alert can silence its own. */
export const MerlonWatchlists: WidgetComponent<'watchlists'> = /* @__PURE__ */ componentFor(
  'merlon-watchlists',
  ['state'],
);
