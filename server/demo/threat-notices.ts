/** Simulates the vendor's threat notices. They are fiction, and describe the intrusions that the demo plays out. */
import { listThreatNotices } from '../../shared/api/dashboard';
import { DAY, isoTime } from '../../shared/time/relative';
import { answer, type Handler } from '../gateway/exchange';

const NOTICES = [
  {
    daysAgo: 1,
    title: 'Invoice lures lead to ransomware within hours',
    summary: 'A Word attachment starts encoded PowerShell, which fetches a remote-access tool.',
    query: 'parent_name:winword.exe AND process_name:powershell.exe',
  },
  {
    daysAgo: 3,
    title: 'Miners planted through exposed Java services',
    summary: 'The service is made to open a shell, and the miner takes the name of a kernel thread.',
    query: 'parent_name:java OR process_name:kworkerd',
  },
  {
    daysAgo: 6,
    title: 'Card scrapers pose as till plug-ins',
    summary: 'A new service reads card numbers from the memory of the payment program.',
    query: 'process_name:posmon.exe OR childproc_name:posmon.exe',
  },
  {
    daysAgo: 11,
    title: 'Credential theft with built-in Windows tools',
    summary: 'Intruders dump the memory of lsass.exe through rundll32, and bring no file of their own.',
    query: 'attack_technique:T1003.001',
  },
];

export const demoNoticeHandlers: Handler[] = [
  answer(listThreatNotices, () => {
    const today = Date.now() - (Date.now() % DAY);
    return {
      tautins: NOTICES.map(({ daysAgo, ...notice }) => ({
        ...notice,
        published: isoTime(today - daysAgo * DAY),
      })),
    };
  }),
];
