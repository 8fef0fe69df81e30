const SWITCH = /(?:^|\s)[-/–—](e[a-z]{0,13})\s+["']?([A-Za-z0-9+/]{4,}={0,2})/gi;

export function isPowerShell(commandLine: string): boolean {
  return /powershell|pwsh/i.test(commandLine);
}

/** The script after `-EncodedCommand`, which PowerShell takes under any shortening of that name. */
export function encodedCommandOf(commandLine: string): string | undefined {
  if (!isPowerShell(commandLine)) return undefined;
  for (const [, name = '', base64 = ''] of commandLine.matchAll(SWITCH)) {
    if (!'encodedcommand'.startsWith(name.toLowerCase()) && name.toLowerCase() !== 'ec') continue;
    // Sensors cut long command lines, so the last few characters may not make a whole byte.
    const digits = base64.replace(/=+$/, '');
    const bytes = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
    const whole = Uint8Array.from(bytes.slice(0, bytes.length - (bytes.length % 2)), (byte) =>
      byte.charCodeAt(0),
    );
    return new TextDecoder('utf-16le').decode(whole);
  }
  return undefined;
}
