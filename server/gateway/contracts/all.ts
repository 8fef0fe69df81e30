import { callId } from '../../../shared/api/call';
import { alertNoteContracts } from './alert-notes';
import { alertContracts } from './alerts';
import { binaryContracts } from './binaries';
import type { Contract } from './contract';
import { deviceActionContracts } from './device-actions';
import { deviceContracts } from './devices';
import { dashboardContracts } from './dashboard';
import { importContracts } from './imports';
import { msspContracts } from './mssp';
import { platformContracts } from './platform';
import { reputationContracts } from './reputation';
import { sessionContracts } from './session';
import { telemetryContracts } from './telemetry';
import { vulnerabilityContracts } from './vulnerabilities';

const CONTRACTS = new Map(
  [
    ...alertContracts,
    ...alertNoteContracts,
    ...binaryContracts,
    ...deviceActionContracts,
    ...deviceContracts,
    ...dashboardContracts,
    ...importContracts,
    ...msspContracts,
    ...platformContracts,
    ...reputationContracts,
    ...sessionContracts,
    ...telemetryContracts,
    ...vulnerabilityContracts,
  ].map((contract) => {
    return [callId(contract.call), contract];
  }),
);

/** A call without a contract takes no body and no query, and is refused to a confined token. */
export function contractOf(id: string): Omit<Contract, 'call'> {
  return CONTRACTS.get(id) ?? {};
}
