/** Turns a command that has ended into what the person asked for, which may take further commands. */
import * as api from '../../../shared/api/live-response';
import { nameIn, type Separator } from '../../../shared/live/paths';
import { saveFile } from '../../../shared/ui/save-file';
import { visible } from '../../../shared/ui/text';
import type { Connection } from './connection';
import { PREVIEW_BYTES, type Order } from './orders';
import { previewOf, type Preview } from './preview';
import { Setback } from './setback';

export type Output =
  | { kind: 'done' | 'forgotten' }
  | { kind: 'lines'; lines: string[] }
  | { kind: 'help'; topic: string }
  | { kind: 'files'; files: api.RemoteFile[] }
  | { kind: 'processes'; processes: api.RemoteProcess[] }
  | { kind: 'registry'; keys: string[]; values: api.RegistryValue[] }
  | { kind: 'started'; pid?: number }
  | { kind: 'saved'; name: string; size: number; sha256?: string }
  /** `leftBehind` is an output file that could not be deleted. */
  | { kind: 'text'; preview: Preview; exitCode?: number; leftBehind?: string };

/** Opening one of these runs it. */
const RUNNABLE =
  /\.(exe|com|scr|pif|cpl|msi|msc|dll|bat|cmd|ps1|vb[se]|jse?|ws[fh]|hta|lnk|url|reg|jar|chm|sh|command|py)[. ]*$/i;

export function downloadName(name: string): string {
  return visible(name) + (RUNNABLE.test(name) ? '.sample' : '');
}

export interface Means {
  connection: Connection;
  separator: Separator;
  signal: AbortSignal;
}

export function succeeded(command: api.Command): api.Command {
  if (command.status === 'CANCELLED') throw new Setback({ kind: 'cancelled' });
  if (command.status === 'ERROR') throw new Setback({ kind: 'sensor', error: command.error });
  return command;
}

async function contentOf(
  { connection: { client }, signal }: Means,
  sessionId: string,
  { fileId }: api.Command,
): Promise<Blob> {
  if (!fileId) throw new Setback({ kind: 'no-file' });
  const params = { sessionId, fileId };
  // The vendor does not publish this call, so the download goes ahead without its answer.
  const { size = 0 } = await client.call(api.getSessionFile, { params }, signal).catch(() => ({ size: 0 }));
  if (size > api.MAX_DOWNLOAD_BYTES) throw new Setback({ kind: 'too-large', size });
  return client.call(api.downloadSessionFile, { params }, signal);
}

async function previewIn(content: Blob): Promise<Preview> {
  return previewOf(new Uint8Array(await content.slice(0, PREVIEW_BYTES + 1).arrayBuffer()));
}

/** Browsers offer no digest on a page that is not served securely. */
async function sha256Of(content: Blob): Promise<string | undefined> {
  if (!isSecureContext) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await content.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function printedTo(path: string, means: Means): Promise<{ preview: Preview; leftBehind?: string }> {
  const { connection, signal } = means;
  async function carryOut(body: api.CommandBody): Promise<[string, api.Command]> {
    const sent = await connection.send(() => Promise.resolve(body), signal);
    return [sent.sessionId, succeeded(await connection.follow(sent, 'end', signal))];
  }
  const preview = await previewIn(await contentOf(means, ...(await carryOut({ name: 'get file', path }))));
  // Output that is too long to show stays, so that it can still be fetched whole.
  const isDeleted = !preview.cutAt && (await carryOut({ name: 'delete file', path }).catch(() => undefined));
  return { preview, leftBehind: isDeleted ? undefined : path };
}

export async function outputOf(
  order: Order,
  sessionId: string,
  command: api.Command,
  means: Means,
): Promise<Output> {
  switch (order.verb) {
    case 'cd':
    case 'dir':
      return { kind: 'files', files: command.files };
    case 'ps':
      return { kind: 'processes', processes: command.processes };
    case 'reg query':
      return { kind: 'registry', keys: command.keys, values: command.values };
    case 'exec':
      return { kind: 'started', pid: command.pid };
    case 'execfg':
      return { kind: 'text', ...(await printedTo(order.outputFile, means)), exitCode: command.exitCode };
    case 'cat':
      return { kind: 'text', preview: await previewIn(await contentOf(means, sessionId, command)) };
    case 'get': {
      const content = await contentOf(means, sessionId, command);
      const name = downloadName(nameIn(order.path, means.separator));
      saveFile(content, name);
      return { kind: 'saved', name, size: content.size, sha256: await sha256Of(content) };
    }
    default:
      return { kind: 'done' };
  }
}
