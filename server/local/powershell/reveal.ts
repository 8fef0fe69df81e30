import { revealScript, type Revealed } from '../../../shared/api/alert-details';
import { encodedCommandOf } from '../../../shared/scripts/encoded-command';
import { answer, type Handler } from '../../gateway/exchange';
import { MAX_REVEALED_LENGTH } from './decode';
import { lex } from './lexer';
import { simplify } from './simplify';

const MAX_LAYERS = 8;
const MAX_LISTED = 200;

/** Commands such as `Invoke-WebRequest`, types in square brackets, called methods, and common aliases. */
const IDENTITY =
  /(?<![\w$-])[a-z]+-[a-z]\w+|(?<=\[)[a-z]\w*(?:\.\w+)*(?=\])|(?<=[.:])[a-z]\w+(?=\()|\b(?:iex|iwr|irm)\b/gi;

/** The script that a command line hands to PowerShell. Anything else is taken to be a script already. */
function scriptOf(commandLine: string): string {
  const [, quotedScript] =
    /^"?[^"\s]*(?:powershell|pwsh)(?:\.exe)?"?\s[^"']*"([^]*)"\s*$/i.exec(commandLine) ?? [];
  return encodedCommandOf(commandLine) ?? quotedScript?.replaceAll('\\"', '"') ?? commandLine;
}

function unique(texts: string[]): string[] {
  return [...new Set(texts)].slice(0, MAX_LISTED);
}

export function reveal(input: string): Revealed {
  const original = scriptOf(input);
  const pending = [original];
  const layers: string[] = [];
  let length = 0;
  for (let next = pending.shift(); next !== undefined; next = pending.shift()) {
    const { code, inner } = simplify(next);
    layers.push(code);
    length += code.length;
    if (layers.length >= MAX_LAYERS || length > MAX_REVEALED_LENGTH) break;
    const launched = encodedCommandOf(code);
    pending.push(...inner, ...(launched ? [launched] : []));
  }
  const lexemes = layers.flatMap(lex);
  const steps = layers.length - 1 + (layers[0] === original ? 0 : 1);
  return {
    original_code: original,
    deobfuscated_code: layers
      .map((code, index) => (index ? `# Layer ${index + 1}\n${code}` : code))
      .join('\n\n'),
    identities: unique(
      lexemes.flatMap(({ kind, text }) => (kind === 'other' ? (text.match(IDENTITY) ?? []) : [])),
    ),
    strings: unique(
      lexemes.flatMap(({ kind, text, value }) => (kind === 'string' && (value ?? text.slice(1, -1))) || []),
    ),
    obfuscation_level: steps / (steps + 1),
  };
}

export const revealHandlers: Handler[] = [answer(revealScript, ({ body }) => reveal(body.input))];
