/** A session with one sensor, and the commands that it carries out. */
import { declareCall } from './call';
import type { Permission } from './permissions';

const SESSIONS = '/appservices/v6/orgs/{org}/liveresponse/sessions';
const SESSION = `${SESSIONS}/{sessionId}`;
const live = { scope: 'tenant', home: 'tenant', needsCloud: true, action: 'live-response' } as const;
const reads = {
  ...live,
  method: 'GET',
  access: 'read',
  permission: 'org.liveresponse.session:READ',
} as const;

export const MAX_UPLOAD_BYTES = 64_000_000;
/** The gateway takes no larger answer from the vendor. */
export const MAX_DOWNLOAD_BYTES = 128_000_000;
export const MAX_PATH_LENGTH = 8191;

export interface WireSession {
  id: string;
  device_id: number;
  status: string;
  supported_commands?: string[] | null;
  drives?: string[] | null;
  current_working_directory?: string | null;
  current_command_index?: number;
  session_timeout?: number;
  create_time?: string | number;
}

export interface Session {
  id: string;
  /** In upper case. */
  status: string;
  /** Empty unless it is active, as are `drives`. */
  supported: string[];
  drives: string[];
  folder: string | undefined;
}

function readSession(wire: WireSession): Session {
  if (typeof wire.id !== 'string') throw new TypeError('It has no id.');
  const status = wire.status.toUpperCase();
  const isActive = status === 'ACTIVE';
  return {
    id: wire.id,
    status,
    supported: (isActive && wire.supported_commands) || [],
    drives: (isActive && wire.drives) || [],
    folder: wire.current_working_directory || undefined,
  };
}

export type InSession = { sessionId: string };

export const startSession = declareCall<{
  body: { device_id: number };
  answer: WireSession;
  result: Session;
}>({
  ...live,
  method: 'POST',
  path: SESSIONS,
  access: 'write',
  permission: 'org.liveresponse.session:CREATE',
  read: readSession,
});

export const getSession = declareCall<{ params: InSession; answer: WireSession; result: Session }>({
  ...reads,
  path: SESSION,
  read: readSession,
});

export const keepSessionAlive = declareCall<{ params: InSession; answer: unknown }>({
  ...reads,
  path: `${SESSION}/keepalive`,
});

export const endSession = declareCall<{ params: InSession; answer: unknown }>({
  ...live,
  method: 'DELETE',
  path: SESSION,
  access: 'write',
  permission: 'org.liveresponse.session:DELETE',
});

export const REGISTRY_TYPES = [
  'REG_SZ',
  'REG_EXPAND_SZ',
  'REG_MULTI_SZ',
  'REG_DWORD',
  'REG_QWORD',
  'REG_BINARY',
] as const;
export type RegistryType = (typeof REGISTRY_TYPES)[number];
export type RegistryData = string | number | string[];

/** The wire may write `pb` before a registry type. */
export function registryTypeOf(wire: string): string {
  return wire.replace(/^pb/, '');
}

export type CommandBody =
  | { name: 'process list' }
  | { name: 'kill'; pid: number }
  | { name: 'get file'; path: string; offset?: number; get_count?: number }
  | { name: 'put file'; path: string; file_id: string }
  | { name: 'memdump'; path: string; compress?: boolean }
  | { name: 'create process'; path: string; wait?: boolean; output_file?: string; working_directory?: string }
  | { name: 'reg set value'; path: string; value_type: string; value_data: RegistryData; overwrite?: boolean }
  | { name: (typeof PATH_COMMANDS)[number]; path: string };

/** These take a path and nothing else. */
export const PATH_COMMANDS = [
  'directory list',
  'delete file',
  'create directory',
  'reg enum key',
  'reg query value',
  'reg create key',
  'reg delete key',
  'reg delete value',
] as const;

export type CommandName = CommandBody['name'];

export const COMMAND_PERMISSIONS: Record<CommandName, Permission> = {
  'directory list': 'org.liveresponse.file:READ',
  'get file': 'org.liveresponse.file:READ',
  'put file': 'org.liveresponse.file:CREATE',
  'create directory': 'org.liveresponse.file:CREATE',
  'delete file': 'org.liveresponse.file:DELETE',
  'process list': 'org.liveresponse.process:READ',
  'create process': 'org.liveresponse.process:EXECUTE',
  kill: 'org.liveresponse.process:DELETE',
  memdump: 'org.liveresponse.memdump:READ',
  'reg enum key': 'org.liveresponse.registry:READ',
  'reg query value': 'org.liveresponse.registry:READ',
  'reg create key': 'org.liveresponse.registry:CREATE',
  'reg set value': 'org.liveresponse.registry:UPDATE',
  'reg delete key': 'org.liveresponse.registry:DELETE',
  'reg delete value': 'org.liveresponse.registry:DELETE',
};

const HARMLESS: CommandName[] = [
  'directory list',
  'get file',
  'process list',
  'reg enum key',
  'reg query value',
];

export function changesDevice({ name }: CommandBody): boolean {
  return !HARMLESS.includes(name);
}

/** Epoch seconds, epoch milliseconds or ISO 8601, by the field and the sensor's age. */
type WireTime = number | string | null;

export interface WireFile {
  filename: string;
  size?: number;
  attributes?: string[] | null;
  create_time?: WireTime;
  last_write_time?: WireTime;
}

export interface WireProcess {
  process_pid: number;
  process_path?: string | null;
  process_cmdline?: string | null;
  process_username?: string | null;
  parent_pid?: number | null;
  create_time?: WireTime;
  process_create_time?: WireTime;
}

export interface WireValue {
  value_name: string;
  value_type: string;
  value_data?: RegistryData | null;
}

