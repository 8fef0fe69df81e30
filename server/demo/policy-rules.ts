/** Ties the demo's alerts to the rules of its policies. */
import { listOf } from '../../shared/api/alert';
import { CORE_PREVENTION } from '../store/policies/configs';
import { uuidOf } from './chance';
import type { Detection } from './detection';

export const RDP_REFUSED = 'Inbound RDP was refused by the firewall';
export const SMB_REFUSED = 'Outbound SMB to the internet was refused';
export const UPLOAD_REFUSED = 'An upload to a personal storage site was refused';
export const TILL_REFUSED = 'A till was refused a connection to the internet';

export function ruleIdOf(reason: string): string {
  return uuidOf(`rule ${reason}`);
}

const STOPPED_BY = new Map([
  ['DUMP_PROCESS_MEMORY', CORE_PREVENTION.credentials],
  ['RUN_CMD_SHELL', CORE_PREVENTION.scripts],
  ['DATA_TO_ENCRYPTION', CORE_PREVENTION.intelligence],
]);

/** The members of an alert that core prevention raised. */
export function corePreventionMembers({
  type,
  reason,
  blocked,
  members,
}: Detection): Record<string, unknown> {
  const config = listOf(members?.ttps)
    .map((ttp) => STOPPED_BY.get(ttp))
    .find(Boolean);
  if (type !== 'CB_ANALYTICS' || !blocked || !config) return {};
  return {
    reason_code: `${config.id}:${ruleIdOf(reason)}`,
    rule_config_id: config.id,
    rule_config_name: config.name,
  };
}
