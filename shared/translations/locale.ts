export function isJapanese(locale: string): boolean {
  return /^ja\b/i.test(locale);
}
