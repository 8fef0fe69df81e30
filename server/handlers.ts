import { demoApplianceHandlers } from './demo/appliances';
import { demoHandlers } from './demo/cloud-calls';
import { demoForwarderHandlers } from './demo/forwarders/calls';
import { filterTrialHandlers } from './demo/forwarders/trial';
import { demoGatewayHandlers } from './demo/gateways/calls';
import { accountChangeHandlers } from './demo/public-cloud/change-calls';
import { accountReadHandlers } from './demo/public-cloud/read-calls';
import { demoSettingHandlers } from './demo/general-settings';
import { demoLiveQueryHandlers } from './demo/live-query/calls';
import { demoLiveResponseHandlers } from './demo/hosts/session-calls';
import { demoComplianceChangeHandlers } from './demo/compliance/change-calls';
import { demoComplianceReadHandlers } from './demo/compliance/read-calls';
import { demoRecommendationHandlers } from './demo/recommendations/calls';
import { demoDeviceActionHandlers } from './demo/sensors/action-calls';
import { demoAutoAssignHandlers } from './demo/sensors/auto-assign';
import { demoInboxHandlers } from './demo/sensors/inbox-calls';
import { demoSensorHandlers } from './demo/sensors/handlers';
import { demoResourceHandlers } from './demo/sensors/resource-calls';
import { demoReputationHandlers } from './demo/reputation';
import { demoSandboxHandlers } from './demo/sandbox';
import { sampleHandlers } from './demo/support/sample-calls';
import { sensorSupportHandlers } from './demo/support/sensor-calls';
import { demoNoticeHandlers } from './demo/threat-notices';
import { demoVulnerabilityHandlers } from './demo/vulnerabilities/calls';
import type { Handlers } from './gateway/dispatch';
import { alertExportHandlers } from './local/alerts/export';
import { alertHistoryHandlers } from './local/alerts/history';
import { alertNoteHandlers } from './local/alerts/notes';
import { alertSearchHandlers } from './local/alerts/search';
import { threatTagHandlers } from './local/alerts/tags';
import { alertWorkflowHandlers } from './local/alerts/workflow';
import { assignmentHandlers } from './local/asset-groups/assignment-calls';
import { assetGroupHandlers } from './local/asset-groups/group-calls';
import { memberHandlers } from './local/asset-groups/member-calls';
import { upgradeHandlers } from './local/asset-groups/upgrade-calls';
import { auditLogHandlers } from './local/audit-calls';
import { deviceHandlers } from './local/device-calls';
import { deviceControlHandlers } from './local/device-control-calls';
import { jobHandlers } from './local/job-calls';
import { alertRuleHandlers } from './local/policies/alert-rule-calls';
import { policyHandlers } from './local/policies/policy-calls';
import { policyRuleHandlers } from './local/policies/rule-calls';
import { revealHandlers } from './local/powershell/reveal';
import { reputationHandlers } from './local/reputation-calls';
import { ruleAssociationHandlers } from './local/rule-groups/association-calls';
import { ruleGroupHandlers } from './local/rule-groups/group-calls';
import { binaryHandlers } from './local/telemetry/binary-calls';
import { eventExportHandlers } from './local/telemetry/export';
import { investigateHandlers } from './local/telemetry/investigate-calls';
import { processHandlers } from './local/telemetry/process-calls';
import { watchlistHandlers } from './local/watchlists/list-calls';
import { watchlistReportHandlers } from './local/watchlists/report-calls';
import { alertFeedHandlers } from './services/access/alert-feed-calls';
import { connectorHandlers } from './services/access/connector-calls';
import { grantHandlers } from './services/access/grant-calls';
import { roleHandlers } from './services/access/role-calls';
import { userHandlers } from './services/access/user-calls';
import { auditHandlers } from './services/audit-calls';
import { brandHandlers } from './services/branding/brand-calls';
import { complianceResultHandlers } from './services/compliance-results';
import { deviceRequestHandlers } from './services/device-requests';
import { dashboardHandlers } from './services/dashboard-calls';
import { entitlementHandlers } from './services/entitlements/calls';
import { favoriteHandlers } from './services/favorite-calls';
import { frameHandlers } from './services/frame-calls';
import { gatewayCertificateHandlers } from './services/gateway-certificates';
import { importHandlers } from './services/import-calls';
import { incidentChangeHandlers } from './services/incidents/change-calls';
import { incidentReadHandlers } from './services/incidents/read-calls';
import { indicatorHandlers } from './services/indicator-calls';
import { liveQueryHandlers } from './services/live-query/calls';
import { liveSeatHandlers } from './services/live-seats';
import { mdrHandlers } from './services/mdr';
import { customerHandlers } from './services/mssp/customer-calls';
import { delegationHandlers } from './services/mssp/delegation-calls';
import { publishedLayoutHandlers } from './services/mssp/layout-calls';
import { linkHandlers } from './services/mssp/link-calls';
import { overviewHandlers } from './services/mssp/overview-calls';
import { noteReadHandlers } from './services/note-read-calls';
import { notificationHandlers } from './services/notifications/handlers';
import { personalKeyHandlers } from './services/personal-key-calls';
import { reportHandlers } from './services/report/report-calls';
import { reputationServiceHandlers } from './services/reputation-calls';
import { sessionHandlers } from './services/session-calls';
import { codeHandlers } from './services/sign-in/one-time-codes';
import { domainHandlers } from './services/sso/domain-calls';
import { ssoSettingsHandlers } from './services/sso/settings-calls';
import { signOnHandlers } from './services/sso/sign-on-calls';
import { flagHandlers } from './services/support/flag-calls';
import { orgHandlers } from './services/support/org-calls';
import { supportHandlers } from './services/support-calls';
import { tenantHandlers } from './services/tenant-calls';
import { tracerHandlers } from './services/tracer/calls';
import { vulnerableProductHandlers } from './services/vulnerable-products';
import { gatheredReportHandlers } from './services/watchlist-reports';

