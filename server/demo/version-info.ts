/** What a demo program says of itself. Unsigned programs say nothing, as malware often does. */
import { hexOf } from './chance';
import type { Program } from './programs';

const DESCRIPTIONS = new Map([
  ['certutil.exe', 'Certificate tool'],
  ['cmd.exe', 'Command interpreter'],
  ['excel.exe', 'Spreadsheet editor'],
  ['explorer.exe', 'Desktop and file manager'],
  ['lsass.exe', 'Local security authority'],
  ['msedge.exe', 'Web browser'],
  ['mstsc.exe', 'Remote desktop client'],
  ['net.exe', 'Network and account tool'],
  ['outlook.exe', 'Mail client'],
  ['powershell.exe', 'PowerShell host'],
  ['reg.exe', 'Registry tool'],
  ['rundll32.exe', 'Library runner'],
  ['schtasks.exe', 'Scheduled task tool'],
  ['services.exe', 'Service controller'],
  ['svchost.exe', 'Service host'],
  ['vssadmin.exe', 'Shadow copy tool'],
  ['winword.exe', 'Document editor'],
]);

const known = new Map<string, Record<string, string | undefined>>();

export function versionInfoOf({ path, publisher }: Program): Record<string, string | undefined> {
  const held = known.get(path);
  if (held || !publisher) return held ?? {};
  const name = path.slice(path.lastIndexOf('\\') + 1);
  const isOfWindows = publisher === 'Microsoft Windows';
  const build = parseInt(hexOf(`build ${path}`, 32).slice(0, 3), 16);
  const info = {
    process_company_name: isOfWindows ? 'Microsoft Corporation' : publisher,
    process_product_name: isOfWindows ? publisher : undefined,
    process_product_version: isOfWindows ? `10.0.22621.${build}` : `16.0.${build}`,
    process_file_description: DESCRIPTIONS.get(name),
    process_original_filename: name,
  };
  known.set(path, info);
  return info;
}
