/** Control characters other than tab and line breaks, and those that hide or reorder text. */
const UNSEEN = /(?![\t\n\r])[\p{Cc}\u00ad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu;

/** Telemetry is written by attackers too: `invoice\u202Efdp.exe` must not read as a PDF. */
export function visible(text: string): string {
  return text.replace(
    UNSEEN,
    (character) => `⟨U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}⟩`,
  );
}

/** `KNOWN_MALWARE` becomes "Known malware". */
export function readable(value: string): string {
  if (/[a-z]/.test(value) && !value.includes('_')) return visible(value);
  const words = value.replaceAll('_', ' ').toLowerCase();
  return visible(words.charAt(0).toUpperCase() + words.slice(1));
}

/** `timeZone` becomes `time-zone`, as attributes and CSS properties are spelled. */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

export function shortHash(hash: string): string {
  return hash.length > 20 ? `${hash.slice(0, 8)}…${hash.slice(-8)}` : hash;
}

export function webAddress(text: string | undefined): string | undefined {
  return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? text : undefined;
}
