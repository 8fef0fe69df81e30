/** Values, alerts and telemetry as nodes and edges. */
import { isAddress } from '../devices/network-names';
import { reputationOf, type Activity } from '../api/activity';
import type { Alert } from '../api/alert';
import { fileName, shortHash } from '../ui/text';
import type { EdgeType, NewEdge, NewNode, NodeType, Piece } from './graph';

type Maybe = NewNode | undefined;
type Facts = Record<string, string | undefined>;
export type Link = [source: Maybe, type: EdgeType, target: Maybe];

const MAX_FACT_LENGTH = 500;

function nodeOf(type: NodeType, value: string | undefined, label?: string, facts: Facts = {}): Maybe {
  if (!value) return undefined;
  const known = Object.entries(facts).flatMap(([name, fact]): [string, string][] =>
    fact ? [[name, fact.slice(0, MAX_FACT_LENGTH)]] : [],
  );
  return { type, value, label: label?.slice(0, MAX_FACT_LENGTH), attributes: Object.fromEntries(known) };
}

export function isHash(text: string): boolean {
  return /^([\da-f]{32}|[\da-f]{64})$/i.test(text);
}

/** What a node is called when nothing better is known. */
export function plainLabelOf({ type, value }: NewNode): string {
  if (type === 'FILE') return shortHash(value);
  return type === 'PATH' ? fileName(value) : value;
}

const TYPE_OF_FIELD: [RegExp, NodeType][] = [
  [/^(process|parent|childproc|crossproc)_guid$/, 'PROCESS'],
  [/^(process|parent|childproc|crossproc|blocked|filemod|modload|scriptload)_name$/, 'PATH'],
  [/^netconn_(remote_)?domain$/, 'DOMAIN'],
  [/_username$/, 'USER'],
];

/** The node for a value of any menu. */
export function nodeOfValue(given: {
  field?: string;
  value: string;
  isHash?: boolean;
  deviceId?: string;
}): NewNode {
  const { field, value, deviceId } = given;
  if (deviceId) return { type: 'DEVICE', value: deviceId, label: value === deviceId ? undefined : value };
  if (given.isHash && isHash(value)) return { type: 'FILE', value };
  if (isAddress(value) && !field?.endsWith('version')) return { type: 'ADDRESS', value };
  const type = TYPE_OF_FIELD.find(([pattern]) => pattern.test(field ?? ''))?.[1];
  return type ? { type, value } : { type: 'VALUE', value, field };
}

/** A link with a missing end is left out. */
export function pieceOf(links: Link[]): Piece {
  const edges = links.flatMap(([source, type, target]): NewEdge[] =>
    source && target ? [{ source, type, target }] : [],
  );
  return { nodes: edges.flatMap(({ source, target }) => [source, target]), edges };
}

export function alertNode({ id, reason, severity, backend_timestamp: time, device_name }: Alert): NewNode {
  const facts = { severity: severity?.toString(), time, device: device_name };
  return nodeOf('ALERT', id, reason, facts) ?? { type: 'ALERT', value: id };
}

export function deviceNode({ device_id, device_name, device_os }: Alert | Activity): Maybe {
  return nodeOf('DEVICE', device_id, device_name, { os: device_os });
}

type Role = 'process' | 'parent' | 'childproc';

export function processNode(record: Alert | Activity, role: Role = 'process'): Maybe {
  const path = record[`${role}_name`];
  return nodeOf('PROCESS', record[`${role}_guid`], path && fileName(path), {
    path,
    command_line: record[`${role}_cmdline`],
    user: record[`${role}_username`],
    device: record.device_name,
    reputation: record[`${role}_effective_reputation`] ?? record[`${role}_reputation`],
  });
}

function fileNode(hash: string | undefined, path: string | undefined, reputation: string | undefined): Maybe {
  return hash && isHash(hash)
    ? nodeOf('FILE', hash, path && fileName(path), { path, reputation })
    : undefined;
}

function remoteLinks(from: Maybe, address: string | undefined, domain: string | undefined): Link[] {
  return [
    [from, 'CONNECTED_TO', address && isAddress(address) ? nodeOf('ADDRESS', address) : undefined],
    [from, 'CONNECTED_TO', nodeOf('DOMAIN', domain)],
  ];
}

/** Trusted files are left out: every PowerShell would hang on one. */
export function linksOfAlert(alert: Alert): Link[] {
  const [subject, device, process] = [alertNode(alert), deviceNode(alert), processNode(alert)];
  const [parent, child] = [processNode(alert, 'parent'), processNode(alert, 'childproc')];
  const fileOf = (role: 'process' | 'childproc' | 'blocked'): Maybe => {
    const reputation = alert[`${role}_effective_reputation`];
    const file = fileNode(alert[`${role}_sha256`], alert[`${role}_name`], reputation);
    return reputation?.includes('WHITE') ? undefined : file;
  };
  return [
    [subject, 'ABOUT', process ?? device],
    [parent, 'STARTED', process],
    [process, 'STARTED', child],
    [process, 'RAN_ON', device],
    [process, 'RAN_FILE', fileOf('process')],
    [child, 'RAN_FILE', fileOf('childproc')],
    [subject, 'ABOUT', process ? undefined : fileOf('process')],
    [subject, 'ABOUT', fileOf('blocked')],
    ...remoteLinks(process ?? subject, alert.netconn_remote_ip, alert.netconn_remote_domain),
  ];
}

export function linksOfOrigin(row: Activity): Link[] {
  const process = processNode(row);
  return [
    [processNode(row, 'parent'), 'STARTED', process],
    [process, 'RAN_ON', deviceNode(row)],
    [process, 'RAN_FILE', fileNode(row.process_sha256, row.process_name, reputationOf(row))],
    [process, 'RAN_AS', nodeOf('USER', row.process_username)],
  ];
}

export function linksOfConnection(process: NewNode, event: Activity): Link[] {
  return remoteLinks(process, event.netconn_ipv4, event.netconn_domain);
}

export function linkOfWrite(process: NewNode, event: Activity): Link {
  const file = fileNode(event.filemod_sha256, event.filemod_name, reputationOf(event, 'filemod'));
  return [process, 'WROTE', file ?? nodeOf('PATH', event.filemod_name)];
}
