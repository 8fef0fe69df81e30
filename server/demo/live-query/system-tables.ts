/** The tables that say what a simulated device is, and what is installed on it. */
import type { TableName } from '../../../shared/live-query/tables';
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../../shared/time/relative';
import { hexOf } from '../chance';
import type { TableRow } from './engine';
import type { Machine } from './machines';

export type TableMakers = Partial<Record<TableName, (machine: Machine) => TableRow[]>>;

const GIB = 2 ** 30;

const WINDOWS_VERSIONS = Object.entries({
  'Windows 7': '6.1.7601',
  'Windows 10': '10.0.19045',
  'Windows 11': '10.0.22631',
  'Server 2016': '10.0.14393',
  'Server 2019': '10.0.17763',
  'Server 2022': '10.0.20348',
});

export function seconds(time: number): number {
  return Math.floor(time / SECOND);
}

function osVersionOf({ host }: Machine): TableRow & { version: string } {
  const { os, osVersion, installed } = host.facts;
  const title = osVersion.replace(/ x(64|86)$/, '');
  const [, family = title, number = ''] = /^(\D+) ([\d.]+)/.exec(title) ?? [];
  const version = host.isWindows
    ? (WINDOWS_VERSIONS.find(([name]) => title.includes(name))?.[1] ?? '10.0')
    : number;
  const [major, minor = 0, build] = version.split('.');
  return {
    name: host.isWindows ? `Microsoft ${title}` : family,
    version,
    major: Number(major),
    minor: Number(minor),
    build,
    platform: os === 'MAC' ? 'darwin' : family.toLowerCase().split(' ')[0],
    arch: host.isWindows ? (osVersion.includes('x86') ? '32-bit' : '64-bit') : 'x86_64',
    install_date: seconds(installed),
  };
}

/** No process is older than the boot. */
function bootTimeOf({ host }: Machine): number {
  return Math.min(Date.now(), ...host.all('processes').map(({ started }) => started));
}

export function usersOf({ host }: Machine): (TableRow & { uid: number; username: string })[] {
  const { account: username, os } = host.facts;
  if (host.isWindows) {
    return [
      { uid: 18, gid: 18, username: 'SYSTEM', type: 'special' },
      { uid: 1001, gid: 513, username, directory: `c:\\users\\${username}`, type: 'local' },
    ];
  }
  const directory = `${os === 'MAC' ? '/Users' : '/home'}/${username}`;
  return [
    { uid: 0, gid: 0, username: 'root', directory: '/root', shell: '/bin/sh' },
    ...(username === 'root' ? [] : [{ uid: 1000, gid: 1000, username, directory, shell: '/bin/sh' }]),
  ];
}

function applicationsOf({ software }: Machine): { name: string; version: string; vendor: string }[] {
  return software.flatMap(({ product: { name, vendor }, version }) =>
    name ? { name, version, vendor } : [],
  );
}

function packagesOf(machine: Machine, format: 'deb' | 'rpm'): TableRow[] {
  if (/Ubuntu|Debian/.test(machine.host.facts.osVersion) !== (format === 'deb')) return [];
  return applicationsOf(machine).map(({ name, version, vendor }) => {
    const arch = format === 'deb' ? 'amd64' : 'x86_64';
    return { name: name.toLowerCase(), version, arch, vendor, maintainer: vendor };
  });
}

export const SYSTEM_TABLES = {
  os_version: (machine) => [osVersionOf(machine)],

  kernel_info(machine) {
    const { host, software } = machine;
    const linux = software.find(({ product }) => product.vendor === 'Linux')?.version;
    const others = host.isWindows ? 'c:\\windows\\system32\\ntoskrnl.exe' : '/System/Library/Kernels/kernel';
    const path = host.facts.os === 'LINUX' ? '/boot/vmlinuz' : others;
    return [{ version: linux ?? osVersionOf(machine).version, path }];
  },

  system_info({ host: { facts } }) {
    const isServer = facts.os === 'LINUX' || facts.osVersion.includes('Server');
    return [
      {
        hostname: facts.name.toLowerCase(),
        computer_name: facts.name,
        uuid: hexOf(`machine ${facts.id}`, 32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
        cpu_type: 'x86_64',
        cpu_logical_cores: isServer ? 16 : 8,
        physical_memory: (isServer ? 64 : 16) * GIB,
      },
    ];
  },

  uptime(machine) {
    const up = Date.now() - bootTimeOf(machine);
    return [
      {
        days: Math.floor(up / DAY),
        hours: Math.floor((up % DAY) / HOUR),
        minutes: Math.floor((up % HOUR) / MINUTE),
        seconds: seconds(up % MINUTE),
        total_seconds: seconds(up),
      },
    ];
  },

  users: usersOf,

  logged_in_users(machine) {
    const { device, host } = machine;
    const type = host.isWindows ? 'active' : 'user';
    return device.login_user_name
      ? [{ type, user: host.facts.account, time: seconds(bootTimeOf(machine)) }]
      : [];
  },

  interface_addresses: ({ host }) => [
    { interface: host.isWindows ? '1' : 'lo', address: '127.0.0.1', mask: '255.0.0.0' },
    { interface: host.isWindows ? '4' : 'eth0', address: host.facts.address, mask: '255.255.255.0' },
  ],

  programs(machine) {
    const install_date = isoTime(machine.host.facts.installed).slice(0, 10).replaceAll('-', '');
    return applicationsOf(machine).map((program) => ({
      ...program,
      publisher: program.vendor,
      install_date,
    }));
  },

  apps: (machine) =>
    applicationsOf(machine).map(({ name, version }) => ({
      name: `${name}.app`,
      path: `/Applications/${name}.app`,
      bundle_name: name,
      bundle_short_version: version,
    })),

  deb_packages: (machine) => packagesOf(machine, 'deb'),
  rpm_packages: (machine) => packagesOf(machine, 'rpm'),
} satisfies TableMakers;
