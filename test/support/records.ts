import { randomUUID } from 'node:crypto';

export function minutesAgo(minutes) {
  return new Date(Date.now() - minutes * 60_000).toISOString();
}

/** One alert as the Data Forwarder writes it. */
export function alert(members = {}) {
  const id = members.id ?? randomUUID();
  return {
    id,
    type: 'CB_ANALYTICS',
    threat_id: `threat-${id}`,
    reason: 'A test alert',
    severity: 5,
    backend_timestamp: minutesAgo(30),
    run_state: 'RAN',
    device_id: 1,
    device_name: 'TEST-01',
    device_os: 'WINDOWS',
    process_name: 'c:\\windows\\system32\\cmd.exe',
    ...members,
  };
}

/** "Alert 1" is the newest, and each next one is a minute older. */
export function alerts(count, membersOf = (number) => ({ reason: `Alert ${number}` })) {
  const newest = Date.now() - 10 * 60_000;
  return Array.from({ length: count }, (_, index) => {
    const backend_timestamp = new Date(newest - index * 60_000).toISOString();
    return alert({ reason: `Alert ${index + 1}`, backend_timestamp, ...membersOf(index + 1) });
  });
}
