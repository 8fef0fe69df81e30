/** Endpoint events as the Data Forwarder writes them, and one small intrusion made of them. */
import { hash } from 'node:crypto';
import { alert } from './records';

const START = Date.now() - 60 * 60_000;
const LAPTOP = { device_id: 1, device_name: 'LAPTOP-1' };
export const SERVER = { device_id: 2, device_name: 'SERVER-2' };

export const sha256Of = (name) => hash('sha256', name);
export const md5Of = (name) => hash('md5', name);

/** `second` counts from an hour ago. */
export const timeAt = (second) => new Date(START + second * 1000).toISOString();

let pids = 0;

/** A file's hashes follow from its name. */
export function proc(name, parent, more = {}) {
  const { device = parent?.device ?? LAPTOP, path = `c:\\windows\\${name}`, cmdline = name } = more;
  const pid = (pids += 4);
  const guid = [
    'ORG',
    ...[device.device_id, pid, 0].map((part) => part.toString(16).padStart(8, '0')),
    '1d0',
  ].join('-');
  return { name, parent, device, path, cmdline, pid, guid, hashes: [md5Of(name), sha256Of(name)], ...more };
}

export function event(type, process, second, members = {}) {
  const { parent } = process;
  return {
    type: `endpoint.event.${type}`,
    event_origin: 'EDR',
    sensor_action: 'ACTION_ALLOW',
    device_timestamp: `${timeAt(second).slice(0, -1).replace('T', ' ')}0000 +0000 UTC`,
    device_os: 'WINDOWS',
    ...process.device,
    process_guid: process.guid,
    process_pid: process.pid,
    process_path: process.path,
    process_cmdline: process.cmdline,
    process_username: 'LAB\\ann',
    process_hash: process.hashes,
    process_reputation: process.reputation ?? 'REP_WHITE',
    process_publisher: process.publisher && [
      { name: process.publisher, state: 'FILE_SIGNATURE_STATE_SIGNED' },
    ],
    parent_guid: parent?.guid,
    parent_pid: parent?.pid,
    parent_path: parent?.path,
    parent_hash: parent?.hashes,
    ...members,
  };
}

export function launch(child, second, members = {}) {
  return event('procstart', child.parent, second, {
    action: 'ACTION_CREATE_PROCESS',
    childproc_guid: child.guid,
    childproc_pid: child.pid,
    childproc_name: child.path,
    childproc_hash: child.hashes,
    childproc_username: 'LAB\\ann',
    childproc_reputation: child.reputation ?? 'REP_WHITE',
    target_cmdline: child.cmdline,
    ...members,
  });
}

export function connect(process, second, netconn_domain, remote_ip = '203.0.113.9') {
  const peer = { netconn_domain, remote_ip, remote_port: 443, netconn_inbound: false };
  return event('netconn', process, second, { action: 'ACTION_CONNECTION_CREATE', ...peer });
}

export function logon(process, second, auth_username, hasFailed = false) {
  return event('', process, second, {
    type: 'auth.event.logonop',
    auth_event_action: hasFailed ? 'ACTION_LOGON_FAILED' : 'ACTION_LOGON_SUCCESS',
    windows_event_id: hasFailed ? 4625 : 4624,
    auth_failure_status: hasFailed ? '0xc000006d' : undefined,
    auth_username,
    auth_domain_name: 'LAB',
    auth_logon_type: 3,
    auth_remote_ipv4: '198.51.100.7',
  });
}

export function alertOn(process, second, members = {}) {
  const { parent } = process;
  return alert({
    ...process.device,
    backend_timestamp: timeAt(second),
    process_guid: process.guid,
    process_pid: process.pid,
    process_name: process.path,
    process_cmdline: process.cmdline,
    process_sha256: process.hashes[1],
    parent_guid: parent?.guid,
    parent_name: parent?.path,
    ...members,
  });
}

const explorer = proc('explorer.exe');
const outlook = proc('outlook.exe', explorer);
const word = proc('winword.exe', outlook);
const shell = proc('powershell.exe', word, {
  cmdline: 'powershell.exe -nop -w hidden',
  publisher: 'Microsoft Windows',
});
const payload = proc('up.exe', shell, {
  path: 'c:\\program files (x86)\\acme\\up.exe',
  reputation: 'REP_KNOWN_MALWARE',
});
const browser = proc('browser.exe', explorer);
const services = proc('services.exe', undefined, { device: SERVER });
const lsass = proc('lsass.exe', services);
const backup = proc('powershell.exe', services, { cmdline: 'powershell.exe -File backup.ps1' });

export const CAST = { explorer, outlook, word, shell, payload, browser, services, lsass, backup };

const wrote = (process, second, members) =>
  event('filemod', process, second, {
    action: 'ACTION_FILE_CREATE',
    filemod_name: payload.path,
    filemod_hash: payload.hashes,
    ...members,
  });

/** Nothing records the creation of `explorer` or of `services`. The payload runs on the laptop, and is only written on the server. */
export const STORY = [
  launch(outlook, 1),
  launch(browser, 2),
  launch(word, 3),
  launch(shell, 4),
  connect(shell, 5, 'bad.example'),
  wrote(shell, 6, {
    alert_id: 'phish',
    event_origin: 'NGAV',
    event_description: 'PowerShell wrote a program',
  }),
  event('crossproc', shell, 7, {
    action: 'ACTION_CREATE_REMOTE_THREAD',
    crossproc_guid: browser.guid,
    crossproc_name: browser.path,
  }),
  launch(payload, 8),
  event('regmod', payload, 9, { action: 'ACTION_WRITE_VALUE', regmod_name: '\\registry\\machine\\run\\up' }),
  connect(browser, 10, 'news.example', '192.0.2.80'),
  launch(lsass, 11),
  launch(backup, 12),
  wrote(backup, 13),
  logon(lsass, 14, 'ann'),
  logon(lsass, 15, 'bob', true),
  logon(lsass, 16, 'bob', true),
  alertOn(shell, 20, { id: 'phish', reason: 'Word started PowerShell', severity: 8 }),
];

/** One parent with `count` children of one file. The one at `alerted` has an alert. */
export function wideFamily(count, alerted = Math.floor(count * 0.7)) {
  const parent = proc('spawner.exe', proc('services.exe'));
  const children = Array.from({ length: count }, (_, index) =>
    proc('worker.exe', parent, { cmdline: `worker.exe --job ${index}` }),
  );
  const launches = children.map((child, index) => launch(child, 1 + index / 10));
  return { parent, children, records: [launch(parent, 0), ...launches, alertOn(children[alerted], 3000)] };
}

export function deepChain(depth) {
  const links = [proc('root.exe')];
  while (links.length < depth) links.push(proc(`link${links.length}.exe`, links.at(-1)));
  return { links, records: links.slice(1).map((link, index) => launch(link, index)) };
}
