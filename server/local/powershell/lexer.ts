/** Just enough of PowerShell's syntax to tell strings from the code around them. */

export interface Lexeme {
  kind: 'string' | 'other';
  /** As written. */
  text: string;
  /** A string's content. Absent where it holds a variable, whose value is not known. */
  value?: string;
}

/** An unclosed string runs to the end, since looking for its end again from each later quote takes quadratic time. */
const LEXEME = /'(?:''|[^'])*(')?|"(?:`[^]?|""|[^"`])*(")?|(?:`[^]?|[^'"`])+/g;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0' };

export function lex(script: string): Lexeme[] {
  return [...script.matchAll(LEXEME)].map(([text, single, double]): Lexeme => {
    if (!single && !double) return { kind: 'other', text };
    const inside = text.slice(1, -1);
    if (text.startsWith("'")) return { kind: 'string', text, value: inside.replaceAll("''", "'") };
    if (inside.replace(/`[^]/g, '').includes('$')) return { kind: 'string', text };
    const value = inside.replace(/`([^])|""/g, (_, escaped?: string) =>
      escaped ? (ESCAPES[escaped] ?? escaped) : '"',
    );
    return { kind: 'string', text, value };
  });
}

export function quoted(value: string): string {
  return `'${value.replaceAll("'", "''")}'`;
}
