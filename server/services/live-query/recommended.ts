/** Questions worth asking. Each uses only tables that real sensors and the demo's both have. */
import { SYSTEMS, type RecommendedQuery, type System } from '../../../shared/api/live-query';

type Entry = [id: string, name: string, description: string, sql: string, os?: System[]];

const HUNTING: Entry[] = [
  [
    'user-folder-processes',
    'Programs running from user folders',
    'Malware that cannot write to system folders runs from a profile or a temporary folder.',
    String.raw`SELECT p.name, p.pid, p.path, h.sha256
FROM processes p
LEFT JOIN hash h ON h.path = p.path
WHERE p.path LIKE '%\appdata\%' OR p.path LIKE '%\temp\%'
  OR p.path LIKE '%\downloads\%' OR p.path LIKE '/tmp/%';`,
  ],
  [
    'deleted-binaries',
    'Processes whose file is gone',
    'A program that deletes itself after starting leaves nothing to scan.',
    'SELECT name, pid, path, cmdline\nFROM processes\nWHERE on_disk = 0;',
  ],
  [
    'encoded-powershell',
    'PowerShell with an encoded command',
    'Encoding hides what a command does from anyone who reads the command line.',
    "SELECT pid, parent, cmdline\nFROM processes\nWHERE name IN ('powershell.exe', 'pwsh.exe') AND cmdline LIKE '% -enc%';",
    ['WINDOWS'],
  ],
  [
    'office-children',
    'Processes started by Office',
    'A shell or a script host under Word, Excel or Outlook usually means a macro.',
    `SELECT parent.name AS parent_name, child.name, child.cmdline
FROM processes child
JOIN processes parent ON parent.pid = child.parent
WHERE lower(parent.name) IN ('winword.exe', 'excel.exe', 'outlook.exe');`,
    ['WINDOWS'],
  ],
  [
    'startup-items',
    'Programs that start at sign-in',
    'Look for the entries that only one or two devices have.',
    'SELECT name, path, source\nFROM startup_items;',
  ],
  [
    'unusual-connections',
    'Connections to unusual ports',
    'Open connections to anything but the web and name servers, with the program behind each.',
    `SELECT p.name, s.remote_address, s.remote_port
FROM process_open_sockets s
JOIN processes p USING (pid)
WHERE s.remote_port NOT IN (0, 53, 80, 443);`,
  ],
];

const HYGIENE: Entry[] = [
  [
    'os-versions',
    'Operating system versions',
    'The system, version and build of every device.',
    'SELECT name, version, build, arch\nFROM os_version;',
  ],
  [
    'windows-programs',
    'Installed Windows programs',
    'What is installed, from whom and in which version.',
    'SELECT name, version, publisher\nFROM programs;',
    ['WINDOWS'],
  ],
  [
    'linux-packages',
    'Installed Linux packages',
    'Packages from both the Debian and the RPM database.',
    'SELECT name, version FROM deb_packages\nUNION ALL\nSELECT name, version FROM rpm_packages;',
    ['LINUX'],
  ],
  [
    'mac-apps',
    'Installed Mac applications',
    'Applications and their versions.',
    'SELECT bundle_name, bundle_short_version, path\nFROM apps;',
    ['MAC'],
  ],
  [
    'long-uptime',
    'Devices not restarted for a month',
    'Many updates take effect only after a restart.',
    'SELECT days\nFROM uptime\nWHERE days >= 30;',
  ],
  [
    'hosts-entries',
    'Entries in the hosts file',
    'An entry here overrides the name servers, and can divert updates or sign-ins.',
    "SELECT address, hostnames\nFROM etc_hosts\nWHERE address NOT IN ('127.0.0.1', '::1');",
  ],
];

const COMPLIANCE: Entry[] = [
  [
    'listening-ports',
    'Ports open to the network',
    'What each device listens on, and with which program.',
    `SELECT l.port, l.address, p.name
FROM listening_ports l
JOIN processes p USING (pid)
WHERE l.port > 0 AND l.address NOT IN ('127.0.0.1', '::1');`,
  ],
  [
    'local-accounts',
    'Local accounts',
    'Accounts that exist on the device itself.',
    'SELECT username, uid, directory, shell\nFROM users;',
  ],
  [
    'print-spooler',
    'Print spooler enabled',
    'Servers that print nothing should have it disabled.',
    "SELECT name, status, start_type\nFROM services\nWHERE name = 'Spooler' AND start_type <> 'DISABLED';",
    ['WINDOWS'],
  ],
];

function filed(category: RecommendedQuery['category'], entries: Entry[]): RecommendedQuery[] {
  return entries.map(([id, name, description, sql, os = [...SYSTEMS]]) => {
    return { id, name, description, category, sql, os };
  });
}

export const RECOMMENDED_QUERIES = [
  ...filed('HUNTING', HUNTING),
  ...filed('HYGIENE', HYGIENE),
  ...filed('COMPLIANCE', COMPLIANCE),
];