export interface WireCommand {
  id: number;
  name?: string;
  status: string;
  result_type?: string | null;
  result_code?: number | null;
  result_desc?: string | null;
  files?: WireFile[] | null;
  file_details?: { file_id?: string | null } | null;
  processes?: WireProcess[] | null;
  process_details?: { pid?: number; return_code?: number } | null;
  sub_keys?: string[] | null;
  values?: WireValue[] | null;
  value?: WireValue | null;
}

export interface RemoteFile {
  name: string;
  isFolder: boolean;
  size: number;
  attributes: string[];
  changed: string | undefined;
}

export interface RemoteProcess {
  pid: number;
  parentPid: number | undefined;
  path: string;
  commandLine: string;
  user: string;
  started: string | undefined;
}

export interface RegistryValue {
  name: string;
  type: string;
  data: string;
}

export interface CommandError {
  type: string;
  code: number;
  description: string;
}

export interface Command {
  id: number;
  /** In upper case. */
  status: string;
  error: CommandError;
  files: RemoteFile[];
  fileId: string | undefined;
  processes: RemoteProcess[];
  pid: number | undefined;
  exitCode: number | undefined;
  keys: string[];
  values: RegistryValue[];
}

/** As seconds it would be the year 5138, and as milliseconds 1973. */
const FIRST_IN_MILLISECONDS = 1e11;

function readTime(wire: WireTime | undefined): string | undefined {
  const isSeconds = typeof wire === 'number' && wire < FIRST_IN_MILLISECONDS;
  const date = new Date(isSeconds ? wire * 1000 : (wire ?? NaN));
  return date.getTime() > 0 ? date.toISOString() : undefined;
}

function readFile({ filename, size = 0, attributes, last_write_time }: WireFile): RemoteFile {
  return {
    name: filename,
    isFolder: attributes?.includes('DIRECTORY') ?? false,
    size,
    attributes: attributes ?? [],
    changed: readTime(last_write_time),
  };
}

function readProcess(wire: WireProcess): RemoteProcess {
  return {
    pid: wire.process_pid,
    parentPid: wire.parent_pid ?? undefined,
    path: wire.process_path ?? '',
    commandLine: wire.process_cmdline ?? '',
    user: wire.process_username ?? '',
    started: readTime(wire.process_create_time ?? wire.create_time),
  };
}

function readValue({ value_name, value_type, value_data }: WireValue): RegistryValue {
  return { name: value_name, type: registryTypeOf(value_type), data: [value_data ?? ''].flat().join(', ') };
}

function readCommand(wire: WireCommand): Command {
  if (typeof wire.id !== 'number') throw new TypeError('It has no id.');
  return {
    id: wire.id,
    status: wire.status.toUpperCase(),
    error: { type: wire.result_type ?? '', code: wire.result_code ?? 0, description: wire.result_desc ?? '' },
    files: (wire.files ?? []).filter(({ filename }) => !/^\.\.?$/.test(filename)).map(readFile),
    fileId: wire.file_details?.file_id ?? undefined,
    processes: (wire.processes ?? []).map(readProcess),
    pid: wire.process_details?.pid,
    exitCode: wire.process_details?.return_code,
    keys: wire.sub_keys ?? [],
    values: (wire.value ? [wire.value] : (wire.values ?? [])).map(readValue),
  };
}

export const sendCommand = declareCall<{
  params: InSession;
  /** `request_id` is Merlon's addition: a request that repeats one gets the first's answer, and sends nothing. */
  body: CommandBody & { request_id?: string };
  answer: WireCommand;
  result: Command;
}>({
  ...live,
  method: 'POST',
  path: `${SESSION}/commands`,
  access: 'write',
  permission: 'org.liveresponse.session:READ',
  bodyPermissions: ({ name }) => [COMMAND_PERMISSIONS[name]],
  read: readCommand,
});

export type AboutCommand = InSession & { commandId: number };

export const getCommand = declareCall<{
  params: AboutCommand;
  query: { wait?: string };
  answer: WireCommand;
  result: Command;
}>({ ...reads, path: `${SESSION}/commands/{commandId}`, read: readCommand });

/** Only a command that the sensor has not taken can be cancelled. */
export const cancelCommand = declareCall<{ params: AboutCommand; answer: unknown }>({
  ...reads,
  method: 'DELETE',
  path: `${SESSION}/commands/{commandId}`,
  access: 'write',
});

export interface SessionFile {
  id: string;
  file_name?: string;
  size?: number;
}

export const uploadSessionFile = declareCall<{
  params: InSession;
  body: { file: File };
  answer: SessionFile;
}>({
  ...live,
  method: 'POST',
  path: `${SESSION}/files`,
  access: 'write',
  permission: 'org.liveresponse.file:CREATE',
  form({ file }) {
    const form = new FormData();
    form.set('file', file);
    return form;
  },
});

type AboutFile = InSession & { fileId: string };

export const getSessionFile = declareCall<{ params: AboutFile; answer: SessionFile }>({
  ...reads,
  path: `${SESSION}/files/{fileId}`,
  permission: 'org.liveresponse.file:READ',
});

export const downloadSessionFile = declareCall<{
  params: AboutFile;
  answer: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  result: Blob;
}>({
  ...reads,
  path: `${SESSION}/files/{fileId}/content`,
  permission: 'org.liveresponse.file:READ',
  download: true,
});

/** One caller's place in a session. */
export interface SessionSeat {
  device_id: number;
  device_name: string;
  holder: string;
  since: string;
  is_own: boolean;
}

/** The sessions that were opened through Merlon and are still in use. */
export const listSessionSeats = declareCall<{ answer: { results: SessionSeat[] } }>({
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/live-sessions',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  permission: 'org.liveresponse.session:READ',
});
