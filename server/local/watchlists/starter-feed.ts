/**
 * The feed that ships with Merlon. Its rules are model-written. They need only what Sysmon's process creation records
 * hold, apart from the few on files and the registry. An id is part of the storage format: hits and alerts name it.
 */
import type { Feed, Report } from '../../../shared/api/watchlists';

const REVISED = Date.UTC(2026, 11, 29) / 1000;

type Rule = [id: string, severity: number, technique: string, title: string, query: string, advice: string];

const OFFICE = 'parent_name:(winword.exe OR excel.exe OR powerpnt.exe OR outlook.exe OR onenote.exe)';
const POWERSHELL = 'process_name:(powershell.exe OR pwsh.exe)';
const SHELLS =
  'process_name:(cmd.exe OR powershell.exe OR pwsh.exe OR wscript.exe OR cscript.exe OR mshta.exe)';
const NET = 'process_name:(net.exe OR net1.exe)';
const FROM_WEB = 'process_cmdline:(http* OR ftp*)';

// prettier-ignore
const RULES: Rule[] = [
  ['office-shell', 8, 'T1204.002', 'An Office program started a shell', `${OFFICE} AND ${SHELLS}`,
    'Macros and exploits do this, and few add-ins need to. Find the document that was open.'],
  ['server-shell', 9, 'T1505.003', 'A web or database server started a shell', `parent_name:(w3wp.exe OR httpd.exe OR nginx.exe OR sqlservr.exe) AND ${SHELLS}`,
    'This is how a web shell runs its commands. Look for new files in the site’s folders.'],
  ['encoded-powershell', 7, 'T1059.001', 'PowerShell ran an encoded command', `${POWERSHELL} AND process_cmdline:(\\-enc* OR \\-ec OR \\-e)`,
    'Management tools encode too. Decode the command before you decide.'],
  ['powershell-download', 7, 'T1105', 'PowerShell downloaded something', `${POWERSHELL} AND process_cmdline:/.*(downloadstring|downloadfile|invoke-webrequest|start-bitstransfer).*/`,
    'Check the address, and whether what came was run.'],
  ['hidden-powershell', 5, 'T1564.003', 'PowerShell ran with a hidden window', `${POWERSHELL} AND process_cmdline:("-w hidden" OR "-windowstyle hidden")`,
    'Logon scripts are the usual harmless cause.'],
  ['script-from-profile', 6, 'T1059.005', 'A script ran from a temporary or download folder', 'process_name:(wscript.exe OR cscript.exe) AND process_cmdline:(temp OR downloads)',
    'An attachment that was opened from an archive runs from here.'],
  ['mshta-remote', 8, 'T1218.005', 'mshta ran remote or inline code', 'process_name:mshta.exe AND process_cmdline:(http* OR javascript* OR vbscript*)',
    'A signed Windows program runs the code, which passes application controls.'],
  ['regsvr32-scriptlet', 8, 'T1218.010', 'regsvr32 ran a scriptlet', 'process_name:regsvr32.exe AND process_cmdline:scrobj.dll',
    'Installers register libraries, but almost never scriptlets.'],
  ['rundll32-script', 8, 'T1218.011', 'rundll32 ran a script', 'process_name:rundll32.exe AND process_cmdline:(javascript* OR vbscript*)',
    'Malware that keeps its code in the registry starts this way.'],
  ['msiexec-remote', 6, 'T1218.007', 'An installer was run from the web', `process_name:msiexec.exe AND ${FROM_WEB}`,
    'Check that the address is your own software service.'],
  ['certutil-fetch', 7, 'T1105', 'certutil fetched or decoded a file', 'process_name:certutil.exe AND process_cmdline:(\\-urlcache OR urlcache OR \\-decode OR decode)',
    'Find the file that it wrote.'],
  ['bitsadmin-fetch', 6, 'T1197', 'bitsadmin transferred a file', 'process_name:bitsadmin.exe AND process_cmdline:(transfer OR addfile)',
    'A transfer job outlasts a restart. List the device’s jobs.'],
  ['temp-program', 3, 'T1204.002', 'A program ran from a temporary folder', 'process_name:appdata\\\\local\\\\temp OR process_name:windows\\\\temp',
    'Installers unpack here too. Look at its signer and its parent.'],
  ['misplaced-system-file', 8, 'T1036.005', 'A system program’s name was used outside the system folder', 'process_name:(svchost.exe OR lsass.exe OR csrss.exe OR winlogon.exe OR services.exe) AND process_name:(users OR programdata OR temp)',
    'The real ones run only from the Windows folder.'],
  ['task-created', 5, 'T1053.005', 'A scheduled task was created from the command line', 'process_name:schtasks.exe AND process_cmdline:create',
    'Read what the task runs, and as whom.'],
  ['service-created', 5, 'T1543.003', 'A service was created from the command line', 'process_name:sc.exe AND process_cmdline:create',
    'Check the path of its program.'],
  ['run-key', 5, 'T1547.001', 'A program was set to start at logon', 'regmod_name:(currentversion\\\\run OR currentversion\\\\runonce)',
    'Many installers do this. A script host or a program in a profile should not.'],
  ['startup-folder', 5, 'T1547.001', 'A file was put in the Startup folder', 'filemod_name:programs\\\\startup',
    'It will run at the next logon.'],
  ['account-added', 6, 'T1136.001', 'An account was added from the command line', `${NET} AND process_cmdline:user AND process_cmdline:add`,
    'Ask whoever ran it, and see which groups the account joined.'],
  ['admin-added', 7, 'T1098', 'An account was made an administrator', `${NET} AND process_cmdline:administrators AND process_cmdline:add`,
    'Compare it with the change records.'],
  ['lsass-dump', 10, 'T1003.001', 'The memory of lsass.exe was dumped', '(process_cmdline:comsvcs.dll AND process_cmdline:minidump) OR (process_name:(procdump.exe OR procdump64.exe) AND process_cmdline:lsass*)',
    'Treat every account that was signed in to the device as stolen.'],
  ['hive-saved', 9, 'T1003.002', 'The password hives were saved to a file', 'process_name:reg.exe AND process_cmdline:save AND process_cmdline:(sam OR security)',
    'The local accounts’ password hashes can be read from that file.'],
  ['ntds-copied', 10, 'T1003.003', 'The directory’s database was copied', '(process_name:ntdsutil.exe AND process_cmdline:ifm) OR process_cmdline:ntds.dit',
    'It holds every password hash of the domain. Backups are the only harmless cause.'],
  ['admins-listed', 4, 'T1069.002', 'The domain’s administrators were listed', `${NET} AND process_cmdline:("domain admins" OR "enterprise admins")`,
    'Intruders do this early. See what else the same parent ran.'],
  ['trusts-listed', 4, 'T1482', 'Domain trusts or controllers were listed', 'process_name:nltest.exe AND process_cmdline:(domain_trusts OR dclist*)',
    'Administrators do this when they troubleshoot, and seldom from a laptop.'],
  ['wmi-remote', 7, 'T1047', 'WMI was used to start a process', `(process_name:wmic.exe AND process_cmdline:"process call create") OR (parent_name:wmiprvse.exe AND ${SHELLS})`,
    'Look for a network logon just before it.'],
  ['psexec', 6, 'T1569.002', 'A command came through PsExec', 'parent_name:psexesvc.exe',
    'Find the device that it came from.'],
  ['defender-off', 8, 'T1562.001', 'Microsoft Defender was weakened', 'process_cmdline:(set\\-mppreference OR add\\-mppreference) AND process_cmdline:(\\-disable* OR \\-exclusion*)',
    'See what ran from the excluded place afterwards.'],
  ['log-cleared', 8, 'T1070.001', 'An event log was cleared', '(process_name:wevtutil.exe AND process_cmdline:(cl OR clear\\-log)) OR process_cmdline:clear\\-eventlog',
    'Read what the same account did before it.'],
  ['recovery-removed', 9, 'T1490', 'Shadow copies or recovery were removed', '(process_name:(vssadmin.exe OR wmic.exe OR wbadmin.exe) AND process_cmdline:delete AND process_cmdline:(shadows OR shadowcopy OR catalog)) OR (process_name:bcdedit.exe AND process_cmdline:"recoveryenabled no")',
    'Ransomware does this just before it encrypts. Consider quarantine at once.'],
  ['reverse-shell', 9, 'T1059.004', 'A Unix shell was tied to a network connection', 'process_cmdline:"/dev/tcp/" OR (process_name:(nc OR ncat) AND process_cmdline:\\-e)',
    'Whoever is at the other address has a shell on the device.'],
  ['piped-download', 6, 'T1105', 'A download was piped into a Unix shell', 'process_cmdline:/(curl|wget) .*\\| *(ba|z)?sh/',
    'Some software installs this way. Check the address.'],
];

export const STARTER_REPORTS: Report[] = RULES.map(
  ([id, severity, technique, title, query, description]) => ({
    id,
    title,
    description,
    severity,
    timestamp: REVISED,
    tags: ['attack', technique.toLowerCase()],
    link: `https://attack.mitre.org/techniques/${technique.replace('.', '/')}/`,
    iocs_v2: [{ id: `${id}-1`, match_type: 'query', values: [query] }],
  }),
);

export const STARTER_FEED: Feed = {
  id: 'MerlonStarter',
  name: 'Starter rules',
  summary:
    'Common attack techniques on Windows and Unix, by their MITRE ATT&CK ids. The rules are model-written.',
  category: 'Behaviour',
  source_label: 'Built in',
  access: 'public',
  reports_count: STARTER_REPORTS.length,
};
