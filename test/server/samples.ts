/** A valid request for each call that needs more than its path. */
import { getNetworkDetails, getNetworkReplay, revealScript } from '../../shared/api/alert-details';
import * as notes from '../../shared/api/alert-notes';
import { countFirewallHits } from '../../shared/api/alert-rules';
import { alertGroupHistogram } from '../../shared/api/alert-trends';
import * as alerts from '../../shared/api/alerts';
import { facetAuditTrail } from '../../shared/api/audit';
import { downloadBinaries } from '../../shared/api/binaries';
import * as compliance from '../../shared/api/compliance';
import * as resources from '../../shared/api/compute-resources';
import * as actions from '../../shared/api/device-actions';
import * as usb from '../../shared/api/device-control';
import { facetDevices } from '../../shared/api/devices';
import * as dashboard from '../../shared/api/dashboard';
import * as connectors from '../../shared/api/connectors';
import { mintEmbedToken } from '../../shared/api/embed';
import { addFavorite, updateFavorite } from '../../shared/api/favorites';
import * as grants from '../../shared/api/grants';
import { issueFrameToken, setFrameOrigins } from '../../shared/api/frames';
import { sendImportPiece } from '../../shared/api/imports';
import * as investigate from '../../shared/api/investigate';
import * as liveQuery from '../../shared/api/live-query';
import * as live from '../../shared/api/live-response';
import { CASE_BODIES } from '../support/cases';
import { GROUP_BODIES, NO_SUCH_GROUP } from '../support/groups';
import { SENSOR_BODIES } from '../support/sensors';
import { CLOUD_BODIES } from '../support/cloud';
import { ESTATE_BODIES, ESTATE_QUERIES } from '../support/estate';
import { layoutOf } from '../support/layouts';
import { notificationBodies } from '../support/notifications';
import { SUPPORT_BODIES } from '../support/organisations';
import { MDR_BODIES } from '../support/mdr';
import { saveBranding } from '../../shared/api/branding';
import { publishLayout } from '../../shared/api/published-layouts';
import { getReport } from '../../shared/api/report';
import * as mssp from '../../shared/api/mssp';
import { startTree, validateEventSearch } from '../../shared/api/process-analysis';
import * as policies from '../../shared/api/policies';
import { decideRecommendation } from '../../shared/api/recommendations';
import * as reputation from '../../shared/api/reputation';
import * as roles from '../../shared/api/roles';
import { requestSandbox } from '../../shared/api/sandbox';
import { switchTenant } from '../../shared/api/session';
import * as sso from '../../shared/api/sso';
import { logClientError, sendFeedback } from '../../shared/api/support';
import { changeDismissal, reassessDevice } from '../../shared/api/vulnerabilities';
import * as users from '../../shared/api/users';
import { reputationRule } from '../../shared/policies/starting-policy';
import * as watchlists from '../../shared/api/watchlists';
import { IDENTITY, metadataOf } from '../support/identity-provider';

const facets = { terms: { fields: ['type'] } };
const watchlistReport = { title: 'Sample', severity: 1, iocs: { dns: ['a.example'] } };
const favorite = { name: 'Sample', type: 'alerts', search_params: { query: '' } };

const install = {
  compute_resources: [{ resource_manager_id: 'none', compute_resource_id: 'none' }],
  sensor_types: [{ device_type: 'WINDOWS', architecture: '64', type: 'WINDOWS', version: '4.0.3.2029' }],
};

const HASH = 'a'.repeat(64);
const ban = { override_list: 'BLACK_LIST', override_type: 'SHA256', sha256_hash: HASH };
const PARAMS = {
  groupId: NO_SUCH_GROUP,
  sha256: HASH,
  hash: HASH,
  deviceId: 1,
};

const VIEWER = roles.builtInUrn('viewer');
const person = { email: 'sample@lab.example', first_name: 'Sample' };
const loginUrl = 'https://idp.example/login';
const samlConfig = {
  enabled: false,
  entityId: 'urn:sample',
  ssoLoginUrl: loginUrl,
  certificates: [IDENTITY.cert],
};

