import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatOf, readFormat, withLastLine } from './format';

const drawn = (note, format = formatOf(note)) =>
  readFormat(note, format)?.map(({ type, runs }) => [
    type,
    ...runs.map(({ text, styles }) => [text, ...styles].join('|')),
  ]);

test('marks become formatting, and paths keep their backslashes', () => {
  expect(drawn('🙂 **Ran** from `c:\\*\\a.exe`\n- one\n```\n- **as typed**\n```')).toEqual([
    ['unstyled', '🙂 ', 'Ran|BOLD', ' from ', 'c:\\*\\a.exe|CODE'],
    ['unordered-list-item', 'one'],
    ['code-block', '- **as typed**'],
  ]);
  expect(formatOf('2 ** 8, and ** too')).toBeUndefined();
});

test('overlapping ranges add up, and unknown types and styles are drawn plain', () => {
  const inlineStyleRanges = [
    { offset: 0, length: 2, style: 'BOLD' },
    { offset: 1, length: 9, style: 'ITALIC' },
    { offset: 0, length: 3, style: 'script' },
  ];
  expect(drawn('abc', JSON.stringify({ blocks: [{ type: 'img', text: 'abc', inlineStyleRanges }] }))).toEqual(
    [['unstyled', 'a|BOLD', 'b|BOLD|ITALIC', 'c|ITALIC']],
  );
});

test('a format that says something else than its note is not drawn', () => {
  expect(drawn('It is malware', formatOf('It is **not** malware'))).toBeUndefined();
});

test('a closing line joins both the note and its format', () => {
  const { note, note_json_format } = withLastLine(
    { note: '**a**', note_json_format: formatOf('**a**') },
    'b',
  );
  expect(drawn(note, note_json_format)).toEqual([['unstyled', 'a|BOLD'], ['unstyled'], ['unstyled', 'b']]);
  expect(withLastLine({ note: 'a', note_json_format: '{"ops":[]}' }, 'b')).toEqual({ note: 'a\n\nb' });
});

test('whatever is typed can be drawn, and no JSON makes reading throw', () => {
  const pieces = fc.constantFrom('**', '`', '```', '\n', '- ', '1. ', ' ', '\t', 'a', '🙂', '\\', '*');
  const options = { seed: 12, numRuns: 1000 };
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      const typed = parts.join('');
      return !formatOf(typed) || drawn(typed.trim(), formatOf(typed)) !== undefined;
    }),
    options,
  );
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const blocks = [{ type: value, text: 'a', inlineStyleRanges: [value] }];
      for (const content of [value, { blocks: value }, { blocks }]) readFormat('a', JSON.stringify(content));
    }),
    { ...options, numRuns: 200 },
  );
});
