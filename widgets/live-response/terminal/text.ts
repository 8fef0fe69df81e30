/** An entry as plain text, for the screen and the saved transcript alike. */
import { MAX_DOWNLOAD_BYTES, REGISTRY_TYPES } from '../../../shared/api/live-response';
import { exactTime } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { useDisplay } from '../../../shared/ui/display';
import { visible } from '../../../shared/ui/text';
import { codeOf, errorCodeMessages } from '../error-codes';
import { liveMessages, outputMessages } from '../messages';
import type { Entry } from '../session/desk';
import type { Output } from '../session/outputs';
import { splitVerb, USAGES, VERBS } from '../session/parse';
import type { Trouble } from '../session/setback';

/** A name with a line break in it must not pass for another row, or another command. */
export function oneLine(text: string): string {
  return visible(text).replace(/[\t\n\r]/g, (character) => JSON.stringify(character).slice(1, -1));
}

/** Columns named in `numeric` are set to the right. */
function aligned(rows: string[][], numeric: number[] = []): string[] {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  );
  const padded = (cell: string, at: number, { length }: string[]): string => {
    if (numeric.includes(at)) return cell.padStart(widths[at] ?? 0);
    return at === length - 1 ? cell : cell.padEnd(widths[at] ?? 0);
  };
  return cells.map((row) => row.map(padded).join('  '));
}

export interface Help {
  rows: [usage: string, meaning: string][];
  notes: string[];
}

export interface EntryWords {
  helpOf: (topic: string) => Help;
  /** With `isShort`, a list is only counted. */
  textOf: (entry: Entry, isShort?: boolean) => string;
  troubleText: (trouble: Trouble) => string;
}

export function useEntryWords(): EntryWords {
  const t = useMessages(outputMessages);
  const words = useMessages(liveMessages);
  const codes = useMessages(errorCodeMessages);
  const { timeZone, locale } = useDisplay();
  const clock = (time: string | undefined): string =>
    time ? exactTime(Date.parse(time), timeZone).slice(0, 19) : '';

  function helpOf(topic: string): Help {
    const named = VERBS.filter((verb) => verb === splitVerb(topic).verb || verb.startsWith(`${topic} `));
    if (topic && named.length === 0) return { rows: [], notes: [t['unknown-verb']({ word: topic })] };
    const verbs = topic ? named : VERBS;
    return {
      rows: verbs.map((verb) => [`${verb} ${USAGES[verb]}`, t[`help_${verb}`]]),
      notes: [
        ...(topic && verbs.includes('reg set') ? [t.helpTypes({ types: REGISTRY_TYPES.join(', ') })] : []),
        ...(!topic || topic.startsWith('reg') ? [t.helpQuotes] : []),
      ],
    };
  }

  function help(topic: string): string[] {
    const { rows, notes } = helpOf(topic);
    return [...aligned(rows), ...notes];
  }

  function linesOf(output: Output, { order }: Entry, isShort: boolean): (string | false | undefined)[] {
    switch (output.kind) {
      case 'done':
        if (order?.verb === 'memdump')
          return [t.dumped({ path: order.path + (order.compress ? '.zip' : '') })];
        return [t.done];
      case 'forgotten':
        return [t.forgotten];
      case 'lines':
        return output.lines.map(oneLine);
      case 'help':
        return help(output.topic);
      case 'files': {
        const rows = output.files.map(({ changed, isFolder, size, name }) => [
          clock(changed),
          isFolder ? t.folder : size.toLocaleString(locale),
          name,
        ]);
        return [...(isShort ? [] : aligned(rows, [1])), t.items(rows.length)];
      }
      case 'processes': {
        const rows = output.processes.map(({ pid, parentPid = '', user, commandLine, path }) =>
          [pid, parentPid, user, commandLine || path].map(String),
        );
        const table = [[words.pid, words.parent, words.user, words.process], ...rows];
        return [...(isShort ? [] : aligned(table, [0, 1])), t.processCount(rows.length)];
      }
      case 'registry': {
        const keys = output.keys.map((key) => oneLine(`${key}\\`));
        const values = aligned(output.values.map(({ name, type, data }) => [name, type, data]));
        return keys.length + values.length > 0 ? [...keys, ...values] : [t.emptyKey];
      }
      case 'started':
        return [output.pid === undefined ? t.started : t.startedAs({ pid: String(output.pid) })];
      case 'saved':
        return [t.saved(output), output.sha256 && t.sha256({ hash: output.sha256 })];
      case 'text': {
        const { preview, exitCode, leftBehind } = output;
        return [
          preview.isBinary && t.notText,
          visible(preview.text) || t.nothingPrinted,
          preview.cutAt !== undefined && t.cut({ count: preview.cutAt }),
          Boolean(exitCode) && t.exitCode({ code: String(exitCode) }),
          leftBehind && t.leftBehind({ path: leftBehind }),
        ];
      }
    }
  }

  function troubleText(trouble: Trouble): string {
    switch (trouble.kind) {
      case 'sensor': {
        const { number, key } = codeOf(trouble.error);
        const said = oneLine(trouble.error.description);
        const meaning = codes[key] ?? (said || t.sensorFailed);
        const detail = [number, meaning !== said && said].filter(Boolean).join(': ');
        return trouble.error.code === 0 ? meaning : `${meaning} ${t.code({ number: detail })}`;
      }
      case 'request':
        return visible(trouble.message);
      case 'in-doubt':
        return t['in-doubt'](trouble);
      case 'unknown-verb':
        return t['unknown-verb'](trouble);
      case 'bad-data':
        return t['bad-data'](trouble);
      case 'usage':
        return [t.usage, ...help(trouble.verb)].join('\n');
      case 'too-large':
        return t['too-large']({ size: trouble.size, most: MAX_DOWNLOAD_BYTES });
      default:
        return t[trouble.kind];
    }
  }

  function textOf(entry: Entry, isShort = false): string {
    if (entry.trouble) return troubleText(entry.trouble);
    return entry.output ? linesOf(entry.output, entry, isShort).filter(Boolean).join('\n') : t.unfinished;
  }

  return { helpOf, textOf, troubleText };
}
