import * as alertDetails from './alert-details';
import * as alertNotes from './alert-notes';
import * as alertRules from './alert-rules';
import * as alertTrends from './alert-trends';
import * as alerts from './alerts';
import * as assetGroups from './asset-groups';
import * as audit from './audit';
import * as binaries from './binaries';
import * as branding from './branding';
import type { Call } from './call';
import * as compliance from './compliance';
import * as computeResources from './compute-resources';
import { reportLog, ruleLog } from './deliveries';
import * as deviceActions from './device-actions';
import * as deviceControl from './device-control';
import * as devices from './devices';
import * as dashboard from './dashboard';
import * as connectors from './connectors';
import * as embed from './embed';
import * as entitlements from './entitlements';
import * as favorites from './favorites';
import * as forwarders from './forwarders';
import * as gateways from './gateways';
import * as publicCloud from './public-cloud';
import * as frames from './frames';
import * as generalSettings from './general-settings';
import * as grants from './grants';
import * as imports from './imports';
import * as incidents from './incidents';
import * as inbox from './inbox';
import * as investigate from './investigate';
import * as jobs from './jobs';
import * as links from './links';
import * as liveQuery from './live-query';
import * as liveResponse from './live-response';
import * as alertHunts from './alert-hunts';
import * as mdrHunts from './mdr-hunts';
import * as mdrQueue from './mdr-queue';
import * as mdrSuppressions from './mdr-suppressions';
import * as mssp from './mssp';
import * as notificationRules from './notification-rules';
import * as notifications from './notifications';
import * as oneTimeCodes from './one-time-codes';
import * as personalKeys from './personal-keys';
import * as policies from './policies';
import * as policyAssignment from './policy-assignment';
import * as processAnalysis from './process-analysis';
import * as publishedLayouts from './published-layouts';
import * as recommendations from './recommendations';
import * as report from './report';
import * as reputation from './reputation';
import * as ruleGroups from './rule-groups';
import * as sensorDiagnostics from './sensor-diagnostics';
import * as sensorGroups from './sensor-groups';
import * as sensorSetup from './sensor-setup';
import * as sensorUpdates from './sensor-updates';
import * as sensorKits from './sensor-kits';
import * as roles from './roles';
import * as sandbox from './sandbox';
import * as session from './session';
import * as sso from './sso';
import * as support from './support';
import * as supportOrgs from './support-orgs';
import * as tenants from './tenants';
import * as threatReports from './threat-reports';
import * as vulnerabilities from './vulnerabilities';
import * as tracer from './tracer';
import * as users from './users';
import * as watchlists from './watchlists';

const FAMILIES: object[] = [
  alertDetails,
  alertNotes,
  alertRules,
  alertTrends,
  alerts,
  assetGroups,
  audit,
  binaries,
  branding,
  compliance,
  computeResources,
  deviceActions,
  deviceControl,
  devices,
  dashboard,
  connectors,
  embed,
  favorites,
  forwarders,
  gateways,
  publicCloud,
  frames,
  generalSettings,
  grants,
  imports,
  inbox,
  incidents,
  investigate,
  ...Object.values(investigate.SEARCHES),
  jobs,
  links,
  liveQuery,
  liveResponse,
  alertHunts,
  mdrHunts,
  mdrQueue,
  mdrSuppressions,
  mssp,
  notificationRules,
  notifications,
  oneTimeCodes,
  personalKeys,
  policies,
  policyAssignment,
  processAnalysis,
  publishedLayouts,
  recommendations,
  report,
  reportLog,
  reputation,
  ruleGroups,
  ruleLog,
  sensorGroups,
  sensorDiagnostics,
  sensorSetup,
  sensorUpdates,
  sensorKits,
  roles,
  roles.GLOBAL_ROLES,
  roles.TENANT_ROLES,
  sandbox,
  session,
  sso,
  support,
  supportOrgs,
  entitlements,
  tenants,
  tracer,
  threatReports,
  vulnerabilities,
  users,
  watchlists,
];

export function isCall(value: unknown): value is Call {
  return typeof value === 'object' && value !== null && 'method' in value && 'path' in value;
}

/** Every declared call. Not for browser bundles, which import only the calls they make. */
export const ALL_CALLS: Call[] = FAMILIES.flatMap((family): unknown[] => Object.values(family)).filter(
  isCall,
);
