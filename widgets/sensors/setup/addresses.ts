/** The name before `<address>`. It holds no `@` outside quotes, so that no address is taken for part of one. */
const NAMED = /(?:"[^"\n]*" *|(?<=^|[\n,;])[^\n,;@<>"]*)?<([^\s<>]+)>/g;

/** Each address once, from a typed list or one pasted out of a mail. Whatever else is there is kept, to be refused. */
export function addressesIn(text: string): string[] {
  const parts = text
    .toLowerCase()
    .replace(NAMED, ' $1 ')
    .split(/[\s,;]+/);
  return [...new Set(parts.filter(Boolean))];
}
