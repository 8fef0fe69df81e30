/** The ordinary alerts of a working week, commonest first. */
import type { DeviceRole } from './customers';
import type { Detection } from './detection';
import {
  BASH,
  CMD,
  encodedCommand,
  EXPLORER,
  inProfile,
  installed,
  office,
  POWERSHELL,
  SVCHOST,
  system,
  unix,
} from './programs';
import { RDP_REFUSED, SMB_REFUSED } from './policy-rules';

const DESKS: DeviceRole[] = ['laptop', 'workstation'];
const WINDOWS: DeviceRole[] = [...DESKS, 'till', 'server'];
const AGENT = installed('contoso\\inventory\\agent.exe', 'Contoso Ltd');
const BROWSER = installed('litware\\browser\\browser.exe', 'Litware Inc');

type Chain = NonNullable<Detection['chain']>;
type Attack = NonNullable<Detection['attack']>;

function watchlist(
  reason: string,
  severity: number,
  on: DeviceRole[],
  attack: Attack,
  chain: Chain,
): Detection {
  return { type: 'WATCHLIST', reason, severity, on, attack, chain };
}

function analytics(
  reason: string,
  severity: number,
  on: DeviceRole[],
  ttps: string[],
  chain: Chain,
): Detection {
  const blocked = ttps.some((ttp) => ttp.startsWith('POLICY_'));
  return { type: 'CB_ANALYTICS', reason, severity, on, blocked, chain, members: { ttps } };
}

function firewall(
  reason: string,
  severity: number,
  on: DeviceRole[],
  chain: Chain,
  connection: Detection['connection'],
): Detection {
  return { type: 'HOST_BASED_FIREWALL', reason, severity, on, blocked: true, chain, connection };
}

export function usb(vendor: string, product: string, ids: [string, string], on: DeviceRole[]): Detection {
  const members = {
    vendor_name: vendor,
    product_name: product,
    vendor_id: ids[0],
    product_id: ids[1],
    external_device_friendly_name: `${vendor} ${product}`,
  };
  return {
    type: 'DEVICE_CONTROL',
    reason: 'Unapproved USB storage was connected',
    severity: 3,
    on,
    blocked: true,
    members,
  };
}

export function container(
  reason: string,
  severity: number,
  workload: string,
  rule: string,
  connection: Detection['connection'],
): Detection {
  const [k8s_namespace, k8s_workload_name] = workload.split('/');
  const members = {
    k8s_namespace,
    k8s_workload_name,
    k8s_kind: 'Deployment',
    k8s_policy: 'Production runtime',
    k8s_rule: rule,
  };
  return { type: 'CONTAINER_RUNTIME', reason, severity, on: ['linux'], connection, members };
}

export function intrusion(
  reason: string,
  severity: number,
  threat_name: string,
  rest: Partial<Detection>,
): Detection {
  return { type: 'INTRUSION_DETECTION_SYSTEM', reason, severity, members: { threat_name }, ...rest };
}

const INVENTORY_SCRIPT =
  "Get-CimInstance -ClassName 'Win32_QuickFixEngineering' | Export-Csv 'C:\\ProgramData\\Contoso\\patches.csv'";