function accessBodies(org) {
  const profile = { orgs: { allow: [grants.orgUrn(org)] }, roles: [VIEWER] };
  return [
    [facetAuditTrail, { terms: { fields: ['actor'] } }],
    [roles.TENANT_ROLES.add, { name: 'Sample' }],
    [roles.TENANT_ROLES.update, { name: 'Sample' }],
    [roles.setSubroleLinks, { subroles: [] }],
    [roles.addRoleOverride, { withheld: [] }],
    [roles.updateRoleOverride, { withheld: [] }],
    [roles.startEmulation, { role_urn: VIEWER }],
    [users.addUser, person],
    [users.updateUser, person],
    [users.resetCredentials, { reset: 'LINK' }],
    [users.setSignInRules, { require_codes: false }],
    [grants.fetchGrants, []],
    [grants.addGrant, { principal: 'none' }],
    [grants.addProfile, profile],
    [grants.updateProfile, profile],
    [connectors.addConnector, { name: 'Sample', connectorRole: VIEWER }],
    [connectors.updateConnector, { name: 'Sample' }],
    [sso.saveSaml, { samlConfig }],
    [sso.importProvider, { metadata: metadataOf(loginUrl) }],
    [sso.addDomain, { domain: 'lab.example' }],
    [sso.setRecoveryUser, { login_id: 999, password: 'a long enough password' }],
    [sso.migrateToSso, { status: 'reverted' }],
  ];
}

const QUERIES = new Map([
  ...ESTATE_QUERIES,
  [getNetworkDetails, { alert_id: 'none' }],
  [getNetworkReplay, { alert_id: 'none' }],
  [getReport, { from: '2026-03-01', to: '2026-03-31' }],
  [sendImportPiece, { name: 'a.jsonl', offset: 0, size: 2 }],
]);