export const HANDLERS: Handlers = {
  merlon: [
    ...deviceRequestHandlers,
    ...dashboardHandlers,
    ...alertFeedHandlers,
    ...auditHandlers,
    ...codeHandlers,
    ...complianceResultHandlers,
    ...connectorHandlers,
    ...domainHandlers,
    ...brandHandlers,
    ...publishedLayoutHandlers,
    ...reportHandlers,
    ...favoriteHandlers,
    ...filterTrialHandlers,
    ...gatewayCertificateHandlers,
    ...grantHandlers,
    ...frameHandlers,
    ...importHandlers,
    ...incidentChangeHandlers,
    ...incidentReadHandlers,
    ...indicatorHandlers,
    ...customerHandlers,
    ...delegationHandlers,
    ...linkHandlers,
    ...liveQueryHandlers,
    ...liveSeatHandlers,
    ...mdrHandlers,
    ...overviewHandlers,
    ...noteReadHandlers,
    ...notificationHandlers,
    ...personalKeyHandlers,
    ...reputationServiceHandlers,
    ...roleHandlers,
    ...sessionHandlers,
    ...signOnHandlers,
    ...ssoSettingsHandlers,
    ...supportHandlers,
    ...orgHandlers,
    ...flagHandlers,
    ...sampleHandlers,
    ...sensorSupportHandlers,
    ...entitlementHandlers,
    ...tenantHandlers,
    ...tracerHandlers,
    ...vulnerableProductHandlers,
    ...userHandlers,
    ...gatheredReportHandlers,
  ],
  local: [
    ...alertExportHandlers,
    ...alertHistoryHandlers,
    ...alertNoteHandlers,
    ...alertRuleHandlers,
    ...alertSearchHandlers,
    ...alertWorkflowHandlers,
    ...assetGroupHandlers,
    ...assignmentHandlers,
    ...auditLogHandlers,
    ...binaryHandlers,
    ...deviceHandlers,
    ...deviceControlHandlers,
    ...eventExportHandlers,
    ...investigateHandlers,
    ...jobHandlers,
    ...memberHandlers,
    ...policyHandlers,
    ...policyRuleHandlers,
    ...processHandlers,
    ...reputationHandlers,
    ...revealHandlers,
    ...ruleAssociationHandlers,
    ...ruleGroupHandlers,
    ...threatTagHandlers,
    ...watchlistHandlers,
    ...watchlistReportHandlers,
    ...upgradeHandlers,
  ],
  demo: [
    ...demoApplianceHandlers,
    ...demoAutoAssignHandlers,
    ...demoComplianceChangeHandlers,
    ...demoComplianceReadHandlers,
    ...demoDeviceActionHandlers,
    ...demoForwarderHandlers,
    ...demoGatewayHandlers,
    ...accountReadHandlers,
    ...accountChangeHandlers,
    ...demoHandlers,
    ...demoInboxHandlers,
    ...demoLiveQueryHandlers,
    ...demoLiveResponseHandlers,
    ...demoNoticeHandlers,
    ...demoRecommendationHandlers,
    ...demoReputationHandlers,
    ...demoResourceHandlers,
    ...demoSensorHandlers,
    ...demoSandboxHandlers,
    ...demoSettingHandlers,
    ...demoVulnerabilityHandlers,
  ],
};
