import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { planUpload } from './read-list';

const [A, B] = ['a', 'b'].map((name) => hash('sha256', name));
const plan = (text, held = [], encoding = 'utf8') =>
  planUpload(Buffer.from(text, encoding), 'BLACK_LIST', held);
const entries = (...args) => plan(...args).fresh.map(({ entry }) => entry);

test.each([
  ['a bare list', `${A},é.exe,why`],
  ['the vendor’s columns', `BLACK_LIST,SHA256,${A},why,é.exe\n`],
  ['a header in any order', `Reason;File name;SHA-256\rwhy;é.exe;${A}`],
  ['a spreadsheet’s hint and a comment', `sep=|\n# From the advisory\n\n${A}|é.exe|why`],
  ['a title above the header', `Advisory, May\nname;reason;sha256\né.exe;why;"${A}"`],
  ['UTF-16', `\ufeff${A}\té.exe\twhy\r\n`, 'utf16le'],
  ['Windows-1252', `${A},é.exe,why`, 'latin1'],
])('reads %s', (_, text, encoding) => {
  expect(entries(text, [], encoding)).toEqual([
    {
      override_list: 'BLACK_LIST',
      override_type: 'SHA256',
      sha256_hash: A,
      filename: 'é.exe',
      description: 'why',
    },
  ]);
});

test('each line that is left out says where and why', () => {
  const held = [{ override_list: 'WHITE_LIST', override_type: 'SHA256', sha256_hash: B }];
  const { refused } = plan(
    `${A},x,"two\nlines"\nWHITE_LIST,SHA256,${A}\n${B}\nGREY,SHA256,${B}\nWHITE_LIST,IT_TOOL,c:\\**\nhello`,
    held,
  );
  expect(refused.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '3 Line 1 puts it on the other list.',
    '4 It is on the other list. Remove it there first.',
    '5 “GREY” is not a list. Write BLACK_LIST or WHITE_LIST.',
    '6 It must be more than wildcards, which would match every file.',
    '7 A SHA-256 is 64 hexadecimal digits.',
  ]);
});

test('a file that cannot be read is refused whole', () => {
  expect(() => plan(`${A}\n${B},"open`)).toThrow('A quotation mark after line 1 is never closed.');
  expect(() => plan('PK\u0003\u0004\u0000')).toThrow('This is not a text file.');
});

test('any reason survives being exported and read again', () => {
  const reason = fc.stringMatching(/^[=+@\w"#,;é][\w "'#,;\n日]{0,20}\w$/);
  const property = fc.property(reason, (description) => {
    const text = stringify(
      [
        ['sha256_hash', 'description'],
        [A, description],
      ],
      { bom: true, escape_formulas: true },
    );
    expect(entries(text)).toMatchObject([{ sha256_hash: A, description }]);
  });
  fc.assert(property, { seed: 4 });
});
