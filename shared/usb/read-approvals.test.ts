import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverOf } from './approvals';
import { planApprovals } from './read-approvals';
import { readIdCell } from './spreadsheet-ids';

const HEADER = 'vendor_id,product_id,serial_number,approval_name,notes';
const plan = (text, ...rest) => planApprovals(Buffer.from(text), ...rest);
const entries = (text) => plan(text).fresh.map(({ entry }) => entry);
const reasons = (lines) => lines.map(({ line, reason }) => `${line} ${reason}`);
const hex = (number) => number.toString(16).toUpperCase().padStart(4, '0');

test.each([
  ['the vendor’s form', `${HEADER}\n0x0781,0x558A,S1,Café,Why`],
  ['semicolons, a BOM and CRLF', `\ufeff${HEADER.replaceAll(',', ';')}\r\n0x0781;0x558a;S1;Café;Why\r\n`],
  [
    'a title with another separator',
    'Vendor drives, May\n\nVENDOR ID;Product Id;Serial No.;Name;Notes\n0781;558A;S1;Café;Why',
  ],
  [
    'columns in any order, with names beside ids',
    'Vendor,Notes,S/N,PID,Vendor ID,Approval\nAcme,Why,S1,558A,781,Café',
  ],
  ['Device Manager’s ids and guarded cells', `${HEADER}\nVID_0781,"=""558A""",'S1,Café,Why`],
  ['a header that is repeated', `${HEADER}\n${HEADER}\n0X781,558A,S1,Café,Why\n,,,,`],
])('reads %s', (_, text) => {
  expect(plan(text).refused).toEqual([]);
  expect(entries(text)).toEqual([
    { vendor_id: '0x0781', product_id: '0x558A', serial_number: 'S1', approval_name: 'Café', notes: 'Why' },
  ]);
});

test.each([
  ['781', '0x0781'],
  ['781.0', '0x0781'],
  ['5,581', '0x5581'],
  ['1.20E+04', '0x12E3'],
  ['1,20E+04', '0x12E3'],
  ['3.00E+25', '0x3E25'],
])('%s can only have been %s', (cell, value) => {
  expect(readIdCell(cell, 'id')).toEqual({ value, wasRepaired: true });
});

test.each(['1.00E+03', '1.00E+10', '0.00E+00', '5.58E+03', '780.0', '21889', '1E+04'])(
  '%s is refused',
  (cell) => {
    expect(readIdCell(cell, 'id').problem).toContain('Format the column as text');
  },
);

test('each line that is left out says where and why', () => {
  const lines = [
    '0x0781,,,,"two\nlines"',
    '781,*,*',
    '0x0951,0x1666,OLD',
    '*,0x1666,A',
    'SanDisk,0x1666,A',
    '0x0951,1.00E+03,A',
    '0x0951,0x1666,4.53E+19',
    '0x0951,0x1666,12345',
    '0x0951,0x1666,4C53*',
    '0x0951,0x1666',
    '0x0951,0x1666,A,Smith, J,notes',
  ];
  const drive = { vendor_id: '0x0951', product_id: '0x1666' };
  const { fresh, duplicates, refused } = plan(
    [HEADER, ...lines].join('\n'),
    [{ ...drive, serial_number: 'old' }],
    [{ ...drive, serial_number: '0012345' }],
  );
  expect(fresh.map(({ entry }) => entry)).toEqual([{ vendor_id: '0x0781', notes: 'two\nlines' }]);
  expect(reasons(duplicates)).toEqual(['4 It repeats line 2.', '5 It is already approved.']);
  expect(reasons(refused)).toEqual(
    [
      /^6 An approval needs a vendor ID/,
      /^7 The vendor ID must be up to four/,
      /^8 The product ID cannot be read.* into the number 1.00E\+03, which could be/,
      /^9 .*serial number into 4.53E\+19/,
      /^10 .*may be 0012345 without its leading zeros/,
      /^11 \* stands for a whole serial number/,
      /^12 It ends before its ids do/,
      /^13 It has a value under no heading/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a file whose columns are in doubt is refused whole, and never read as wildcards', () => {
  expect(() => plan('0x0781,0x5581,S1')).toThrow('The file has no header.');
  expect(() => plan('vendor_id,product_id,Seriennummer\n1,2,3')).toThrow(
    /no serial_number, and “Seriennummer”/,
  );
  expect(entries('vendor_id\n0x0781')).toEqual([{ vendor_id: '0x0781' }]);
});

test('whatever a spreadsheet makes of an id, it is read back as itself or refused', () => {
  const ids = fc.stringMatching(/^(\d{4}|\dE\d\d|\d\dE\d)$/);
  const formats = fc.constantFrom(
    (id) => (id.includes('E') ? Number(id).toExponential(2).toUpperCase() : String(Number(id))),
    (id) => Number(id).toExponential(2).replace('.', ','),
    (id) => Number(id).toExponential(0),
    (id) => Number(id).toFixed(1),
  );
  const property = fc.property(ids, formats, (id, format) => {
    const { value = `0x${id}` } = readIdCell(format(id), 'id');
    expect(value).toBe(`0x${id}`);
  });
  fc.assert(property, { seed: 8, numRuns: 2000 });
});

test('approvals survive any separator, header case, title and spelling of ids', () => {
  const id = fc.integer({ min: 0, max: 0xffff }).map(hex);
  const words = fc.stringMatching(/^[\wé][\w "',;\n日]{0,12}\w$/);
  const row = fc.tuple(id, id, fc.stringMatching(/^[A-D][A-Z\d]{3,20}$/), words, words);
  const form = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    bom: fc.boolean(),
    quoted: fc.boolean(),
    title: fc.constantFrom([], [['USB drives, by vendor; May']]),
    spell: fc.constantFrom(
      (text) => text,
      (text) => text.toUpperCase().replaceAll('_', ' '),
    ),
    prefix: fc.constantFrom('', '0x', '0X'),
  });
  const rows = fc.uniqueArray(row, { selector: ([, , serial]) => serial, maxLength: 5 });
  const property = fc.property(rows, form, (given, { title, spell, prefix, ...options }) => {
    const body = given.map(([vendor, product, ...rest]) => [
      prefix + vendor,
      prefix + product.toLowerCase(),
      ...rest,
    ]);
    const text = stringify([...title, spell(HEADER).split(','), ...body], options);
    expect(entries(text).map(Object.values)).toEqual(
      given.map(([vendor, product, ...rest]) => [`0x${vendor}`, `0x${product}`, ...rest]),
    );
  });
  fc.assert(property, { seed: 8 });
});

test('an approval covers a drive whatever the case, and a wildcard only its own vendor', () => {
  const isCovered = coverOf([
    { vendor_id: '0x0781' },
    { vendor_id: '0x058f', product_id: '0x6387', serial_number: 'ab' },
  ]);
  const drive = (vendor_id, serial_number) => isCovered({ vendor_id, product_id: '0x6387', serial_number });
  expect([drive('0x0781', 'X'), drive('0x058F', 'AB'), drive('0x058F', 'X'), drive('0x058F')]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a flood of lines is refused before it is parsed', () => {
  expect(() => plan(HEADER + '\n'.repeat(1_000_000))).toThrow('more than 50,000 lines');
});
