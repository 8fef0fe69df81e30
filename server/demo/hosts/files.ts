/** A simulated device's file system. None of it is on the disk of the machine that runs the server. */
import type { WireFile } from '../../../shared/api/live-response';
import { nameIn, parentOf, resolvePath } from '../../../shared/live/paths';
import { SECOND } from '../../../shared/time/relative';
import { Chance } from '../chance';
import { SensorFault } from './faults';
import type { Host, HostFile } from './host';

const MAX_WRITTEN_BYTES = 8_000_000;
const LARGE_PROGRAM = /\\(outlook|excel)\.exe$/;

export function startFolderOf({ isWindows }: Host): string {
  return isWindows ? 'c:\\windows\\system32' : '/';
}

function wholePath(host: Host, path: string): string {
  return resolvePath(startFolderOf(host), path, host.separator);
}

export function sizeOf({ isFolder, base64, sha256, path }: HostFile): number {
  if (isFolder) return 0;
  if (base64 !== undefined) return Buffer.byteLength(base64, 'base64');
  const chance = new Chance(`size ${sha256 ?? path}`);
  return LARGE_PROGRAM.test(path) ? chance.between(26_000_000, 40_000_000) : chance.between(20_000, 900_000);
}

/** A file that is known only by its name says so, and is then empty up to its size. */
function contentOf(file: HostFile): Buffer {
  if (file.base64 !== undefined) return Buffer.from(file.base64, 'base64');
  const content = Buffer.alloc(sizeOf(file));
  content.write(`Simulated file for the demo. It stands for ${file.sha256 ?? file.path}.`);
  return content;
}

function childrenOf(host: Host, folder: HostFile): HostFile[] {
  const isInside = (file: HostFile): boolean =>
    host.get('files', parentOf(file.path, host.separator)) === folder;
  return host.all('files').filter((file) => file !== folder && isInside(file));
}

function folderAbove(host: Host, path: string): HostFile {
  const folder = host.get('files', parentOf(path, host.separator));
  if (!folder?.isFolder) throw new SensorFault('NO_PATH');
  return folder;
}

function existing(host: Host, path: string): HostFile {
  folderAbove(host, path);
  const file = host.get('files', path);
  if (!file) throw new SensorFault('NO_FILE');
  return file;
}

/** Windows keeps a program's file for as long as it runs. */
function checkNotRunning(host: Host, file: HostFile): void {
  if (host.isWindows && host.all('processes').some(({ path }) => host.get('files', path) === file))
    throw new SensorFault('IN_USE');
}

function wireFile(file: HostFile, filename: string): WireFile {
  const time = Math.floor(file.changed / SECOND);
  const attributes = [file.isFolder ? 'DIRECTORY' : 'ARCHIVE'];
  return { filename, size: sizeOf(file), attributes, create_time: time, last_write_time: time };
}

/** Steps through the name once for each star, so that no pattern can make it slow. */
function fits(name: string, pattern: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return name === pattern;
  let at = name.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = at < 0 ? -1 : name.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && name.slice(at).endsWith(last);
}

/** A path that ends in a separator lists what is inside. Any other lists what has that name, where `*` is any text. */
export function listFiles(host: Host, given: string): WireFile[] {
  const { separator, isWindows } = host;
  const path = wholePath(host, given);
  const isInside = given.endsWith(separator) || given.endsWith('/');
  const folder = isInside ? host.get('files', path) : folderAbove(host, path);
  if (!folder?.isFolder) throw new SensorFault('NO_PATH');
  const files = childrenOf(host, folder)
    .map((file) => wireFile(file, nameIn(file.path, separator)))
    .sort((a, b) => a.filename.localeCompare(b.filename));
  if (isInside) return [wireFile(folder, '.'), wireFile(folder, '..'), ...files];
  const fold = (name: string): string => (isWindows ? name.toLowerCase() : name);
  const fitting = files.filter(({ filename }) => fits(fold(filename), fold(nameIn(path, separator))));
  if (fitting.length === 0) throw new SensorFault('NO_FILE');
  return fitting;
}

export function readFile(host: Host, path: string): Buffer {
  const file = existing(host, wholePath(host, path));
  if (file.isFolder) throw new SensorFault('DENIED');
  return contentOf(file);
}

/** Without `content`, it makes a folder. Neither replaces what is there. */
export function createFile(host: Host, given: string, content?: Buffer): void {
  const path = wholePath(host, given);
  folderAbove(host, path);
  if (host.get('files', path)) throw new SensorFault('EXISTS');
  const written = host.all('files').reduce((sum, file) => sum + (file.base64 ? sizeOf(file) : 0), 0);
  if (written + (content?.length ?? 0) > MAX_WRITTEN_BYTES) throw new SensorFault('DISK_FULL');
  host.change('files', path, {
    path,
    changed: Date.now(),
    isFolder: !content,
    base64: content?.toString('base64'),
  });
}

export function deleteFile(host: Host, path: string): void {
  const file = existing(host, wholePath(host, path));
  if (file.isFolder && childrenOf(host, file).length > 0) throw new SensorFault('NOT_EMPTY');
  checkNotRunning(host, file);
  host.change('files', file.path);
}
