/** Translates finished English sentences by the templates that they were made from, such as `{0} is taken.` */

const PLACEHOLDER = /\{\w+\}/g;
/** A refusal may open with the request member that it is about. */
const MEMBER = /^[a-z][\w.]*: /;
/** Sentences hold other sentences, but not many deep. */
const DEEPEST = 4;
const LONGEST = 4000;

/** The values between a template's fixed parts. It never backtracks, since the values may be anyone's text. */
function valuesIn(text: string, [first = '', ...parts]: string[]): string[] | undefined {
  if (!text.startsWith(first)) return undefined;
  const values: string[] = [];
  let from = first.length;
  for (const [index, part] of parts.entries()) {
    const at = index === parts.length - 1 ? text.length - part.length : text.indexOf(part, from);
    if (at < from || !text.startsWith(part, at)) return undefined;
    values.push(text.slice(from, at));
    from = at + part.length;
  }
  return values;
}

/** What no template matches comes back as it is. */
export function translatorOf(translations: Record<string, string>): (english: string) => string {
  const whole = new Map(Object.entries(translations));
  // The template that explains most of the text wins.
  const templates = [...whole]
    .map(([english, translation]) => ({
      parts: english.split(PLACEHOLDER),
      names: [...(english.match(PLACEHOLDER) ?? [])],
      translation,
    }))
    .filter(({ parts }) => parts.length > 1)
    .sort((a, b) => b.parts.join('').length - a.parts.join('').length);

  function translated(text: string, depth: number): string {
    const known = whole.get(text);
    if (known !== undefined || depth > DEEPEST || text.length > LONGEST) return known ?? text;
    const [member] = MEMBER.exec(text) ?? [];
    const rest = member && translated(text.slice(member.length), depth + 1);
    if (member && member + rest !== text) return member + rest;
    const end = text.indexOf('. ') + 1;
    const opening = whole.get(text.slice(0, end));
    for (const { parts, names, translation } of templates) {
      // A template that starts with a value would swallow a sentence of its own that comes before it.
      const values = opening && !parts[0] ? undefined : valuesIn(text, parts);
      if (!values) continue;
      return translation.replace(PLACEHOLDER, (name) => {
        const value = values[names.indexOf(name)] ?? '';
        return value.endsWith('.') ? translated(value.trimStart(), depth + 1) : value;
      });
    }
    if (end === 0) return text;
    const [head, tail] = [
      translated(text.slice(0, end), depth + 1),
      translated(text.slice(end + 1), depth + 1),
    ];
    return head.endsWith('。') ? head + tail : `${head} ${tail}`;
  }
  return (english) => translated(english, 0);
}
