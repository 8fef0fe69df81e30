import { callId } from '../../../shared/api/call';
import { accessContracts } from './access';
import { alertNoteContracts } from './alert-notes';
import { alertContracts } from './alerts';
import { assetGroupContracts } from './asset-groups';
import { auditContracts } from './audit';
import { binaryContracts } from './binaries';
import { complianceContracts } from './compliance';
import type { Contract } from './contract';
import { deviceActionContracts } from './device-actions';
import { deviceControlContracts } from './device-control';
import { brandingContracts } from './branding';
import { deviceContracts } from './devices';
import { dashboardContracts } from './dashboard';
import { entitlementContracts } from './entitlements';
import { embeddingContracts } from './embedding';
import { incidentContracts } from './incidents';
import { importContracts } from './imports';
import { liveQueryContracts } from './live-query';
import { liveResponseContracts } from './live-response';
import { mdrContracts } from './mdr';
import { msspContracts } from './mssp';
import { notificationContracts } from './notifications';
import { platformContracts } from './platform';
import { policyContracts } from './policies';
import { recommendationContracts } from './recommendations';
import { reportContracts } from './report';
import { reputationContracts } from './reputation';
import { roleContracts } from './roles';
import { forwarderContracts } from './forwarders';
import { gatewayContracts } from './gateways';
import { publicCloudContracts } from './public-cloud';
import { generalSettingContracts } from './general-settings';
import { ruleGroupContracts } from './rule-groups';
import { sandboxContracts } from './sandbox';
import { sensorGroupContracts } from './sensor-groups';
import { sensorContracts } from './sensors';
import { sessionContracts } from './session';
import { ssoContracts } from './sso';
import { supportOrgContracts } from './support-orgs';
import { telemetryContracts } from './telemetry';
import { tracerContracts } from './tracer';
import { threatReportContracts } from './threat-reports';
import { vulnerabilityContracts } from './vulnerabilities';
import { watchlistContracts } from './watchlists';

const CONTRACTS = new Map(
  [
    ...accessContracts,
    ...alertContracts,
    ...alertNoteContracts,
    ...assetGroupContracts,
    ...auditContracts,
    ...binaryContracts,
    ...brandingContracts,
    ...complianceContracts,
    ...deviceActionContracts,
    ...sensorContracts,
    ...sensorGroupContracts,
    ...deviceControlContracts,
    ...deviceContracts,
    ...dashboardContracts,
    ...embeddingContracts,
    ...importContracts,
    ...incidentContracts,
    ...liveQueryContracts,
    ...liveResponseContracts,
    ...mdrContracts,
    ...msspContracts,
    ...supportOrgContracts,
    ...entitlementContracts,
    ...notificationContracts,
    ...platformContracts,
    ...policyContracts,
    ...recommendationContracts,
    ...reportContracts,
    ...reputationContracts,
    ...roleContracts,
    ...ruleGroupContracts,
    ...forwarderContracts,
    ...gatewayContracts,
    ...publicCloudContracts,
    ...generalSettingContracts,
    ...sandboxContracts,
    ...sessionContracts,
    ...ssoContracts,
    ...telemetryContracts,
    ...tracerContracts,
    ...threatReportContracts,
    ...vulnerabilityContracts,
    ...watchlistContracts,
  ].map((contract) => {
    return [callId(contract.call), contract];
  }),
);

/** A call without a contract takes no body and no query, and is refused to a confined token. */
export function contractOf(id: string): Omit<Contract, 'call'> {
  return CONTRACTS.get(id) ?? {};
}
