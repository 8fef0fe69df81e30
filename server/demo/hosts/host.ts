/** What one simulated device holds: its files, its running processes and its registry. */
import type { RegistryData } from '../../../shared/api/live-response';
import { foldedPath, lineageOf, separatorOf, type Separator } from '../../../shared/live/paths';

export interface HostFile {
  path: string;
  changed: number;
  isFolder?: boolean;
  /** Of the program that telemetry says it is. */
  sha256?: string;
  /** Absent where only its name is known. */
  base64?: string;
}

export interface HostProcess {
  pid: number;
  parentPid: number;
  path: string;
  commandLine: string;
  user: string;
  started: number;
  /** When it exits by itself. */
  ends?: number;
}

export interface HostValue {
  name: string;
  type: string;
  data: RegistryData;
}

export interface HostKey {
  path: string;
  changed: number;
  values: HostValue[];
}

export interface Parts {
  files: HostFile;
  processes: HostProcess;
  keys: HostKey;
}

export interface HostChange {
  kind: keyof Parts;
  key: string;
  /** As JSON, or null for what was removed. */
  doc: string | null;
}

export interface HostFacts {
  id: number;
  name: string;
  os: string;
  osVersion: string;
  account: string;
  address: string;
  installed: number;
}

export class Host {
  readonly separator: Separator;
  readonly isWindows: boolean;
  /** What has been changed since it was loaded. */
  readonly changes: HostChange[] = [];
  private readonly parts: { [Kind in keyof Parts]: Map<string, Parts[Kind]> } = {
    files: new Map(),
    processes: new Map(),
    keys: new Map(),
  };

  constructor(readonly facts: HostFacts) {
    this.separator = separatorOf(facts.os);
    this.isWindows = facts.os === 'WINDOWS';
  }

  all<Kind extends keyof Parts>(kind: Kind): Parts[Kind][] {
    return [...this.parts[kind].values()];
  }

  /** `name` is a path, or a process's id. */
  get<Kind extends keyof Parts>(kind: Kind, name: string | number): Parts[Kind] | undefined {
    return this.parts[kind].get(this.keyOf(name));
  }

  /** Changes it for good. Without `part`, it removes. */
  change<Kind extends keyof Parts>(kind: Kind, name: string | number, part?: Parts[Kind]): void {
    this.hold(kind, name, part);
    this.changes.push({ kind, key: this.keyOf(name), doc: part ? JSON.stringify(part) : null });
  }

  /** The same, for what is worked out anew on each load. */
  hold<Kind extends keyof Parts>(kind: Kind, name: string | number, part?: Parts[Kind]): void {
    if (part) this.parts[kind].set(this.keyOf(name), part);
    else this.parts[kind].delete(this.keyOf(name));
  }

  /** With the folders above it. */
  holdFile(file: HostFile): void {
    for (const path of lineageOf(file.path, this.separator).slice(0, -1)) {
      if (!this.get('files', path)) this.hold('files', path, { path, changed: file.changed, isFolder: true });
    }
    this.hold('files', file.path, file);
  }

  /** With the keys above it. */
  holdKey(path: string, changed: number, value?: HostValue): void {
    const names = path.split('\\');
    for (const depth of names.keys()) {
      const above = names.slice(0, depth + 1).join('\\');
      if (!this.get('keys', above)) this.hold('keys', above, { path: above, changed, values: [] });
    }
    const key = this.get('keys', path);
    if (key && value) this.hold('keys', path, { ...withValue(key, value.name, value), changed });
  }

  private keyOf(name: string | number): string {
    return foldedPath(String(name), this.separator);
  }
}

export function valueIn({ values }: HostKey, name: string): HostValue | undefined {
  return values.find((value) => value.name.toLowerCase() === name.toLowerCase());
}

export function withValue(key: HostKey, name: string, value?: HostValue): HostKey {
  const old = valueIn(key, name);
  return { ...key, values: [...key.values.filter((other) => other !== old), ...(value ? [value] : [])] };
}
