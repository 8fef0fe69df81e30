/** Paths on a device, whose system may not be the one that this code runs on. */

export type Separator = '\\' | '/';

export function separatorOf(os: string | undefined): Separator {
  return os === 'WINDOWS' ? '\\' : '/';
}

/** A drive, a network share, or a prefix such as `\\?\C:`. */
const WINDOWS_ROOT = /^(?:[a-z]:|\\\\[^\\]+\\[^\\]+)/i;

/** `root` has no separator at its end, so it is empty for `/`. It is absent from a relative path. */
function split(path: string, separator: Separator): { root?: string; names: string[] } {
  if (separator === '/') return { root: path.startsWith('/') ? '' : undefined, names: path.split('/') };
  const native = path.replaceAll('/', '\\');
  const root = WINDOWS_ROOT.exec(native)?.[0];
  return { root, names: native.slice(root?.length).split('\\') };
}

/** The whole path, without `.` and `..`. Only a root ends in a separator. */
export function resolvePath(folder: string, path: string, separator: Separator): string {
  const [base, given] = [split(folder, separator), split(path, separator)];
  const isFromRoot = given.root !== undefined || (separator === '\\' && /^[\\/]/.test(path));
  const names: string[] = [];
  for (const name of isFromRoot ? given.names : [...base.names, ...given.names]) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return (given.root ?? base.root ?? '') + separator + names.join(separator);
}

export function asFolder(path: string, separator: Separator): string {
  return path.endsWith(separator) ? path : path + separator;
}

/** A root is its own parent. */
export function parentOf(path: string, separator: Separator): string {
  return resolvePath(path, '..', separator);
}

export function nameIn(path: string, separator: Separator): string {
  return path.slice(path.lastIndexOf(separator) + 1);
}

/** From the root down to the path itself. */
export function lineageOf(path: string, separator: Separator): string[] {
  const lineage = [path];
  for (let at = path; parentOf(at, separator) !== at;) lineage.unshift((at = parentOf(at, separator)));
  return lineage;
}

/** What is compared, since Windows ignores case. */
export function foldedPath(path: string, separator: Separator): string {
  return separator === '\\' ? path.toLowerCase() : path;
}
