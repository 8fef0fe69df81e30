/** What every simulated device of a system has, whatever its telemetry says. */
import { DAY, SECOND } from '../../../shared/time/relative';
import { Chance } from '../chance';
import { residentsOf, usualParentOf } from '../lineage';
import type { Host } from './host';

const VERSION_KEY = 'HKLM\\SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion';
const RUN_KEY = 'HKLM\\SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\Run';
const SERVICES_KEY = 'HKLM\\SYSTEM\\CurrentControlSet\\Services';

/** The signed-in person's hive, and the one that the sensor's own account has. */
export const USER_HIVE = 'HKU\\S-1-5-21-1000-2000-3000-1001';
export const SYSTEM_HIVE = 'HKU\\S-1-5-18';

const WINDOWS_TOOLS = ['cmd', 'hostname', 'ipconfig', 'ping', 'tasklist', 'whoami', 'notepad'];
const UNIX_TOOLS = ['sh', 'echo', 'hostname', 'ping', 'ps', 'sleep', 'whoami'];

const SERVICES = {
  Dnscache: 'svchost.exe -k NetworkService -p',
  EventLog: 'svchost.exe -k LocalServiceNetworkRestricted -p',
  Schedule: 'svchost.exe -k netsvcs -p',
  Spooler: 'spoolsv.exe',
};

/** A path that ends in a separator is a folder. A file without text is known by its name alone. */
function filesOf({
  facts: { os, name, account, address, osVersion },
}: Host): [path: string, text?: string][] {
  const hosts = `# Simulated for the demo.\n127.0.0.1 localhost\n${address} ${name.toLowerCase()}\n`;
  if (os === 'WINDOWS') {
    return [
      ['c:\\windows\\system32\\drivers\\etc\\hosts', hosts.replaceAll('\n', '\r\n')],
      ['c:\\windows\\win.ini', '; Simulated for the demo.\r\n[Mail]\r\nMAPI=1\r\n'],
      ['c:\\windows\\system32\\spoolsv.exe'],
      ...WINDOWS_TOOLS.map((tool): [string] => [`c:\\windows\\system32\\${tool}.exe`]),
      ...['windows\\temp', 'program files', 'programdata'].map((folder): [string] => [`c:\\${folder}\\`]),
      ...['desktop', 'documents', 'downloads'].map((folder): [string] => [
        `c:\\users\\${account}\\${folder}\\`,
      ]),
    ];
  }
  const home = `${os === 'MAC' ? '/Users' : '/home'}/${account}`;
  return [
    ['/etc/hosts', hosts],
    ['/etc/passwd', `root:x:0:0:root:/root:/bin/sh\n${account}:x:1000:1000::${home}:/bin/sh\n`],
    ['/etc/motd', `${osVersion} on ${name}. Simulated for the demo.\n`],
    ...UNIX_TOOLS.map((tool): [string] => [`/usr/bin/${tool}`]),
    ...['/tmp/', '/var/log/', `${home}/`].map((folder): [string] => [folder]),
  ];
}

function installRegistry(host: Host): void {
  const { installed, osVersion } = host.facts;
  const set = (key: string, name: string, data: string | number, type = 'REG_SZ'): void =>
    host.holdKey(key, installed, { name, data, type: typeof data === 'number' ? 'REG_DWORD' : type });
  set(VERSION_KEY, 'ProductName', osVersion.replace(/ x(64|86)$/, ''));
  set(VERSION_KEY, 'InstallDate', Math.floor(installed / SECOND));
  set(RUN_KEY, 'SecurityHealth', '%windir%\\system32\\SecurityHealthSystray.exe', 'REG_EXPAND_SZ');
  for (const [service, command] of Object.entries(SERVICES)) {
    set(`${SERVICES_KEY}\\${service}`, 'ImagePath', `%SystemRoot%\\system32\\${command}`, 'REG_EXPAND_SZ');
    set(`${SERVICES_KEY}\\${service}`, 'Start', 2);
  }
  for (const hive of [USER_HIVE, SYSTEM_HIVE]) host.holdKey(`${hive}\\Software`, installed);
}

export function install(host: Host): void {
  const changed = host.facts.installed;
  for (const [path, text] of filesOf(host)) {
    const base64 = text === undefined ? undefined : Buffer.from(text).toString('base64');
    const isFolder = path.endsWith(host.separator);
    host.holdFile({ path: isFolder ? path.slice(0, -1) : path, changed, isFolder, base64 });
  }
  if (host.isWindows) installRegistry(host);
}

export function systemAccountOf({ isWindows }: Host): string {
  return isWindows ? 'NT AUTHORITY\\SYSTEM' : 'root';
}

/** Starts those of the system's own processes that telemetry does not name. */
export function boot(host: Host): void {
  const { id, os, installed } = host.facts;
  const chance = Chance.quick(`boot ${id}`);
  const running = (path?: string) => host.all('processes').find((process) => process.path === path);
  for (const program of residentsOf(os)) {
    const { path } = program;
    // Telemetry's ids end at 16,000.
    const ownPid = chance.between(4001, 5000) * 4;
    if (running(path)) continue;
    const parent = running(usualParentOf(program, os)?.path);
    const pid = parent ? ownPid : host.isWindows ? 4 : 1;
    const started = (parent?.started ?? installed + 30 * DAY) + SECOND;
    const user = systemAccountOf(host);
    host.hold('processes', pid, { pid, parentPid: parent?.pid ?? 0, path, commandLine: path, user, started });
    if (!host.get('files', path)) host.holdFile({ path, changed: installed });
  }
}
