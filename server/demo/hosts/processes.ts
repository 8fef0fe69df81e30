/** A simulated device's processes. No program is ever run: a few tools print what the device's tables hold. */
import type { WireProcess } from '../../../shared/api/live-response';
import { nameIn, resolvePath } from '../../../shared/live/paths';
import { SECOND } from '../../../shared/time/relative';
import { SensorFault } from './faults';
import { startFolderOf } from './files';
import type { Host, HostFile } from './host';
import { systemAccountOf } from './installation';

const FIRST_NEW_PID = 20_004;
const MAX_SECONDS = 3600;
const PROTECTED = /(ntoskrnl|smss|wininit|services|lsass)\.exe$|\/(systemd|launchd)$/;

export interface Run {
  output: string;
  /** Absent for a program that goes on until it is killed. */
  seconds?: number;
}

function processTable(host: Host): Run {
  const lines = host.all('processes').map(({ pid, path }) => `${String(pid).padStart(6)}  ${path}`);
  return { output: lines.join('\n'), seconds: 0 };
}

function countIn(words: string): number {
  return Math.min(Number(/\d+/.exec(words)?.[0] ?? 1), MAX_SECONDS);
}

const TOOLS = new Map(
  Object.entries<(host: Host, rest: string) => Run>({
    echo: (_, rest) => ({ output: rest, seconds: 0 }),
    hostname: ({ facts }) => ({ output: facts.name, seconds: 0 }),
    whoami: (host) => ({ output: systemAccountOf(host), seconds: 0 }),
    ipconfig: ({ facts }) => ({ output: `Ethernet\n   IPv4 address: ${facts.address}`, seconds: 0 }),
    tasklist: processTable,
    ps: processTable,
    sleep: (_, rest) => ({ output: '', seconds: countIn(rest) }),
    ping(_, rest) {
      const count = countIn(/-[nc] +\d+/.exec(rest)?.[0] ?? '4');
      return { output: `Simulated: ${count} pings, none of which was sent.`, seconds: count - 1 };
    },
  }),
);

function splitCommand(commandLine: string): [program: string, rest: string] {
  const [whole = '', quoted, bare] = /^\s*(?:"([^"]*)"|(\S+))/.exec(commandLine) ?? [];
  return [quoted ?? bare ?? '', commandLine.slice(whole.length).trim()];
}

function findProgram(host: Host, name: string, folder: string): HostFile {
  const folders = [folder, host.isWindows ? startFolderOf(host) : '/usr/bin'];
  const file = folders
    .flatMap((place) => [name, `${name}.exe`].map((full) => resolvePath(place, full, host.separator)))
    .map((path) => host.get('files', path))
    .find((found) => found && !found.isFolder);
  if (!file) throw new SensorFault('NO_FILE');
  return file;
}

function simulate(host: Host, commandLine: string): Run {
  const [program, rest] = splitCommand(commandLine);
  const tool = nameIn(program, host.separator)
    .toLowerCase()
    .replace(/\.exe$/, '');
  const [flag, script] = splitCommand(rest);
  if (/^(cmd|(ba|z)?sh)$/.test(tool) && /^[-/]c$/i.test(flag)) {
    const [inner, words] = splitCommand(script.replace(/^(["'])(.*)\1$/s, '$2'));
    const known = TOOLS.get(inner.toLowerCase().replace(/\.exe$/, ''));
    return known?.(host, words) ?? { output: `The demo does not simulate ${inner}.`, seconds: 0 };
  }
  return TOOLS.get(tool)?.(host, rest) ?? { output: `The demo does not simulate what ${program} prints.` };
}

/** With `isAwaited`, a program that would never end by itself ends at once. */
export function startProcess(
  host: Host,
  commandLine: string,
  folder = startFolderOf(host),
  isAwaited = false,
): Run & { pid: number } {
  const { path } = findProgram(host, splitCommand(commandLine)[0], folder);
  const run = simulate(host, commandLine);
  const seconds = run.seconds ?? (isAwaited ? 0 : undefined);
  const pid = Math.max(FIRST_NEW_PID, ...host.all('processes').map((process) => process.pid + 4));
  const started = Date.now();
  const ends = seconds === undefined ? undefined : started + seconds * SECOND;
  const user = systemAccountOf(host);
  if (seconds !== 0)
    host.change('processes', pid, { pid, parentPid: 0, path, commandLine, user, started, ends });
  return { ...run, seconds, pid };
}

export function killProcess(host: Host, pid: number): void {
  const process = host.get('processes', pid);
  if (!process) throw new SensorFault('NO_PROCESS');
  if (PROTECTED.test(process.path)) throw new SensorFault('DENIED');
  host.change('processes', pid);
}

export function listProcesses(host: Host): WireProcess[] {
  return host.all('processes').map(({ pid, parentPid, path, commandLine, user, started }) => ({
    process_pid: pid,
    parent_pid: parentPid,
    process_path: path,
    process_cmdline: commandLine,
    process_username: user,
    create_time: Math.floor(started / SECOND),
  }));
}
