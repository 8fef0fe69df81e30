export interface Program {
  /** `~` stands for the device's account. */
  path: string;
  publisher?: string;
  reputation: string;
}

function trusted(path: string, publisher?: string): Program {
  return { path, publisher, reputation: 'TRUSTED_WHITE_LIST' };
}

export function system(name: string): Program {
  return trusted(`c:\\windows\\system32\\${name}`, 'Microsoft Windows');
}

export function office(name: string): Program {
  return trusted(`c:\\program files\\microsoft office\\root\\office16\\${name}`, 'Microsoft Corporation');
}

export function unix(path: string): Program {
  return { path, reputation: 'COMMON_WHITE_LIST' };
}

export function inProfile(path: string, reputation: string): Program {
  return { path: `c:\\users\\~\\${path}`, reputation };
}

export function installed(path: string, publisher: string): Program {
  return { path: `c:\\program files\\${path}`, publisher, reputation: 'ADAPTIVE_WHITE_LIST' };
}

export const POWERSHELL = system('windowspowershell\\v1.0\\powershell.exe');
export const CMD = system('cmd.exe');
export const SVCHOST = system('svchost.exe');
export const EXPLORER = trusted('c:\\windows\\explorer.exe', 'Microsoft Windows');
export const BASH = unix('/usr/bin/bash');

export function encodedCommand(script: string): string {
  return Buffer.from(script, 'utf16le').toString('base64');
}
