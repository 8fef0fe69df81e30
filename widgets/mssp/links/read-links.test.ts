import fc from 'fast-check';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { readLinks } from './read-links';

const read = (text, held = []) => readLinks(new TextEncoder().encode(text), held);

test('it takes a title, any header case, semicolons, a split key and a bare host', () => {
  const text =
    '\ufeffOur customers, 2026\r\nCustomer;Org Key;Host;API ID;API Secret Key\r\nMüller, Sohn;AB12;cloud.vendor.example;ID1;SECRET1\r\n';
  expect(read(text)).toEqual([
    {
      line: 3,
      name: 'Müller, Sohn',
      link: {
        name: 'Müller, Sohn',
        org_key: 'AB12',
        url: 'https://cloud.vendor.example',
        token: 'SECRET1/ID1',
      },
    },
  ]);
});

test('each bad line is refused by itself, and no reason or name holds its key', () => {
  const rows = ['A,K1', 'B,k1', 'C,Held', 'D,1.23E+45', 'E,', 'F, Ltd,K2'].map(
    (start) => `${start},https://v.example,SECRET1/ID`,
  );
  const lines = read(['name,org_key,url,api_key', ...rows, 'G,K3,https://v.example,SECRET1'].join('\n'), [
    'HELD',
  ]);
  expect(lines.map(({ reason }) => reason?.split(' ').slice(0, 4).join(' '))).toEqual([
    undefined,
    'It repeats line 2.',
    'There is already a',
    'A spreadsheet has turned',
    'It has no org',
    'Its cells do not',
    'The API key must',
  ]);
  expect(JSON.stringify(lines.map(({ name, reason }) => [name, reason]))).not.toContain('SECRET1');
});

test('a file without the columns says which', () => {
  expect(() => read('name,org_key\nA,B')).toThrow('no column for: url, api_key.');
});

test('whatever a CSV writer writes comes back', () => {
  const name = fc.stringMatching(/^[A-Za-zé][\w ,;"\t.é-]{0,25}[a-z]$/);
  const property = fc.property(
    fc.array(name, { minLength: 1 }),
    fc.constantFrom(',', ';', '\t'),
    (names, delimiter) => {
      const links = names.map((text, index) => ({
        name: text,
        org_key: `K${index}`,
        url: 'https://v.example',
        token: 'SECRET1/ID',
      }));
      expect(read(stringify(links, { header: true, delimiter })).map(({ link }) => link)).toEqual(links);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});
