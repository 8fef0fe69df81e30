/** A web page or a mail address, and nothing that a click could run. */
export function isSupportLink(text: string): boolean {
  return /^(https?:\/\/[^\s/]\S*|mailto:[^\s@]+@\S+)$/i.test(text) && URL.canParse(text);
}
