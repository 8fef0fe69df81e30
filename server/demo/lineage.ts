/** What usually starts each program, and which programs run from boot. */
import { EXPLORER, installed, office, SVCHOST, system, unix, type Program } from './programs';

const KERNEL: Program = system('ntoskrnl.exe');
const SESSION_MANAGER = system('smss.exe');
const WININIT = system('wininit.exe');
const WINLOGON = system('winlogon.exe');
const USERINIT = system('userinit.exe');
export const SERVICES = system('services.exe');
export const LSASS = system('lsass.exe');
export const OUTLOOK = office('outlook.exe');
export const BROWSER = installed('microsoft\\edge\\application\\msedge.exe', 'Microsoft Corporation');
export const SYSTEMD = unix('/usr/lib/systemd/systemd');
export const CRON = unix('/usr/sbin/cron');
const SSHD = unix('/usr/sbin/sshd');
export const LAUNCHD = unix('/sbin/launchd');
const TERMINAL = unix('/System/Applications/Utilities/Terminal.app/Contents/MacOS/Terminal');

const RESIDENTS = new Map<string, Program | undefined>(
  (
    [
      [KERNEL, undefined],
      [SESSION_MANAGER, KERNEL],
      [WININIT, SESSION_MANAGER],
      [WINLOGON, SESSION_MANAGER],
      [SERVICES, WININIT],
      [LSASS, WININIT],
      [SVCHOST, SERVICES],
      [USERINIT, WINLOGON],
      [EXPLORER, USERINIT],
      [OUTLOOK, EXPLORER],
      [BROWSER, EXPLORER],
      [SYSTEMD, undefined],
      [CRON, SYSTEMD],
      [SSHD, SYSTEMD],
      [LAUNCHD, undefined],
      [TERMINAL, LAUNCHD],
    ] as const
  ).map(([program, parent]) => [program.path, parent]),
);

/** The system's own, each after its parent. */
export function residentsOf(os: string): Program[] {
  if (os === 'WINDOWS') return [KERNEL, SESSION_MANAGER, WININIT, WINLOGON, SERVICES, LSASS, SVCHOST];
  return os === 'MAC' ? [LAUNCHD] : [SYSTEMD, CRON, SSHD];
}

export function isResident({ path }: Pick<Program, 'path'>): boolean {
  return RESIDENTS.has(path);
}

export function usualParentOf(program: Program, os: string): Program | undefined {
  const { path } = program;
  if (isResident(program)) return RESIDENTS.get(path);
  if (os !== 'WINDOWS') {
    const isShell = /\/(ba|z)?sh$/.test(path);
    if (os === 'MAC') return isShell ? TERMINAL : path.includes('/bin/') ? unix('/bin/zsh') : LAUNCHD;
    return isShell ? SSHD : SYSTEMD;
  }
  if (path.includes('\\office16\\')) return OUTLOOK;
  if (/wmiprvse|taskeng|taskhost/.test(path)) return SVCHOST;
  return /programdata|\\pos\\|psexesvc|agent/.test(path) ? SERVICES : EXPLORER;
}
