/** Reads and writes `shared/translations`. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { TranslationFile } from '../../shared/translations/stored';
import type { Message } from './english';

export type Translated = Message & { japanese: string };

const ROOT = 'shared/translations';
const FOLDER = `${ROOT}/ja`;
const quoted = JSON.stringify;

export function readTranslations(): Translated[] {
  return readdirSync(FOLDER).flatMap((name) =>
    Object.entries(JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')) as TranslationFile).flatMap(
      ([catalogue, entries]) =>
        Object.entries(entries).map(([key, entry]) => {
          const [english = '', japanese = ''] = typeof entry === 'string' ? [key, entry] : entry;
          return { file: name.replace(/\.ja\.json$/, ''), catalogue, key, english, japanese };
        }),
    ),
  );
}

function groupedBy<Item>(items: Item[], nameOf: (item: Item) => string): [string, Item[]][] {
  return [...new Set(items.map(nameOf))].map((name) => [name, items.filter((item) => nameOf(item) === name)]);
}

/** A message to a line, which keeps a diff and a merge readable. */
function lineOf({ key, english, japanese }: Translated): string {
  return `    ${quoted(key)}: ${key === english ? quoted(japanese) : `[${quoted(english)}, ${quoted(japanese)}]`}`;
}

/** The text of each file, by path. A file's name says its language, since a bundler names its chunk after it. */
export function filesOf(all: Translated[]): Map<string, string> {
  const files = new Map<string, string>();
  const loaders: string[] = [];
  for (const [file, messages] of groupedBy(all, ({ file }) => file)) {
    const catalogues = groupedBy(messages, ({ catalogue }) => catalogue);
    const blocks = catalogues.map(
      ([name, own]) => `  ${quoted(name)}: {\n${own.map(lineOf).join(',\n')}\n  }`,
    );
    files.set(`${FOLDER}/${file}.ja.json`, `{\n${blocks.join(',\n')}\n}\n`);
    const names = quoted(catalogues.map(([name]) => name));
    if (file !== 'server' && file !== 'browser')
      loaders.push(`  [${names}, (): Loading => import("./ja/${file}.ja.json")],\n`);
  }
  return files.set(
    `${ROOT}/files.generated.ts`,
    `// Written by \`npm run messages\`.
import type { TranslationFile } from "./stored";

type Loading = Promise<{ default: TranslationFile }>;

export const FILES: [catalogues: string[], load: () => Loading][] = [
${loaders.join('')}];
`,
  );
}

export function writeTranslations(all: Translated[]): void {
  for (const name of readdirSync(FOLDER)) rmSync(`${FOLDER}/${name}`);
  for (const [path, text] of filesOf(all)) writeFileSync(path, text);
}
