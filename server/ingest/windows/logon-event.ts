/** Reads the Security log's logon events as the vendor's auth events. */
import { SECOND } from '../../../shared/time/relative';
import { detailsOf, type EventRow } from '../../store/telemetry/event-row';
import { pathOf } from '../members';
import { numberIn, rowOf, type WindowsEvent } from './windows-event';

const ACTIONS = new Map([
  [4624, 'LOGON_SUCCESS'],
  [4625, 'LOGON_FAILED'],
  [4634, 'LOGOFF_SUCCESS'],
  [4647, 'LOGOFF_SUCCESS'],
  [4648, 'EXPLICIT_CREDENTIALS_USED'],
  [4672, 'PRIVILEGES_GRANTED'],
  [4740, 'ACCOUNT_LOCKED'],
  [4768, 'TICKET_REQUESTED'],
  [4769, 'TICKET_REQUESTED'],
  [4771, 'LOGON_FAILED'],
  [4776, 'CREDENTIALS_CHECKED'],
  [4778, 'SESSION_RECONNECTED'],
  [4779, 'SESSION_DISCONNECTED'],
]);

const INTERACTIVE_TYPES = [2, 7, 10, 11];
const REMOTE_TYPES = [3, 8, 10];

export function isLogonEvent({ source, id }: WindowsEvent): boolean {
  return /microsoft-windows-security-auditing|(^| )security$/.test(source) && ACTIONS.has(id);
}

/** Such as `0x3e7`, whether the source gave that or 999. */
function inHex(text: string | undefined): string | undefined {
  return text && /^(0x[\da-f]+|\d+)$/i.test(text) ? `0x${BigInt(text).toString(16)}` : text;
}

export function logonEvent(event: WindowsEvent, time: number): EventRow {
  // Privileges are granted to the subject. Every other event is about its target.
  const role = event.id === 4672 ? 'Subject' : 'Target';
  const type = numberIn(event, 'LogonType');
  const status = inHex(event.get('Status'));
  const hasFailed = status !== undefined && status !== '0x0';
  return {
    ...rowOf(event, 'auth', time, event.recordId ? [Math.floor(time / SECOND)] : [time]),
    event_action: hasFailed ? 'LOGON_FAILED' : ACTIONS.get(event.id),
    auth_username: event.get(`${role}UserName`) ?? event.get('AccountName'),
    auth_domain_name: event.get(`${role}DomainName`) ?? event.get('AccountDomain'),
    auth_logon_type: type,
    auth_remote_device: event.get('WorkstationName') ?? event.get('Workstation') ?? event.get('ClientName'),
    remote_ip: (event.get('IpAddress') ?? event.get('ClientAddress'))?.replace(/^::ffff:(?=\d+\.)/, ''),
    remote_port: numberIn(event, 'IpPort') || undefined,
    process: { name: pathOf(event.get('ProcessName')), pid: numberIn(event, 'ProcessId') || undefined },
    details: detailsOf({
      auth_user_id: event.get(`${role}UserSid`) ?? event.get('TargetSid'),
      auth_logon_id: inHex(event.get(`${role}LogonId`)),
      auth_package: event.get('AuthenticationPackageName') ?? event.get('PackageName'),
      auth_server: event.get('TargetServerName') ?? event.get('ServiceName'),
      auth_privileges: event.get('PrivilegeList')?.split(/\s+/),
      auth_requested_by: role === 'Target' ? event.get('SubjectUserName') : undefined,
      auth_failure_status: hasFailed ? status : undefined,
      auth_failure_sub_status: hasFailed ? inHex(event.get('SubStatus')) : undefined,
      auth_interactive_logon: type === undefined ? undefined : INTERACTIVE_TYPES.includes(type),
      auth_remote_logon: type === undefined ? undefined : REMOTE_TYPES.includes(type),
    }),
  };
}
