/** `npm run messages check | missing | take | tidy`. docs/languages.md has the workflow. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { faultsOf, flawOf, matched, meaningOf } from './compare';
import { englishMessages, type Message } from './english';
import { filesOf, readTranslations, writeTranslations, type Translated } from './store';

/** What the numbers of the last list stand for, so that they hold while the source changes. */
const NUMBERED = 'node_modules/.cache/merlon-messages.json';

const messages = await englishMessages();
const stored = readTranslations();

function fail(lines: string[]): void {
  for (const line of lines) console.error(line);
  if (lines.length > 0) process.exitCode = 1;
}

function check(): void {
  const faults = faultsOf(messages, stored);
  if (faults.length > 0) return fail([...faults, 'Run: npm run messages missing (see docs/languages.md)']);
  const untidy = [...filesOf(matched(messages, stored).done)].filter(
    ([path, wanted]) => !existsSync(path) || readFileSync(path, 'utf8') !== wanted,
  );
  fail(untidy.map(([path]) => `${path} is out of date. Run: npm run messages tidy`));
}

function missing(): void {
  const seen = new Set<string>();
  const list = matched(messages, stored).missing.filter(
    (message) => !seen.has(meaningOf(message)) && seen.add(meaningOf(message)),
  );
  mkdirSync(dirname(NUMBERED), { recursive: true });
  writeFileSync(NUMBERED, JSON.stringify(list));
  for (const [index, { catalogue, key, english }] of list.entries()) {
    if (catalogue !== list[index - 1]?.catalogue) console.log(`# ${catalogue}`);
    const isTerse = english.split(' ').length < 3 && key.toLowerCase() !== english.toLowerCase();
    console.log(`${index + 1} ${english.replaceAll('\n', '\\n')}${isTerse ? `  #${key}` : ''}`);
  }
}

function tidy(added: Translated[] = []): void {
  const { done, missing } = matched(messages, [...stored, ...added]);
  writeTranslations(done);
  console.error(`${done.length} messages are translated, and ${missing.length} are missing.`);
}

async function take(): Promise<void> {
  const list = JSON.parse(readFileSync(NUMBERED, 'utf8')) as Message[];
  const added: Translated[] = [];
  for (const line of (await text(process.stdin)).split(/\r?\n/).filter((line) => /^[^#]/.test(line))) {
    const [, number, given = ''] = /^(\d+) (.*)$/.exec(line) ?? [];
    const message = list[Number(number) - 1];
    const japanese = given === '=' ? (message?.english ?? '') : given.replaceAll('\\n', '\n');
    const flaw = message ? flawOf(message.english, japanese) : 'does not start with a number from the list';
    if (flaw) fail([`“${line}” ${flaw}.`]);
    else if (message) added.push({ ...message, japanese });
  }
  tidy(added);
}

const commands = new Map(Object.entries({ check, missing, take, tidy }));
const command = commands.get(process.argv[2] ?? '');
if (command) await command();
else fail([`Give one of: ${[...commands.keys()].join(', ')}`]);
