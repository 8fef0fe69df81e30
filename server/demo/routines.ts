/** The ordinary things that demo devices do between alerts. */
import { SECOND } from '../../shared/time/relative';
import type { Peer, Recorder } from './event-record';
import type { DemoDevice } from './fleet';
import { BROWSER, CRON, LAUNCHD, OUTLOOK, SERVICES, SYSTEMD } from './lineage';
import type { Running } from './machine';
import {
  CMD,
  EXPLORER,
  installed,
  office,
  POWERSHELL,
  SVCHOST,
  system,
  unix,
  type Program,
} from './programs';

interface Routine {
  parent: Program;
  program: Program;
  /** `#` stands for a number that differs each time. */
  args?: string;
  peers?: Peer[];
  files?: string[];
  key?: string;
  child?: [program: Program, commandLine: string];
}

function site(domain: string, host: number, port = 443): Peer {
  return { domain: `${domain}.example`, address: `203.0.113.${host}`, port };
}

const SITES = [site('intranet', 2), site('mail', 3), site('docs', 4), site('news', 5), site('video', 6)];
const UPDATES = site('updates', 7);
const PACKAGES = site('packages', 8);
const DIRECTORY: Peer = { address: '198.51.100.2', port: 389 };
const ZSH = unix('/bin/zsh');
const AGENT = installed('contoso\\inventory\\invagent.exe', 'Contoso Ltd');

const WINDOWS: Routine[] = [
  { parent: BROWSER, program: BROWSER, args: '--type=renderer --renderer-client-id=#', peers: SITES },
  {
    parent: SVCHOST,
    program: system('taskhostw.exe'),
    key: 'machine\\software\\microsoft\\windows nt\\currentversion\\schedule\\taskcache\\tasks\\#',
  },
  {
    parent: EXPLORER,
    program: office('excel.exe'),
    args: '"c:\\users\\~\\documents\\report-#.xlsx"',
    files: ['c:\\users\\~\\documents\\report-#.xlsx'],
    key: 'user\\software\\microsoft\\office\\16.0\\excel\\file mru',
  },
  {
    parent: OUTLOOK,
    program: office('winword.exe'),
    args: '/n "c:\\users\\~\\appdata\\local\\temp\\letter-#.docx"',
    files: ['c:\\users\\~\\appdata\\roaming\\microsoft\\word\\autorecovery-#.asd'],
    peers: [site('docs', 4)],
  },
  {
    parent: SVCHOST,
    program: system('usoclient.exe'),
    args: 'StartScan',
    peers: [UPDATES],
    files: ['c:\\windows\\softwaredistribution\\download\\#.cab'],
  },
  {
    parent: SERVICES,
    program: AGENT,
    args: '--collect',
    peers: [site('inventory', 9, 8443)],
    child: [
      POWERSHELL,
      'powershell.exe -NoProfile -File "c:\\program files\\contoso\\inventory\\collect.ps1"',
    ],
  },
  { parent: SVCHOST, program: system('gpupdate.exe'), args: '/target:computer', peers: [DIRECTORY] },
  { parent: EXPLORER, program: CMD, child: [system('ipconfig.exe'), 'ipconfig /all'] },
  {
    parent: EXPLORER,
    program: system('mstsc.exe'),
    args: '/v:FS-01',
    peers: [{ address: '198.51.100.4', port: 3389 }],
  },
];

const LINUX: Routine[] = [
  {
    parent: CRON,
    program: unix('/usr/bin/sh'),
    args: '-c run-parts /etc/cron.hourly',
    child: [unix('/usr/bin/run-parts'), 'run-parts /etc/cron.hourly'],
  },
  {
    parent: SYSTEMD,
    program: unix('/usr/sbin/logrotate'),
    args: '/etc/logrotate.conf',
    files: ['/var/log/syslog.#.gz', '/var/lib/logrotate/status'],
  },
  {
    parent: SYSTEMD,
    program: unix('/usr/bin/apt-get'),
    args: '-qq update',
    peers: [PACKAGES],
    files: ['/var/lib/apt/lists/partial/#'],
  },
  {
    parent: CRON,
    program: unix('/usr/bin/rsync'),
    args: '-a /srv/ backup:/vault/#',
    peers: [{ address: '198.51.100.9', port: 22 }],
  },
];

const MAC: Routine[] = [
  {
    parent: ZSH,
    program: unix('/usr/bin/git'),
    args: 'fetch origin',
    peers: [site('code', 11, 22)],
    files: ['/Users/~/src/app/.git/FETCH_HEAD'],
  },
  {
    parent: LAUNCHD,
    program: unix('/System/Library/Frameworks/CoreServices.framework/mdworker_shared'),
    args: '-s mdworker -m #',
  },
  {
    parent: ZSH,
    program: unix('/opt/homebrew/bin/node'),
    args: 'npm test',
    peers: [PACKAGES],
    files: ['/Users/~/src/app/coverage/#.json'],
  },
  { parent: LAUNCHD, program: unix('/Applications/Safari.app/Contents/MacOS/Safari'), peers: SITES },
];

const ROUTINES: Record<DemoDevice['os'], Routine[]> = { WINDOWS, LINUX, MAC };

const LIBRARIES: Record<DemoDevice['os'], Program[]> = {
  WINDOWS: ['ntdll', 'kernel32', 'advapi32', 'ws2_32', 'crypt32'].map((name) => system(`${name}.dll`)),
  LINUX: ['libc.so.6', 'libssl.so.3', 'libz.so.1'].map((name) => unix(`/usr/lib/x86_64-linux-gnu/${name}`)),
  MAC: ['libSystem.B.dylib', 'libobjc.A.dylib'].map((name) => unix(`/usr/lib/${name}`)),
};

export function loadLibraries(recorder: Recorder, process: Running, count: number): void {
  for (const [index, library] of LIBRARIES[recorder.machine.device.os].slice(0, count).entries()) {
    recorder.load(process, process.start + 5 + index * 7, library);
  }
}

/** Records one routine, apart from the starts of its processes, which the machine lists. */
export function recordRoutine(recorder: Recorder, time: number): void {
  const { machine } = recorder;
  const { chance, device } = machine;
  const isDesk = device.role !== 'server' && device.role !== 'till';
  const fitting = ROUTINES[device.os].filter(
    ({ parent }) => isDesk || parent === SVCHOST || parent === SERVICES,
  );
  const { parent, program, args, peers = [], files = [], key, child } = chance.pick(fitting, 1.6);
  const number = String(chance.between(100, 9999));
  const numbered = (text: string): string => text.replace('#', number);
  const name = program.path.includes(' ') ? `"${program.path}"` : program.path;
  const process = machine.launch(
    machine.running(parent, time),
    program,
    time,
    numbered(`${name} ${args ?? ''}`.trim()),
  );

  let at = time;
  const later = (): number => (at += chance.between(SECOND, 20 * SECOND));
  loadLibraries(recorder, process, chance.between(1, 4));
  if (child) recorder.end(machine.launch(process, child[0], later(), child[1]), later());
  for (let count = Math.min(peers.length, 2); count > 0; count--)
    recorder.connect(process, later(), chance.pick(peers, 2));
  for (const file of files) recorder.write(process, later(), numbered(file));
  if (key) recorder.setKey(process, later(), numbered(key));
  recorder.end(process, later());
}
