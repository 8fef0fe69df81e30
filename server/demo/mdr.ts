/** The demo team's work in progress: claims, internal notes, suppression rules and hunts, made as a person's are. */
import { randomUUID } from 'node:crypto';
import type { NewHunt } from '../../shared/api/mdr-hunts';
import { DAY } from '../../shared/time/relative';
import type { Core } from '../core';
import { allSeats, EVERY_TENANT } from '../services/mdr/desk';
import { endHunt } from '../services/mdr/hunts/close';
import { addHunt, runHunt } from '../services/mdr/hunts/run';
import { changeAlerts } from '../services/mdr/queue/changes';
import { applyRule } from '../services/mdr/suppressions/apply';
import { expiryOf, type StoredRule } from '../services/mdr/suppressions/rule';
import type { Actor } from '../services/mdr/tenant-writes';
import type { Seat } from '../store/mdr/queue';
import { Records } from '../store/records';
import { DEMO_LEAD } from './access';
import { DEMO_ANALYST } from './alerts';
import { FABRIKAM, MSSP, NORTHWIND, TAILSPIN, type Customer } from './customers';

const seatOf = ({ key }: Customer): Seat => ({ org: key, desk: MSSP.key });

const CLAIMS: [Customer, string, query: string, note: string][] = [
  [
    NORTHWIND,
    DEMO_ANALYST,
    'process_name:invoice_0325.exe',
    'Blocked on all three laptops. Checking whether the Word attachment got further before we call them.',
  ],
  [
    FABRIKAM,
    DEMO_LEAD,
    'process_name:kworkerd',
    'Their platform team rebuilds these nodes nightly. Keep the evidence first.',
  ],
];

type Draft = Pick<StoredRule, 'name' | 'description' | 'criteria' | 'duration' | 'targets'>;

const RULES: [daysAgo: number, isEnabled: boolean, Draft][] = [
  [
    3,
    true,
    {
      name: 'Drive mapping at logon',
      description: 'Our own logon script registers this task on every laptop.',
      criteria: { reason: ['Scheduled task runs a script at logon'] },
      duration: 'SIX_MONTHS',
      targets: [seatOf(MSSP)],
    },
  ],
  [
    12,
    true,
    {
      name: 'Meeting client roll-out',
      description: 'The shops installed it during one week.',
      criteria: { reason: ['An unknown program opened a network connection'] },
      duration: 'SEVEN_DAYS',
      targets: [seatOf(TAILSPIN)],
    },
  ],
  [
    20,
    false,
    {
      name: 'Toolchain installer piped into a shell',
      description: 'Off until the installer is pinned to a checksum.',
      criteria: { process_cmdline: ['curl -fsSL https://get.toolchain.example/install.sh'] },
      duration: 'INDEFINITE',
      targets: [{ org: EVERY_TENANT, desk: MSSP.key }],
    },
  ],
];

const EVERYWHERE = { all_orgs: true, orgs: [], apply_suppression_rules: true, time_range: { range: '-1w' } };

const OPEN_HUNT: NewHunt = {
  ...EVERYWHERE,
  name: 'Invoice phishing: dropped programs',
  description: 'Looks for the program that this week’s false invoices carry.',
  ioc: 'invoice_0325.exe',
  severity: 8,
  internal_note: {
    note: 'Started from the Northwind alerts. Widen it to the download domain if it spreads.',
  },
};

const ENDED_HUNT: NewHunt = {
  ...EVERYWHERE,
  name: 'Advisory: trojanised remote-support tool',
  description: 'Looks for connections to the update server that the advisory names.',
  ioc: 'update.remote-assist.example',
  severity: 7,
};

async function addRules(core: Core): Promise<void> {
  for (const [daysAgo, isEnabled, draft] of RULES) {
    const [guid, time] = [randomUUID(), Date.now() - daysAgo * DAY];
    const rule = await core.mdr.rules.put(guid, {
      ...{ ...draft, guid, isEnabled, query: '', exclusions: {}, version: 1 },
      ...{ createdBy: DEMO_LEAD, createTime: time, updatedBy: DEMO_LEAD, updateTime: time },
      all_orgs: draft.targets[0]?.org === EVERY_TENANT,
      expiresAt: expiryOf(draft.duration, time),
    });
    if (isEnabled && (rule.expiresAt ?? Infinity) > Date.now()) await applyRule(core, rule, {});
  }
}

/** Once, and only after calls can be dispatched, since hunts and closures go through the tenants' own calls. */
export async function addDemoMdr(core: Core): Promise<void> {
  const state = await Records.load<boolean>(core.database, 'demo');
  if (state.get('mdr') || core.settings.readOnly) return;
  await state.put('mdr', true);
  const actorOf = (name: string): Actor => ({ id: `user:${core.users.byEmail(name)?.id}`, name });
  const seats = allSeats(core).filter(({ desk }) => desk === MSSP.key);

  for (const [customer, name, query, internal_note] of CLAIMS) {
    const deed = { event: 'CLAIMED', actor: actorOf(name), internal_note } as const;
    await changeAlerts(core, seatOf(customer), { query }, deed, { changed: 0, claimedByOthers: 0 });
  }
  await addRules(core);
  const ended = await addHunt(core, ENDED_HUNT, seats, actorOf(DEMO_LEAD));
  await Promise.all([
    runHunt(core, ended),
    runHunt(core, await addHunt(core, OPEN_HUNT, seats, actorOf(DEMO_ANALYST))),
  ]);
  await endHunt(core, ended, {
    status: 'COMPLETED',
    actor: actorOf(DEMO_LEAD),
    determination: 'UNLIKELY_THREAT',
    internal_note: 'No customer has contacted the server.',
  });
}
