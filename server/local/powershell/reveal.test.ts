import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { reveal } from './reveal';

const wide = (script) => Buffer.from(script, 'utf16le').toString('base64');

test.each(['-enc', '-e', '/EncodedCommand', '-ec'])('decodes the script after %s', (flag) => {
  expect(reveal(`powershell.exe -ep bypass ${flag} ${wide('Write-Output "héllo"')}`)).toMatchObject({
    deobfuscated_code: 'Write-Output "héllo"',
    identities: ['Write-Output'],
    strings: ['héllo'],
    obfuscation_level: 0,
  });
});

test.each([
  ["$u = ('ht'+'tp'+\"s\")", "$u = 'https'"],
  ["& (\"{1}{0}\" -f 'EX','I') $x", "& 'IEX' $x"],
  ['I`E`X $x', 'IEX $x'],
  ['$a = [char]72+[char]0x69', "$a = 'Hi'"],
  ['$a = -join [char[]](72,105)', "$a = 'Hi'"],
  ["$a = ([char[]](72,105) -join '')", "$a = 'Hi'"],
  ["$a = ('a','b') -join '.'", "$a = 'a.b'"],
  ["$a = 'hXXp'.Replace('XX','tt')", "$a = 'http'"],
  ["$a = 'hXXp' -replace 'xx','tt'", "$a = 'http'"],
  ["$a = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('aGk='))", "$a = 'hi'"],
])('folds %s', (script, plain) => {
  expect(reveal(script).deobfuscated_code).toBe(plain);
});

test.each(['$a = "$b" + \'c\'', "Write-Host \"it's 'a'+'b'\"", "$c.Get('x')", "$a = 'a' + 'b'.Length"])(
  'leaves %s as it is, since folding would change its meaning',
  (script) => {
    expect(reveal(script).deobfuscated_code).toBe(script);
  },
);

test('unpacks a compressed inner script as a further layer', () => {
  const packed = gzipSync("Invoke-WebRequest ('http://a'+'.example')").toString('base64');
  const { deobfuscated_code, strings, identities, obfuscation_level } = reveal(
    `$m = [Convert]::FromBase64String('${packed}')`,
  );
  expect(deobfuscated_code).toContain("# Layer 2\nInvoke-WebRequest 'http://a.example'");
  expect(strings).toContain('http://a.example');
  expect(identities).toEqual(['Convert', 'FromBase64String', 'Invoke-WebRequest']);
  expect(obfuscation_level).toBeGreaterThan(0);
});

test('a script that would grow without end stays bounded', () => {
  const bomb = `'aaaaaaaaaa'${".Replace('a','aaaaaaaaaa')".repeat(30)}`;
  expect(reveal(bomb).deobfuscated_code.length).toBeLessThan(2_000_000);
});

test('no input makes it throw', () => {
  const parts = [
    'powershell -enc ',
    'QQ',
    'iex ',
    '[char]',
    '65',
    ' -f ',
    ' -join ',
    '.replace(',
    '{0}',
    '\ue000',
    ...'\'"`+(),$= \n',
  ];
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...parts), maxLength: 30, size: 'max' }),
      (input) => typeof reveal(input).deobfuscated_code === 'string',
    ),
    { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
});

test('an unclosed string and an escaped quote are kept as code', () => {
  const script = 'echo `"a`" "b`"c';
  expect(reveal(script)).toMatchObject({ deobfuscated_code: script, strings: [] });
});
