/** The osquery tables that the editor completes and the demo's sensors hold. A real sensor has many more. */
import { SYSTEMS, type System } from '../api/live-query';

export interface QueryTable {
  os: readonly System[];
  columns: { name: string; isNumber: boolean }[];
}

/** A `#` marks a column of whole numbers. */
/* @__NO_SIDE_EFFECTS__ */
function table(columns: string, os: readonly System[] = SYSTEMS): QueryTable {
  const names = columns.split(/\s+/);
  return {
    os,
    columns: names.map((name) => ({ name: name.replace('#', ''), isNumber: name.endsWith('#') })),
  };
}

export const TABLES = {
  apps: table('name path bundle_name bundle_short_version', ['MAC']),
  deb_packages: table('name version arch maintainer', ['LINUX']),
  dns_cache: table('name type', ['WINDOWS']),
  etc_hosts: table('address hostnames'),
  file: table('path directory filename size# mtime# type'),
  hash: table('path directory sha256'),
  interface_addresses: table('interface address mask'),
  kernel_info: table('version path'),
  listening_ports: table('pid# port# protocol# family# address'),
  logged_in_users: table('type user host time#'),
  os_version: table('name version major# minor# build platform arch install_date#'),
  process_open_sockets: table('pid# family# protocol# local_address local_port# remote_address remote_port#'),
  processes: table('pid# name path cmdline parent# uid# on_disk# start_time#'),
  programs: table('name version publisher install_date', ['WINDOWS']),
  registry: table('key path name type data mtime#', ['WINDOWS']),
  rpm_packages: table('name version arch vendor', ['LINUX']),
  services: table('name status start_type path', ['WINDOWS']),
  startup_items: table('name path type source status'),
  system_info: table('hostname computer_name uuid cpu_type cpu_logical_cores# physical_memory#'),
  uptime: table('days# hours# minutes# seconds# total_seconds#'),
  users: table('uid# gid# username directory shell type'),
};

export type TableName = keyof typeof TABLES;

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export function isTableName(name: string): name is TableName {
  return Object.hasOwn(TABLES, name);
}
