/** What each live response command does to a simulated device. */
import { registryTypeOf, type CommandBody, type WireCommand } from '../../../shared/api/live-response';
import { SensorFault } from './faults';
import { createFile, deleteFile, listFiles, readFile } from './files';
import type { Host } from './host';
import { killProcess, listProcesses, startProcess } from './processes';
import * as registry from './registry';

/** The files that wait in the cloud, on their way to or from the device. */
export interface Transfers {
  put(name: string, content: Buffer): string;
  take(id: string): Buffer | undefined;
}

/** `seconds` is how long the command goes on running. */
export type Outcome = Partial<WireCommand> & { seconds?: number };

function dumpOf(host: Host): Buffer {
  const lines = host.all('processes').map(({ pid, commandLine }) => `${pid} ${commandLine}`);
  return Buffer.from(`Simulated memory dump of ${host.facts.name}.\n${lines.join('\n')}\n`);
}

export function carryOutCommand(host: Host, body: CommandBody, transfers: Transfers): Outcome | void {
  switch (body.name) {
    case 'directory list':
      return { files: listFiles(host, body.path) };
    case 'get file': {
      const { path, offset = 0, get_count } = body;
      const content = readFile(host, path).subarray(offset, get_count ? offset + get_count : undefined);
      return { file_details: { file_id: transfers.put(path, content) } };
    }
    case 'put file': {
      const content = transfers.take(body.file_id);
      if (!content) throw new SensorFault('NO_FILE');
      return createFile(host, body.path, content);
    }
    case 'create directory':
      return createFile(host, body.path);
    case 'delete file':
      return deleteFile(host, body.path);
    case 'memdump':
      return createFile(host, body.path + (body.compress ? '.zip' : ''), dumpOf(host));
    case 'process list':
      return { processes: listProcesses(host) };
    case 'kill':
      return killProcess(host, body.pid);
    case 'create process': {
      const { pid, output, seconds } = startProcess(host, body.path, body.working_directory, body.wait);
      if (body.output_file) createFile(host, body.output_file, Buffer.from(output && `${output}\n`));
      return body.wait ? { seconds, process_details: { pid, return_code: 0 } } : { process_details: { pid } };
    }
    case 'reg enum key':
      return registry.listKey(host, body.path);
    case 'reg query value':
      return { value: registry.readValue(host, body.path) };
    case 'reg set value': {
      const value = { type: registryTypeOf(body.value_type), data: body.value_data };
      return registry.setValue(host, body.path, value, body.overwrite ?? true);
    }
    case 'reg create key':
      return registry.createKey(host, body.path);
    case 'reg delete key':
      return registry.deleteKey(host, body.path);
    case 'reg delete value':
      return registry.deleteValue(host, body.path);
  }
}
