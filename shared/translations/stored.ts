/** By key, the English that was translated and its translation. Where the key is the English, the translation alone. */
export type Entries = Record<string, string | string[]>;

/** By catalogue. */
export type TranslationFile = Record<string, Entries>;

export function translationsIn(entries: Entries): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => [key, [entry].flat().at(-1) ?? '']),
  );
}