export function sampleInput(call, org) {
  const bodies = new Map([
    [issueFrameToken, { widgets: ['alerts'], access: 'read' }],
    [setFrameOrigins, { origins: ['https://siem.example'] }],
    [alerts.facetAlerts, facets],
    [alerts.facetAlertGroups, facets],
    [alerts.alertHistogram, { bucket_size: '+1DAY' }],
    [alertGroupHistogram, { bucket_size: '+1DAY' }],
    [dashboard.saveLayouts, { layouts: [] }],
    [dashboard.saveVisitorLayouts, { layouts: [] }],
    [dashboard.exportTiles, { figures: [] }],
    [alerts.updateWorkflow, { criteria: { id: ['none'] }, status: 'CLOSED' }],
    [alerts.setAutoClose, { threat_id: ['none'], state: 'OPEN' }],
    [alerts.exportAlerts, { query: 'severity:10' }],
    [notes.addAlertNote, { note: 'A note' }],
    [notes.addThreatNote, { note: 'A note' }],
    [notes.markNotesRead, { note_ids: ['none'] }],
    [notes.findUnreadNotes, { note_ids: ['none'] }],
    [notes.addThreatTags, { tags: ['a'] }],
    [revealScript, { input: 'dir' }],
    ...Object.values(investigate.SEARCHES).flatMap(({ groups, startDetails }) => [
      [groups, { fields: ['device_name'] }],
      [startDetails, { alert_id: 'none' }],
    ]),
    [investigate.validateProcessSearch, { query: 'a' }],
    [investigate.validateUnifiedSearch, { query: 'a' }],
    [validateEventSearch, { query: 'a' }],
    [investigate.exportEvents, { api_resource: 'PROCESSES', query: { query: 'process_pid:1' } }],
    [startTree, { process_guid: 'none' }],
    [requestSandbox, { sha256: HASH }],
    [downloadBinaries, { sha256: [HASH] }],
    [reputation.addOverride, ban],
    [usb.facetDrives, { terms: { fields: ['status'] } }],
    [usb.addApprovals, [{ vendor_id: '0x0001' }]],
    [usb.updateApproval, { vendor_id: '0x0001' }],
    [usb.addBlocks, [{ policy_id: '1' }]],
    [usb.updateBlock, { policy_id: '1' }],
    [compliance.cloneBenchmarkSet, { benchmark_name: 'Sample' }],
    [compliance.actOnBenchmarkSet, { action: 'REASSESS' }],
    [compliance.switchBenchmarkRules, [{ rule_id: 'none', enabled: true }]],
    [compliance.actOnAssessedDevices, { action: 'REASSESS', device_ids: [1] }],
    [compliance.diffBundle, { old_version: '1', new_version: '2' }],
    [compliance.acknowledgeBundle, { old_version: '1', new_version: '2' }],
    [compliance.setScanSettings, { scan_schedule: 'FREQ=DAILY;BYHOUR=1', scan_timezone: 'UTC' }],
    [decideRecommendation, { action: 'REJECT' }],
    [reputation.deleteOverrides, ['none']],
    [reputation.trustCertificates, { certificates: [{ signed_by: 'Sample' }] }],
    [reputation.uploadOverrides, { filename: 'a.csv', rows: [ban] }],
    [countFirewallHits, { rule_ids: ['none'] }],
    [policies.createPolicy, { name: 'Sample' }],
    [policies.updatePolicy, { name: 'Sample' }],
    [policies.changeRules, { changes: [{ new_rule: reputationRule('PUP') }], target_policy_ids: [1] }],
    [policies.updateRuleConfigs, [{ id: 'none' }]],
    [
      policies.copyFirewallGroups,
      { target_policy_ids: [1], parameters: { rule_groups: [{ name: 'Sample' }] } },
    ],
    [policies.setSensorSetting, { name: 'HASH_MD5', value: 'false' }],
    [reputation.setAutoLevels, reputation.NO_AUTO_LEVELS],
    [reputation.submitKnownBad, { sha256: HASH }],
    [facetDevices, { terms: { fields: ['os'] } }],
    [resources.facetResources, { terms: { fields: ['region'] } }],
    [resources.summarizeResources, { summary_fields: ['region'] }],
    [resources.searchApplianceComponents, { criteria: { type: ['APPLIANCE'] } }],
    [resources.installSensors, { action_type: 'INSTALL', install_request: install }],
    [actions.actOnDevices, { action_type: 'BACKGROUND_SCAN', device_id: [1], options: { toggle: 'ON' } }],
    [actions.deleteFileOnDevices, { deviceIds: [1] }],
    [actions.uploadFileFromDevices, { deviceIds: [1] }],
    [actions.renewActivationCodes, { deviceIds: [1] }],
    ...SENSOR_BODIES,
    [watchlists.createWatchlist, { name: 'Sample' }],
    [watchlists.updateWatchlist, { name: 'Sample' }],
    [watchlists.countWatchlistHits, { watchlist_ids: ['none'], intervals: [60] }],
    [watchlists.createReport, watchlistReport],
    [watchlists.updateReport, watchlistReport],
    [watchlists.evaluateWatchlist, { watchlist_id: 'none' }],
    [watchlists.startReportHits, { process_guid: 'none' }],
    [live.startSession, { device_id: 1 }],
    [live.sendCommand, { name: 'process list' }],
    [live.uploadSessionFile, { file: new File(['a'], 'a.txt') }],
    [liveQuery.startRun, { sql: 'SELECT 1', device_filter: { device_id: [1] } }],
    [liveQuery.stopRun, { status: 'CANCELLED' }],
    ...[liveQuery.createTemplate, liveQuery.updateTemplate].map((call) => [
      call,
      {
        sql: 'SELECT 1',
        device_filter: { device_id: [1] },
        schedule: { rrule: 'FREQ=DAILY', timezone: 'UTC' },
      },
    ]),
    ...[liveQuery.facetResults, liveQuery.facetSummaries].map((call) => [
      call,
      { terms: { fields: ['status'] } },
    ]),
    [liveQuery.facetTemplates, { terms: { fields: ['schedule.status'] } }],
    [actions.killLiveResponse, { device_ids: [1] }],
    [
      actions.remediateWithNsx,
      { action_type: 'NSX_REMEDIATION', device_ids: [1], options: { toggle: 'ON', tag: 'CB-NSX-Isolate' } },
    ],
    [actions.facetDeviceRequests, { terms: { fields: ['status'] } }],
    [reassessDevice, { action_type: 'REFRESH' }],
    [changeDismissal, { action_type: 'UNDISMISS', rule_ids: [1] }],
    ...accessBodies(org),
    ...GROUP_BODIES,
    ...ESTATE_BODIES,
    ...CLOUD_BODIES,
    ...CASE_BODIES,
    ...SUPPORT_BODIES,
    ...notificationBodies(org),
    [addFavorite, favorite],
    [updateFavorite, favorite],
    [mintEmbedToken, { org, widgets: ['alerts'], access: 'read', user: 'a' }],
    [mssp.facetCustomers, { terms: { fields: ['kind'] } }],
    [publishLayout, { layout: layoutOf('Sample', ['alerts']) }],
    [saveBranding, { settings: {}, version: 0 }],
    ...MDR_BODIES,
    [mssp.setCustomerNote, { note: 'A note' }],
    [mssp.takeOverTenant, { targetOrgKey: 'NONE', token: 'none' }],
    [switchTenant, { org_key: org }],
    [logClientError, { message: 'A fault', page: '/' }],
    [sendFeedback, { category: 'IDEA', feedback: 'An idea' }],
  ]);
  return {
    params: Object.fromEntries(
      [...call.path.matchAll(/\{(?!org(?:Id)?\})(\w+)\}/g)].map(([, name]) => [name, PARAMS[name] ?? 'none']),
    ),
    query: QUERIES.get(call),
    body: bodies.get(call) ?? (/^P/.test(call.method) ? {} : undefined),
  };
}
