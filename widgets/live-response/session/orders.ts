/** What a person can ask of a device, and the command that each takes. Paths are whole. */
import type { CommandBody, RegistryData, RegistryType } from '../../../shared/api/live-response';
import { asFolder, type Separator } from '../../../shared/live/paths';

export const PREVIEW_BYTES = 65_536;

export type Order =
  | { verb: 'ps' }
  | { verb: 'kill'; pid: number }
  | { verb: 'cd' | 'dir' | 'get' | 'cat' | 'delete' | 'mkdir' | 'reg add'; path: string }
  | { verb: 'put'; path: string; size?: number }
  | { verb: 'memdump'; path: string; compress: boolean }
  | { verb: 'exec'; commandLine: string; folder: string }
  | { verb: 'execfg'; commandLine: string; folder: string; outputFile: string }
  | { verb: 'reg query' | 'reg delete'; path: string; name?: string }
  | { verb: 'reg set'; path: string; name: string; type: RegistryType; data: RegistryData };

export type Verb = Order['verb'];

const CONFIRMED = ['kill', 'delete', 'put', 'memdump', 'exec', 'execfg', 'reg set', 'reg delete'] as const;

export type GraveOrder = Order & { verb: (typeof CONFIRMED)[number] };

export function needsConfirming(order: Order): order is GraveOrder {
  return CONFIRMED.some((verb) => verb === order.verb);
}

export function isPattern(path: string): boolean {
  return path.includes('*');
}

export function commandOf(order: Order, separator: Separator, fileId = ''): CommandBody {
  switch (order.verb) {
    case 'ps':
      return { name: 'process list' };
    case 'kill':
      return { name: 'kill', pid: order.pid };
    case 'cd':
    case 'dir': {
      const isFiltered = order.verb === 'dir' && isPattern(order.path);
      return { name: 'directory list', path: isFiltered ? order.path : asFolder(order.path, separator) };
    }
    case 'get':
      return { name: 'get file', path: order.path };
    case 'cat':
      // One byte more tells whether the preview is all of it.
      return { name: 'get file', path: order.path, offset: 0, get_count: PREVIEW_BYTES + 1 };
    case 'put':
      return { name: 'put file', path: order.path, file_id: fileId };
    case 'delete':
      return { name: 'delete file', path: order.path };
    case 'mkdir':
      return { name: 'create directory', path: order.path };
    case 'memdump':
      return { name: 'memdump', path: order.path, compress: order.compress };
    case 'exec':
    case 'execfg': {
      const started = {
        name: 'create process',
        path: order.commandLine,
        working_directory: order.folder,
      } as const;
      return order.verb === 'exec'
        ? { ...started, wait: false }
        : { ...started, wait: true, output_file: order.outputFile };
    }
    case 'reg add':
      return { name: 'reg create key', path: order.path };
    case 'reg query':
      return {
        name: order.name === undefined ? 'reg enum key' : 'reg query value',
        path: registryPath(order),
      };
    case 'reg delete':
      return {
        name: order.name === undefined ? 'reg delete key' : 'reg delete value',
        path: registryPath(order),
      };
    case 'reg set': {
      const value = { value_type: `pb${order.type}`, value_data: order.data, overwrite: true };
      return { name: 'reg set value', path: registryPath(order), ...value };
    }
  }
}

export function registryPath({ path, name }: { path: string; name?: string }): string {
  return name === undefined ? path : `${path}\\${name}`;
}
