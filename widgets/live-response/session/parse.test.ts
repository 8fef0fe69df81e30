import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineageOf, parentOf, resolvePath } from '../../../shared/live/paths';
import { codeOf } from '../error-codes';
import { complete } from '../terminal/complete';
import { commandOf } from './orders';
import { downloadName } from './outputs';
import { isOwn, parseLine, VERBS } from './parse';
import { previewOf } from './preview';
import { Setback } from './setback';

const WINDOWS = { folder: 'C:\\Windows\\system32', separator: '\\' };
const LINUX = { folder: '/var/log', separator: '/' };
const sent = (line, place = WINDOWS) => commandOf(parseLine(line, place, 'x'), place.separator);

function troubleIn(line) {
  try {
    parseLine(line, WINDOWS, 'x');
  } catch (error) {
    return error.trouble.kind;
  }
}

test.each([
  ['dir', { name: 'directory list', path: 'C:\\Windows\\system32\\' }],
  ['LS ..\\Temp\\*.exe', { name: 'directory list', path: 'C:\\Windows\\Temp\\*.exe' }],
  ['cd d:', { name: 'directory list', path: 'd:\\' }],
  ['get \\Program Files/My App\\a b.txt', { name: 'get file', path: 'C:\\Program Files\\My App\\a b.txt' }],
  ['delete "hidden.exe "', { name: 'delete file', path: 'C:\\Windows\\system32\\hidden.exe ' }],
  ['get \\\\files\\share\\..\\..\\a', { name: 'get file', path: '\\\\files\\share\\a' }],
  ['memdump -z ..\\m.dmp', { name: 'memdump', path: 'C:\\Windows\\m.dmp', compress: true }],
  ['reg  query "HKLM\\A B\\" Start', { name: 'reg query value', path: 'HKLM\\A B\\Start' }],
  ['reg delete HKLM\\A ""', { name: 'reg delete value', path: 'HKLM\\A\\' }],
  ['reg set HKLM\\A n reg_dword 0x10', { path: 'HKLM\\A\\n', value_type: 'pbREG_DWORD', value_data: 16 }],
  ['reg set HKLM\\A n REG_QWORD 18446744073709551615', { value_data: '18446744073709551615' }],
  [`reg set HKLM\\A n REG_SZ '"C:\\a b.exe" -x'`, { value_data: '"C:\\a b.exe" -x' }],
  ['reg set HKLM\\A n REG_MULTI_SZ a "b c"', { value_data: ['a', 'b c'] }],
  ['execfg cmd /c "echo  a"', { path: 'cmd /c "echo  a"', wait: true, working_directory: WINDOWS.folder }],
])('%s', (line, command) => expect(sent(line)).toMatchObject(command));

test('on Linux a backslash is part of a name', () => {
  expect(sent('get ../a\\b', LINUX).path).toBe('/var/a\\b');
});

test.each([
  ['format c:', 'unknown-verb'],
  ['constructor', 'unknown-verb'],
  ['delete', 'usage'],
  ['delete ""', 'usage'],
  ['kill 12 13', 'usage'],
  ['kill 4294967296', 'usage'],
  ['reg', 'usage'],
  ['reg delete HKLM\\My Key Name', 'usage'],
  ['get "a b', 'open-quote'],
  ['reg set HKLM\\A n REG_DWORD -1', 'bad-data'],
  ['reg set HKLM\\A n REG_BINARY abc', 'bad-data'],
  ['reg set HKLM\\A n REG_SZ two words', 'bad-data'],
])('%s is refused as %s', (line, kind) => expect(troubleIn(line)).toBe(kind));

const pieces = fc.constantFrom(
  '\\',
  '/',
  '..',
  '.',
  ' ',
  '"',
  "'",
  'c:',
  'a',
  '*',
  '7',
  '-z',
  'REG_SZ',
  '\n',
);
const texts = fc.array(pieces, { maxLength: 10 }).map((parts) => parts.join(''));

test('any line is an order with a whole path or a named trouble, and completion never throws', () => {
  const lines = fc.tuple(fc.constantFrom(...VERBS), texts).map((parts) => parts.join(' '));
  fc.assert(
    fc.property(lines, fc.constantFrom(WINDOWS, LINUX), (line, place) => {
      complete(line, place, { folders: new Map() });
      let order;
      try {
        order = parseLine(line, place, 'x');
      } catch (error) {
        return error instanceof Setback;
      }
      if (isOwn(order) || order.verb.startsWith('reg') || !order.path) return true;
      return /^(\/|\\\\|[a-z]:\\)/i.test(order.path);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a resolved path resolves to itself, and its lineage ends at a root', () => {
  fc.assert(
    fc.property(texts, fc.constantFrom(WINDOWS, LINUX), (text, { folder, separator }) => {
      const path = resolvePath(folder, text, separator);
      const [root] = lineageOf(path, separator);
      expect([resolvePath(folder, path, separator), parentOf(root, separator)]).toEqual([path, root]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('completion goes as far as the choices agree, and asks for a folder that it has not seen', () => {
  const rows = [
    { name: 'Drivers', isFolder: true },
    { name: 'DriverStore', isFolder: true },
    { name: 'dwm.exe' },
  ];
  const known = { folders: new Map([['c:\\windows\\system32', { rows }]]) };
  expect(complete('mk', WINDOWS, known)).toEqual({ line: 'mkdir ', choices: [] });
  expect(complete('reg q', WINDOWS, known).line).toBe('reg query ');
  expect(complete('cd d', WINDOWS, known)).toEqual({
    line: 'cd Drivers',
    choices: ['Drivers\\', 'DriverStore\\'],
  });
  expect(complete('get DW', WINDOWS, known).line).toBe('get dwm.exe');
  expect(complete('get ..\\te', WINDOWS, known)).toEqual({ unlisted: 'C:\\Windows' });
});

test('a preview reads UTF-16, dumps what is not text, and says where it was cut', () => {
  expect(previewOf(Buffer.from('\ufeffhé\r\nx', 'utf16le'))).toEqual({ text: 'hé\nx', isBinary: false });
  expect(previewOf(Buffer.from('MZ\0\x01')).text).toMatch(/^0000 {2}4d 5a 00 01 +MZ\.\.$/);
  expect(previewOf(Buffer.from(`a${'é'.repeat(40_000)}`))).toMatchObject({ cutAt: 65_536, text: /é$/ });
});

test('a program is saved under a name that does not run it, and a hidden character shows', () => {
  expect(['a.txt', 'A.EXE', 'b\u202efdp.js.'].map(downloadName)).toEqual([
    'a.txt',
    'A.EXE.sample',
    'b⟨U+202E⟩fdp.js..sample',
  ]);
});

test('an error’s number is read signed or not, and a small one of unknown kind gets no meaning', () => {
  for (const code of [-2147024894, 0x80070002])
    expect(codeOf({ type: 'WinHresult', code })).toEqual({ number: '0x80070002', key: 'windows2' });
  expect(codeOf({ type: 'CbError', code: 2 }).key).toBe('');
});
