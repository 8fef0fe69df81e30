/** People signing in to demo Windows devices, and one attacker guessing at passwords. */
import { HOUR, MINUTE, SECOND } from '../../shared/time/relative';
import type { Members, Recorder } from './event-record';
import type { DemoDevice } from './fleet';
import { LSASS } from './lineage';

const ACTIONS = new Map([
  [4624, 'ACTION_LOGON_SUCCESS'],
  [4625, 'ACTION_LOGON_FAILED'],
  [4634, 'ACTION_LOGOFF_SUCCESS'],
  [4672, 'ACTION_PRIVILEGES_GRANTED'],
]);
const WRONG_PASSWORD = { auth_failure_status: '0xc000006d', auth_failure_sub_status: '0xc000006a' };
const GUESSED = ['administrator', 'svc-backup', 'svc-sql', 'helpdesk', 'svc-fs', 'scanner'];

function record(recorder: Recorder, time: number, id: number, account: string, more: Members): void {
  const { machine } = recorder;
  recorder.event('auth.event.logonop', machine.running(LSASS, time), time, {
    windows_event_id: id,
    auth_event_action: ACTIONS.get(id),
    auth_username: account,
    auth_domain_name: machine.customer.domain.toUpperCase(),
    ...(id === 4625 && WRONG_PASSWORD),
    ...more,
  });
}

function from(device: DemoDevice): Members {
  return {
    auth_logon_type: 3,
    auth_remote_logon: true,
    auth_remote_device: device.name,
    auth_remote_ipv4: device.internalIp,
  };
}

/** One session. A server's are opened over the network, from the other devices. */
export function recordSession(recorder: Recorder, time: number, now: number, fleet: DemoDevice[]): void {
  const { chance, device } = recorder.machine;
  const origin = device.role === 'server' ? chance.pick(fleet) : undefined;
  const { account } = origin ?? device;
  const session = {
    auth_package: 'Kerberos',
    auth_logon_id: `0x${chance.between(0x10000, 0xffffff).toString(16)}`,
    ...(origin ? from(origin) : { auth_logon_type: chance.pick([2, 7]), auth_interactive_logon: true }),
  };
  if (chance.happens(0.06)) record(recorder, time - 9 * SECOND, 4625, account, session);
  record(recorder, time, 4624, account, session);
  const end = time + chance.between(MINUTE, 6 * HOUR);
  if (end < now) record(recorder, end, 4634, account, session);
}

/** The guessing ends at `time`, with the last account's password found. */
export function recordGuessing(recorder: Recorder, time: number, attacker: DemoDevice): void {
  const attempt = { ...from(attacker), auth_package: 'NTLM' };
  const tries = Array.from({ length: 8 }, () => GUESSED).flat();
  for (const [index, account] of tries.entries()) {
    record(recorder, time - (tries.length - index) * 7 * SECOND, 4625, account, attempt);
  }
  record(recorder, time, 4624, 'svc-backup', attempt);
  record(recorder, time + 2, 4672, 'svc-backup', attempt);
}
