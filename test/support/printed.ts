/** What the manual prints, so that tests run those very lines. */
import { lexer } from 'marked';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { PROGRAM, scratchFolder } from './merlon';

export const pageOf = (name) => readFileSync(join(import.meta.dirname, `../../docs/${name}.md`), 'utf8');

/** The block of code under a heading. */
export function printed(page, heading, index = 0) {
  const section = pageOf(page)
    .split(/^#{2,} /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const block = [...(section ?? '').matchAll(/^```\w*\n(.*?)\n```$/gms)][index];
  if (!block) throw new Error(`docs/${page}.md has no such block under "${heading}".`);
  return block[1];
}

/** Runs lines in a shell that has the command `merlon`, and stops at the first that fails. */
export async function runPrinted(lines, { cwd, data }) {
  const bin = scratchFolder();
  writeFileSync(join(bin, 'merlon'), `#!/bin/sh\nexec '${process.execPath}' '${PROGRAM}' "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, MERLON_DATA: data };
  return (await promisify(execFile)('sh', ['-ec', lines], { cwd, env })).stdout;
}

/** The manual's pages by name. The project's README is `../README`. */
export const PAGES = [
  '../README',
  ...readdirSync(join(import.meta.dirname, '../../docs')).flatMap(
    (name) => /(.+)\.md$/.exec(name)?.[1] ?? [],
  ),
];

/** A page's blocks in one language, with the examples' hosts and tenant replaced. No other host may remain. */
export function snippetsOf(page, language, { url = '', org = 'ABCD1234', portal = url } = {}) {
  const blocks = lexer(pageOf(page)).filter(({ type, lang }) => type === 'code' && lang === language);
  return blocks.map(({ text }) => {
    const own = text
      .replaceAll('https://portal.example', portal)
      .replace(/https:\/\/(merlon\.example|defense\.conferdeploy\.net)/g, url)
      .replaceAll('ABCD1234', org);
    if (/https?:\/\/(?!127\.0\.0\.1|localhost)/.test(own))
      throw new Error(`${page} names another host: ${own}`);
    return own;
  });
}

const AsyncFunction = (async () => undefined).constructor;

/** Runs a script with `given` as its free names. Its imports are the package's own exports. */
export function runScript(script, given) {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const load = (name) => import(resolve(exports[name.replace('merlon', '.')].default));
  const body = script.replace(/^import (.+) from (.+);$/gm, 'const $1 = await load($2);');
  return new AsyncFunction('load', ...Object.keys(given), body)(load, ...Object.values(given));
}
