/** Completes a verb, a path or a process's id at the end of a line. */
import { foldedPath, resolvePath } from '../../../shared/live/paths';
import type { Knowledge } from '../session/knowledge';
import { splitVerb, VERBS, type Place } from '../session/parse';

const PATH_VERBS = ['dir', 'cd', 'cat', 'get', 'put', 'mkdir', 'delete', 'memdump'];

/** `unlisted` is a folder that must be listed first. */
export type Completion = { line: string; choices: string[] } | { unlisted: string };

function extended(start: string, typed: string, names: string[], fold: (text: string) => string): Completion {
  const fitting = names.filter((name) => fold(name).startsWith(fold(typed)));
  const [first = typed] = fitting;
  let length = typed.length;
  const isShared = (end: number): boolean =>
    fitting.every((name) => fold(name.slice(0, end)) === fold(first.slice(0, end)));
  while (length < first.length && isShared(length + 1)) length++;
  return { line: start + first.slice(0, length), choices: fitting.length > 1 ? fitting : [] };
}

export function complete(line: string, { folder, separator }: Place, known: Knowledge): Completion {
  const { verb, rest } = splitVerb(line);
  const lower = (text: string): string => text.toLowerCase();
  const start = line.slice(0, line.length - rest.length);
  if (!verb || !/\s$/.test(start))
    return extended(
      '',
      line.trimStart(),
      VERBS.map((name) => `${name} `),
      lower,
    );
  if (verb === 'help') return extended(start, rest, VERBS, lower);
  if (verb === 'kill')
    return extended(start, rest, known.processes?.rows.map(({ pid }) => String(pid)) ?? [], lower);
  if (!PATH_VERBS.includes(verb)) return { line, choices: [] };

  const flag = verb === 'memdump' ? (/^-z\s+/.exec(rest)?.[0] ?? '') : '';
  const path = rest.slice(flag.length).replace(/^"/, '');
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf(separator)) + 1;
  const inside = resolvePath(folder, path.slice(0, cut), separator);
  const files = known.folders.get(foldedPath(inside, separator))?.rows;
  if (!files) return { unlisted: inside };
  const names = files
    .filter(({ isFolder }) => isFolder || verb !== 'cd')
    .map(({ name, isFolder }) => (isFolder ? name + separator : name));
  return extended(start + flag + path.slice(0, cut), path.slice(cut), names, (name) =>
    foldedPath(name, separator),
  );
}
