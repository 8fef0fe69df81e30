/**
 * Folds constant expressions back into plain strings. Nothing is ever run.
 *
 * Each known string is first swapped for a numbered marker, so that the rules can be regular expressions over
 * code alone and can never match inside a string.
 */
import { decodeText, MAX_REVEALED_LENGTH } from './decode';
import { lex, quoted } from './lexer';

const MARK = '\ue000';
const STRING = `${MARK}\\d+${MARK}`;
const LIST = `${STRING}(?:\\s*,\\s*${STRING})*`;
const MAX_PASSES = 40;

/** What may stand before and after an expression for it to be whole, whatever its operators' precedence. */
const STARTS = String.raw`(?<=(?:^|[(=;{|\n])\s{0,20})`;
const ENDS = String.raw`(?=\s*(?:$|[);}|\n]))`;

class Script {
  code: string;
  private readonly strings: { text: string; value: string | undefined }[] = [];
  private budget = 4 * MAX_REVEALED_LENGTH;

  constructor(source: string) {
    const parts = lex(source.replaceAll(MARK, '\ufffd')).map(({ kind, text, value }) => {
      if (kind === 'string') return this.mark(text, value);
      return text.replace(/`(?=[A-Za-z-])/g, '');
    });
    this.code = parts.join('');
  }

  /** `fold` gets each captured group's strings, and gives the string that the whole match stands for. */
  fold(pattern: string, fold: (groups: string[][], match: string) => string | undefined): void {
    this.code = this.code.replace(new RegExp(pattern, 'gi'), (match, ...rest: unknown[]) => {
      const groups = rest.slice(0, -2).map((group) => this.valuesIn(String(group)));
      if (!groups.every((values) => values.every((value) => value !== undefined))) return match;
      const value = fold(groups, match);
      return value === undefined || value.length > this.budget ? match : this.mark(quoted(value), value);
    });
  }

  toString(): string {
    return this.code.replace(new RegExp(STRING, 'g'), (marker) => this.at(marker)?.text ?? '');
  }

  valuesIn(code: string): (string | undefined)[] {
    return (code.match(new RegExp(STRING, 'g')) ?? []).map((marker) => this.at(marker)?.value);
  }

  private at(marker: string): { text: string; value: string | undefined } | undefined {
    return this.strings[Number(marker.slice(1, -1))];
  }

  private mark(text: string, value: string | undefined): string {
    this.budget -= text.length;
    return `${MARK}${this.strings.push({ text, value }) - 1}${MARK}`;
  }
}

function fromCodes(codes: string): string | undefined {
  const numbers = (codes.match(/0x[\da-f]+|\d+/gi) ?? []).map(Number);
  return numbers.every((code) => code <= 0xffff)
    ? numbers.map((code) => String.fromCharCode(code)).join('')
    : undefined;
}

function format(template: string, values: string[]): string | undefined {
  const places = [...template.matchAll(/\{(\d+)\}/g)].map(
    ([, index]) => values[Number(index)]?.length ?? Infinity,
  );
  if (places.reduce((sum, length) => sum + length, 0) > MAX_REVEALED_LENGTH) return undefined;
  return template.replace(/\{(\d+)\}/g, (_, index: string) => values[Number(index)] ?? '');
}

function replaceAll(text: string, from: string, to: string, flags: string): string | undefined {
  if (from === '' || (text.length / from.length) * to.length > MAX_REVEALED_LENGTH) return undefined;
  return text.replace(new RegExp(from.replace(/[^\w\s]/g, '\\$&'), flags), () => to);
}

function foldOnce(script: Script): void {
  const NUMBER = String.raw`(?:0x[\da-f]+|\d+)`;
  script.fold(String.raw`\[char\]\s*(?:${NUMBER}|\(${NUMBER}\))`, (_, match) => fromCodes(match));
  script.fold(
    String.raw`-join\s*\(?\[char\[\]\]\s*@?\([\da-fx,\s]+\)(?<=\(\[char[^)]*\))\)|-join\s*\[char\[\]\]\s*@?\([\da-fx,\s]+\)|\[char\[\]\]\s*@?\([\da-fx,\s]+\)\s*-join\s*(${STRING})`,
    ([glue = []], match) => (glue[0] ? undefined : fromCodes(/\(([\da-fx,\s]+)\)/i.exec(match)?.[1] ?? '')),
  );
  script.fold(String.raw`(?<![,\]]\s{0,20})(${STRING}(?:\s*\+\s*${STRING})+)(?!\s*[.[,*])`, ([parts = []]) =>
    parts.join(''),
  );
  script.fold(`${STARTS}(${STRING})\\s*-f\\s*(${LIST})${ENDS}`, ([[template = ''] = [], values = []]) => {
    return format(template, values);
  });
  script.fold(
    `${STARTS}@?\\(\\s*(${LIST})\\s*\\)\\s*-join\\s*(${STRING})${ENDS}`,
    ([parts = [], [glue = ''] = []]) => {
      return parts.length * glue.length > MAX_REVEALED_LENGTH ? undefined : parts.join(glue);
    },
  );
  script.fold(
    `(${STRING})\\.replace\\(\\s*(${STRING}\\s*,\\s*${STRING})\\s*\\)`,
    ([[text = ''] = [], [from = '', to = ''] = []]) => {
      return replaceAll(text, from, to, 'g');
    },
  );
  script.fold(
    `${STARTS}(${STRING})\\s*-c?replace\\s*(${STRING}\\s*,\\s*${STRING})${ENDS}`,
    ([[text = ''] = [], [from = '', to = ''] = []], match) => {
      // Its first operand is a pattern. Only plain words are folded, so that a script's own patterns never run here.
      return /^[\w ]+$/.test(from) && !to.includes('$')
        ? replaceAll(text, from, to, /-creplace/i.test(match) ? 'g' : 'gi')
        : undefined;
    },
  );
  script.fold(
    String.raw`\[(?:system\.)?text\.encoding\]::\w+\.getstring\(\s*\[(?:system\.)?convert\]::frombase64string\(\s*(${STRING})\s*\)\s*\)`,
    ([[base64 = ''] = []]) => decodeText(base64),
  );
  // Brackets after a name are a call's, and must stay.
  script.fold(String.raw`(?<![\w\]${MARK})$@])\(\s*(${STRING})\s*\)`, ([values]) => values?.[0]);
}

export interface Simplified {
  code: string;
  /** Scripts that it hands to `Invoke-Expression` or holds in Base64. */
  inner: string[];
}

export function simplify(source: string): Simplified {
  const script = new Script(source);
  for (let pass = 0, before = ''; pass < MAX_PASSES && before !== script.code; pass++) {
    before = script.code;
    foldOnce(script);
  }
  const valuesOf = (pattern: string): string[] => {
    const matches = script.code.match(new RegExp(pattern, 'gi')) ?? [];
    return script.valuesIn(matches.join(' ')).filter((value) => value !== undefined);
  };
  const INVOKE = String.raw`\b(?:iex|invoke-expression)\b`;
  const invoked = valuesOf(String.raw`${INVOKE}\s*\(?${STRING}${ENDS}|${STARTS}${STRING}\s*\|\s*${INVOKE}`);
  const packed = valuesOf(String.raw`frombase64string\(\s*${STRING}`).flatMap(
    (value) => decodeText(value) ?? [],
  );
  return { code: script.toString(), inner: [...invoked, ...packed] };
}