export const NOISE: Detection[] = [
  watchlist(
    'Scheduled task runs a script at logon',
    3,
    WINDOWS,
    ['TA0003', 'T1053.005'],
    [
      CMD,
      system('schtasks.exe'),
      'schtasks /create /tn DriveMap /sc onlogon /tr \\\\fs-01\\netlogon\\drives.cmd /f',
    ],
  ),
  firewall(
    RDP_REFUSED,
    4,
    WINDOWS,
    [system('services.exe'), SVCHOST, 'svchost.exe -k termsvcs -s TermService'],
    { inbound: true, port: 3389, address: '203.0.113.77' },
  ),
  watchlist(
    'PowerShell ran an encoded command',
    4,
    WINDOWS,
    ['TA0002', 'T1059.001'],
    [AGENT, POWERSHELL, `powershell.exe -NoProfile -EncodedCommand ${encodedCommand(INVENTORY_SCRIPT)}`],
  ),
  watchlist(
    'A download was piped into a shell',
    5,
    ['linux', 'mac'],
    ['TA0002', 'T1059.004'],
    [BASH, unix('/usr/bin/curl'), 'curl -fsSL https://get.toolchain.example/install.sh'],
  ),
  analytics(
    'An unknown program opened a network connection',
    2,
    [...DESKS, 'till'],
    ['UNKNOWN_APP', 'NETWORK_ACCESS', 'ACTIVE_CLIENT'],
    [EXPLORER, inProfile('appdata\\local\\meetnow\\meetnow.exe', 'NOT_LISTED'), 'meetnow.exe --background'],
  ),
  watchlist(
    'Domain groups were listed',
    3,
    DESKS,
    ['TA0007', 'T1069.002'],
    [CMD, system('net.exe'), 'net group /domain'],
  ),
  container(
    'A workload reached a public address outside its baseline',
    4,
    'storefront/checkout',
    'Allowed public destinations',
    { port: 443, address: '203.0.113.14', domain: 'api.payments.example' },
  ),
  analytics(
    'Unwanted toolbar installer was run',
    4,
    DESKS,
    ['PUP_APP', 'INSTALL', 'POLICY_DENY'],
    [BROWSER, inProfile('downloads\\setup_bundle.exe', 'PUP'), 'setup_bundle.exe /silent /offers=all'],
  ),
  usb('Proseware', 'Pocket Drive 32GB', ['0x1F10', '0x0032'], [...DESKS, 'till']),
  watchlist(
    'A launch agent was added',
    4,
    ['mac'],
    ['TA0003', 'T1543.001'],
    [
      unix('/bin/zsh'),
      unix('/bin/launchctl'),
      'launchctl load -w /Users/~/Library/LaunchAgents/example.devtools.updater.plist',
    ],
  ),
  intrusion('Traffic matched a web scanner’s signature', 3, 'Web vulnerability scan', {
    on: ['linux'],
    attack: ['TA0043', 'T1595.002'],
    chain: [unix('/usr/lib/systemd/systemd'), unix('/usr/sbin/nginx'), 'nginx: worker process'],
    connection: { inbound: true, port: 443, address: '203.0.113.201' },
  }),
  watchlist(
    'A Run key was added to the registry',
    4,
    DESKS,
    ['TA0003', 'T1547.001'],
    [
      CMD,
      system('reg.exe'),
      'reg add HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Run /v MeetNow /d meetnow.exe /f',
    ],
  ),
  firewall(SMB_REFUSED, 5, DESKS, [EXPLORER, office('outlook.exe'), 'OUTLOOK.EXE'], {
    port: 445,
    address: '203.0.113.52',
    domain: 'share.partner.example',
  }),
  analytics(
    'A script ran with its execution policy bypassed',
    3,
    WINDOWS,
    ['BYPASS_POLICY', 'FILELESS', 'RUN_SYSTEM_UTILITY'],
    [SVCHOST, POWERSHELL, 'powershell.exe -ep bypass -File C:\\ProgramData\\Contoso\\cleanup.ps1'],
  ),
  watchlist(
    'A cron job was changed',
    3,
    ['linux'],
    ['TA0003', 'T1053.003'],
    [BASH, unix('/usr/bin/crontab'), 'crontab /etc/deploy/rotate-logs.cron'],
  ),
  analytics(
    'A remote-support tool started listening',
    5,
    [...DESKS, 'till'],
    ['ACTIVE_SERVER', 'NON_STANDARD_PORT', 'ADAPTIVE_WHITE_APP'],
    [
      EXPLORER,
      installed('wingtip\\assist\\assist.exe', 'Wingtip Software'),
      'assist.exe --service --port 7070',
    ],
  ),
  container(
    'A workload connected to another namespace',
    3,
    'reporting/exporter',
    'Allowed internal connections',
    { port: 5432, address: '192.0.2.253' },
  ),
  watchlist(
    'Installed security products were listed',
    2,
    WINDOWS,
    ['TA0007', 'T1518.001'],
    [
      AGENT,
      system('wbem\\wmic.exe'),
      'wmic /namespace:\\\\root\\SecurityCenter2 path AntiVirusProduct get displayName',
    ],
  ),
  usb('Adatum', 'Backup Disk 2TB', ['0x2A44', '0x2000'], DESKS),
  watchlist(
    'A file was given the setuid bit',
    6,
    ['linux'],
    ['TA0004', 'T1548.001'],
    [BASH, unix('/usr/bin/chmod'), 'chmod u+s /opt/sandbox/bin/helper'],
  ),
  analytics(
    'Excel started a command shell',
    6,
    DESKS,
    ['RUN_CMD_SHELL', 'POLICY_TERMINATE'],
    [EXPLORER, office('excel.exe'), 'EXCEL.EXE "C:\\Users\\~\\Documents\\month end.xlsm"', CMD],
  ),
  intrusion('A password was sent without encryption', 4, 'Clear-text FTP sign-in', {
    on: WINDOWS,
    attack: ['TA0010', 'T1048.003'],
    chain: [CMD, system('ftp.exe'), 'ftp -s:upload.txt files.supplier.example'],
    connection: { port: 21, address: '203.0.113.90', domain: 'files.supplier.example' },
  }),
  watchlist(
    'The keychain was read from a shell',
    5,
    ['mac'],
    ['TA0006', 'T1555.001'],
    [unix('/bin/zsh'), unix('/usr/bin/security'), 'security find-generic-password -s registry.example -w'],
  ),
  analytics(
    'A licence-key generator was blocked',
    5,
    DESKS,
    ['HAS_PUP_CODE', 'PACKED_CALL', 'POLICY_DENY'],
    [EXPLORER, inProfile('desktop\\keygen.exe', 'SUSPECT_MALWARE'), 'keygen.exe'],
  ),
  watchlist(
    'An event log was cleared',
    6,
    ['server', 'workstation'],
    ['TA0005', 'T1070.001'],
    [CMD, system('wevtutil.exe'), 'wevtutil cl Application'],
  ),
  watchlist(
    'Service installed from a temporary folder',
    7,
    ['workstation'],
    ['TA0003', 'T1543.003'],
    [CMD, system('sc.exe'), 'sc create ScanDriver binPath= C:\\Windows\\Temp\\scandrv.exe start= auto'],
  ),
];
