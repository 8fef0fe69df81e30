/** Reads a typed line. There are no escapes, since Windows paths are full of backslashes. */
import { REGISTRY_TYPES, type RegistryData, type RegistryType } from '../../../shared/api/live-response';
import { asFolder, resolvePath, type Separator } from '../../../shared/live/paths';
import type { Order } from './orders';
import { Setback } from './setback';

/** Those that the terminal answers itself. */
export const OWN_VERBS = ['help', 'pwd', 'drives', 'clear', 'detach'] as const;

export const USAGES = {
  dir: '[PATH]',
  cd: 'PATH',
  cat: 'PATH',
  get: 'PATH',
  put: '[PATH]',
  mkdir: 'PATH',
  delete: 'PATH',
  ps: '',
  kill: 'PID',
  exec: 'COMMAND',
  execfg: 'COMMAND',
  memdump: '[-z] PATH',
  'reg query': 'KEY [VALUE]',
  'reg add': 'KEY',
  'reg set': 'KEY VALUE TYPE DATA',
  'reg delete': 'KEY [VALUE]',
  pwd: '',
  drives: '',
  clear: '',
  detach: '',
  help: '[COMMAND]',
} satisfies Record<Order['verb'] | (typeof OWN_VERBS)[number], string>;

export type AnyVerb = keyof typeof USAGES;
export const VERBS = Object.keys(USAGES) as AnyVerb[];

export type OwnOrder = { verb: (typeof OWN_VERBS)[number]; topic: string };

const ALIASES = new Map(
  Object.entries({ ls: 'dir', type: 'cat', rm: 'delete', del: 'delete', cls: 'clear', exit: 'detach' }),
);

export interface Place {
  folder: string;
  separator: Separator;
}

/** `rest` is what follows the verb, from its first character that is no space. */
export function splitVerb(line: string): { word: string; verb: AnyVerb | undefined; rest: string } {
  const [whole = '', typed = ''] = /^\s*(reg\s+\S+|\S*)\s*/i.exec(line) ?? [];
  const word = typed.toLowerCase().replace(/\s+/, ' ');
  const verb = VERBS.find((name) => name === (ALIASES.get(word) ?? word));
  return { word: typed, verb, rest: line.slice(whole.length) };
}

function wordsIn(text: string): string[] {
  return [...text.matchAll(/"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$)|\S+/g)].map(([bare, double, single]) => {
    if (double === undefined && single === undefined && /^["']/.test(bare))
      throw new Setback({ kind: 'open-quote' });
    return double ?? single ?? bare;
  });
}

/** A path is the rest of the line. It needs quotes only to keep a space at either end. */
function unquoted(text: string): string {
  const [, inner] = /^"(.*)"$/s.exec(text) ?? [];
  if (inner === undefined && text.startsWith('"')) throw new Setback({ kind: 'open-quote' });
  return inner ?? text;
}

const LARGEST = { REG_DWORD: 2n ** 32n - 1n, REG_QWORD: 2n ** 64n - 1n };

function dataOf(type: RegistryType, words: string[]): RegistryData {
  const [text = ''] = words;
  if (type === 'REG_MULTI_SZ') return words;
  if (type === 'REG_SZ' || type === 'REG_EXPAND_SZ') {
    if (words.length === 1) return text;
  } else if (type === 'REG_BINARY') {
    if (words.length === 1 && /^([\da-f]{2})*$/i.test(text)) return text;
  } else if (words.length === 1 && /^(\d+|0x[\da-f]+)$/i.test(text) && BigInt(text) <= LARGEST[type]) {
    // JSON's numbers would round a larger one.
    return Number.isSafeInteger(Number(text)) ? Number(text) : String(BigInt(text));
  }
  throw new Setback({ kind: 'bad-data', type });
}

function registryOrder(verb: AnyVerb, rest: string): Order | undefined {
  const [key, name, typeName, ...data] = wordsIn(rest);
  if (!key) return undefined;
  const path = key.replace(/(?<!\\)\\+$/, '');
  if (verb === 'reg add') return name === undefined ? { verb, path } : undefined;
  if (verb === 'reg query' || verb === 'reg delete')
    return typeName === undefined ? { verb, path, name } : undefined;
  const type = REGISTRY_TYPES.find((known) => known === typeName?.toUpperCase());
  if (name === undefined || !type || data.length === 0) return undefined;
  return { verb: 'reg set', path, name, type, data: dataOf(type, data) };
}

function orderOf(
  verb: AnyVerb,
  rest: string,
  { folder, separator }: Place,
  unique: string,
): Order | OwnOrder | undefined {
  const whole = (text: string): string => resolvePath(folder, unquoted(text), separator);
  // An empty path would mean the current folder, which nobody means to delete by typing nothing.
  const isNamed = (text: string): boolean => unquoted(text) !== '';
  switch (verb) {
    case 'help':
      return { verb, topic: rest.toLowerCase() };
    case 'pwd':
    case 'drives':
    case 'clear':
    case 'detach':
      return rest ? undefined : { verb, topic: '' };
    case 'ps':
      return rest ? undefined : { verb };
    case 'dir':
      return { verb, path: whole(rest) };
    case 'put': {
      const isFolder = /(^|[\\/])\.{0,2}$/.test(unquoted(rest));
      return { verb, path: isFolder ? asFolder(whole(rest), separator) : whole(rest) };
    }
    case 'cd':
    case 'cat':
    case 'get':
    case 'mkdir':
    case 'delete':
      return isNamed(rest) ? { verb, path: whole(rest) } : undefined;
    case 'memdump': {
      const path = rest.replace(/^-z(\s+|$)/, '');
      return isNamed(path) ? { verb, path: whole(path), compress: path !== rest } : undefined;
    }
    case 'kill':
      return /^\d{1,10}$/.test(rest) && Number(rest) <= LARGEST.REG_DWORD
        ? { verb, pid: Number(rest) }
        : undefined;
    case 'exec':
      return rest ? { verb, commandLine: rest, folder } : undefined;
    case 'execfg': {
      const temporary = separator === '/' ? '/tmp/' : 'c:\\windows\\temp\\';
      return rest
        ? { verb, commandLine: rest, folder, outputFile: `${temporary}merlon-${unique}.txt` }
        : undefined;
    }
    default:
      return registryOrder(verb, rest);
  }
}

/** Throws a `Setback` for a line that cannot be read. `unique` names any temporary file. */
export function parseLine(line: string, place: Place, unique: string): Order | OwnOrder {
  const { word, verb, rest } = splitVerb(line.trim());
  if (!verb)
    throw new Setback(/^reg\b/i.test(word) ? { kind: 'usage', verb: 'reg' } : { kind: 'unknown-verb', word });
  const order = orderOf(verb, rest, place, unique);
  if (!order) throw new Setback({ kind: 'usage', verb });
  return order;
}

export function isOwn(order: Order | OwnOrder): order is OwnOrder {
  return 'topic' in order;
}
