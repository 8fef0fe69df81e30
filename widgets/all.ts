import type { Widget } from '../shared/element/widget';
import { alertsWidget } from './alerts/widget';
import { assetGroupsWidget } from './asset-groups/widget';
import { auditLogWidget } from './audit-log/widget';
import { binaryWidget } from './binary/widget';
import { complianceWidget } from './compliance/widget';
import { connectorsWidget } from './connectors/widget';
import { brandingWidget } from './branding/widget';
import { deviceWidget } from './device/widget';
import { deviceActionsWidget } from './device-actions/widget';
import { deviceControlWidget } from './device-control/widget';
import { dashboardWidget } from './dashboard/widget';
import { forwardersWidget } from './forwarders/widget';
import { gatewaysWidget } from './gateways/widget';
import { publicCloudWidget } from './public-cloud/widget';
import { generalSettingsWidget } from './general-settings/widget';
import { hashWidget } from './hash/widget';
import { importWidget } from './import/widget';
import { inboxWidget } from './inbox/widget';
import { incidentsWidget } from './incidents/widget';
import { inventoryWidget } from './inventory/widget';
import { investigateWidget } from './investigate/widget';
import { liveQueryWidget } from './live-query/widget';
import { liveResponseWidget } from './live-response/widget';
import { mdrReportingWidget } from './mdr-reporting/widget';
import { mdrHuntsWidget } from './mdr-hunts/widget';
import { mdrQueueWidget } from './mdr-queue/widget';
import { mdrSuppressionsWidget } from './mdr-suppressions/widget';
import { entitlementsWidget } from './entitlements/widget';
import { supportOrgsWidget } from './support-orgs/widget';
import { msspWidget } from './mssp/widget';
import { notificationsWidget } from './notifications/widget';
import { policiesWidget } from './policies/widget';
import { processAnalysisWidget } from './process-analysis/widget';
import { recommendationsWidget } from './recommendations/widget';
import { reportWidget } from './report/widget';
import { reputationWidget } from './reputation/widget';
import { rolesWidget } from './roles/widget';
import { ruleGroupsWidget } from './rule-groups/widget';
import { sandboxWidget } from './sandbox/widget';
import { sensorGroupsWidget } from './sensor-groups/widget';
import { sensorsWidget } from './sensors/widget';
import { ssoWidget } from './sso/widget';
import { threatTracerWidget } from './threat-tracer/widget';
import { tileWidget } from './tile/widget';
import { triageWidget } from './triage/widget';
import { usersWidget } from './users/widget';
import { vulnerabilitiesWidget } from './vulnerabilities/widget';
import { watchlistsWidget } from './watchlists/widget';

export const WIDGETS: Widget[] = [
  alertsWidget,
  binaryWidget,
  investigateWidget,
  processAnalysisWidget,
  triageWidget,
  incidentsWidget,
  threatTracerWidget,
  importWidget,
  hashWidget,
  sandboxWidget,
  reputationWidget,
  recommendationsWidget,
  watchlistsWidget,
  policiesWidget,
  ruleGroupsWidget,
  forwardersWidget,
  gatewaysWidget,
  publicCloudWidget,
  generalSettingsWidget,
  assetGroupsWidget,
  inventoryWidget,
  deviceWidget,
  deviceActionsWidget,
  sensorsWidget,
  sensorGroupsWidget,
  liveResponseWidget,
  liveQueryWidget,
  inboxWidget,
  deviceControlWidget,
  vulnerabilitiesWidget,
  complianceWidget,
  dashboardWidget,
  tileWidget,
  msspWidget,
  supportOrgsWidget,
  entitlementsWidget,
  mdrQueueWidget,
  mdrSuppressionsWidget,
  mdrHuntsWidget,
  usersWidget,
  rolesWidget,
  ssoWidget,
  connectorsWidget,
  auditLogWidget,
  brandingWidget,
  reportWidget,
  mdrReportingWidget,
  notificationsWidget,
];
