import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../errors';
import { filled, readTemplate, STANDARD_TEMPLATE } from './template';

const LETTER = 'Subject: Bericht für {{ Company }}\n\nDear team,\n\nIt is {{month}}.\n';
const read = (text) => readTemplate(Buffer.from(text));

test.each([
  ['UTF-8', Buffer.from(LETTER)],
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${LETTER.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${LETTER}`, 'utf16le')],
  ['blank lines and spaces around it', Buffer.from(`\n\n${LETTER.replaceAll('\n', '  \n')}\n`)],
])('a template reads the same with %s', (_, bytes) => {
  expect(readTemplate(bytes)).toEqual({
    subject: 'Bericht für {{ Company }}',
    text: 'Dear team,\n\nIt is {{month}}.',
  });
});

test('a letter without a subject takes the standard one', () => {
  expect(read('Hello')).toEqual({ subject: STANDARD_TEMPLATE.subject, text: 'Hello' });
});

test.each([
  ['Hi\n{{customer}}', /^Line 2: \{\{customer\}\} is not a placeholder/],
  ['Hi {{month}', /^Line 1: A placeholder needs two braces/],
  ['<html><p>Hi</p></html>', /^Line 1: This is formatted text/],
  ['Hi\nSubject: late', /^Line 2: The subject must be the first line/],
  ['Subject: alone', /holds no letter/],
  ['PK\x03\x04', /not plain text/],
  [Buffer.from('für', 'latin1'), /not UTF-8/],
  ['a'.repeat(20_001), /at most 20 kB/],
])('a faulty template is refused with its cause: %#', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('values are filled in once, and as text', () => {
  expect(filled('{{company}}, {{MONTH}}', { company: '{{month}} $&', month: 'May', provider: '' })).toBe(
    '{{month}} $&, May',
  );
});

test('any text is refused in words, or leaves no brace pair and a subject of one line', () => {
  const piece = fc.oneof(
    fc.constantFrom('{{', '}}', '{{month}}', 'Subject:', '\n', '\r', ' '),
    fc.stringMatching(/^\w{0,3}$/),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      let template;
      try {
        template = read(pieces.join(''));
      } catch (error) {
        return error instanceof ApiError;
      }
      const whole = filled(template.subject + template.text, { company: 'a', month: 'b', provider: 'c' });
      return !/\{\{|\}\}/.test(whole) && !/[\r\n]/.test(template.subject);
    }),
    { seed: 7, numRuns: 500 },
  );
});
