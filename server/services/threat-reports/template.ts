/** The letter above the report: plain text with placeholders. Its look comes from the brand. */
import { MAX_TEMPLATE_BYTES, type ReportTemplate } from '../../../shared/api/threat-reports';
import { invalid } from '../../errors';
import { encodingOf } from '../../ingest/text';

const PLACEHOLDERS = ['company', 'month', 'provider'] as const;
export type TemplateValues = Record<(typeof PLACEHOLDERS)[number], string>;

const PLACEHOLDER = /\{\{[^\S\n]*([^{}\n]*?)[^\S\n]*\}\}/g;
const MAX_SUBJECT_LENGTH = 150;

export const STANDARD_TEMPLATE: ReportTemplate = {
  subject: 'Security report for {{company}}, {{month}}',
  text: 'Hello,\n\nHere is the security report for {{company}} for {{month}}, set against the month before.\n\n{{provider}}',
};

function textOf(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw invalid('The file is not UTF-8 text. Save it as plain text with the encoding UTF-8.', 'file');
  }
}

function checkLine(line: string, number: number): void {
  const fault = (words: string): Error => invalid(`Line ${number}: ${words}`, 'file');
  if (/(?!\t)\p{Cc}/u.test(line)) throw fault('This is not plain text. Save the letter as a .txt file.');
  if (/<\/?(!doctype|html|body|table|div|span|p|br|a|b|img|h[1-6])(\s[^<>]*)?\/?>|^\{\\rtf/i.test(line))
    throw fault('This is formatted text. A template is plain text, and takes its look from the brand.');
  for (const [whole, name = ''] of line.matchAll(PLACEHOLDER)) {
    if (PLACEHOLDERS.some((known) => known === name.toLowerCase())) continue;
    throw fault(
      `${whole} is not a placeholder. There are ${PLACEHOLDERS.map((known) => `{{${known}}}`).join(', ')}.`,
    );
  }
  if (/\{\{|\}\}/.test(line.replace(PLACEHOLDER, '')))
    throw fault('A placeholder needs two braces on each side.');
}

export function readTemplate(bytes: Buffer): ReportTemplate {
  if (bytes.length > MAX_TEMPLATE_BYTES)
    throw invalid(`A template can be at most ${MAX_TEMPLATE_BYTES / 1000} kB.`, 'file');
  const lines = textOf(bytes)
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  lines.forEach((line, index) => checkLine(line, index + 1));
  const first = lines.findIndex(Boolean);
  const subjectAt = lines.findIndex((line) => /^\s*subject\s*:/i.test(line));
  if (subjectAt > first) throw invalid(`Line ${subjectAt + 1}: The subject must be the first line.`, 'file');
  const subject = lines[subjectAt]?.replace(/^[^:]*:/, '').trim() ?? STANDARD_TEMPLATE.subject;
  if (!subject || subject.length > MAX_SUBJECT_LENGTH)
    throw invalid(
      `Line ${subjectAt + 1}: The subject must have 1 to ${MAX_SUBJECT_LENGTH} characters.`,
      'file',
    );
  const text = lines
    .slice(subjectAt + 1)
    .join('\n')
    .trim();
  if (!text) throw invalid('The file holds no letter.', 'file');
  return { subject, text };
}

/** In one pass, so that braces in a tenant's name stay as they are. */
export function filled(text: string, values: TemplateValues): string {
  return text.replace(PLACEHOLDER, (whole, name: string) => {
    const known = PLACEHOLDERS.find((one) => one === name.toLowerCase());
    return known ? values[known] : whole;
  });
}
