/** The demo's roles, people and keys. None has a password or a known secret: `merlon reset-password` gives one. */
import { randomUUID } from 'node:crypto';
import { CHILDREN } from '../../shared/api/grants';
import { builtInUrn } from '../../shared/api/roles';
import { DAY, HOUR, MINUTE } from '../../shared/time/relative';
import type { Core } from '../core';
import type { Holder, Profile } from '../services/access/holders';
import type { StoredRole } from '../services/access/roles';
import { stamped } from '../services/access/stamps';
import { DEMO_ANALYST } from './alerts';
import { FABRIKAM, MSSP, NORTHWIND, TAILSPIN, type Customer } from './customers';

export const DEMO_LEAD = 'soc-lead@rampart.example';

export const ROLE_AGE = 42 * DAY;
const KEY_AGE = 4 * DAY;

const [VIEWER, ANALYST, ADMIN] = [builtInUrn('viewer'), builtInUrn('analyst'), builtInUrn('admin')];
const TRIAGE = 'psc:role::DEMO_TRIAGE';
const AUDITOR = 'psc:role::DEMO_AUDITOR';
const FIRST_LINE = `psc:role:${MSSP.key}:DEMO_FIRST_LINE`;
const HELP_DESK = `psc:role:${NORTHWIND.key}:DEMO_HELP_DESK`;

const including = (...urns: string[]): StoredRole['includes'] =>
  urns.map((urn) => ({ urn, isDisabled: false }));

const ROLES: (Partial<StoredRole> & Pick<StoredRole, 'urn' | 'name' | 'description'>)[] = [
  {
    urn: TRIAGE,
    kind: 'subrole',
    name: 'Alert triage',
    description: 'Closes alerts, and writes notes and tags.',
    allow: [
      'org.alerts:READ',
      'org.alerts.close:EXECUTE',
      'org.alerts.notes:READ',
      'org.alerts.notes:CREATE',
      'org.alerts.tags:READ',
      'org.alerts.tags:CREATE',
      'jobs.status:READ',
    ],
  },
  {
    urn: AUDITOR,
    name: 'Auditor',
    description: 'Reads everything, with the audit log and who has access.',
    includes: including(VIEWER),
    allow: [
      'org.audits:READ',
      'merlon.users:READ',
      'merlon.roles:READ',
      'merlon.keys:READ',
      'merlon.sso:READ',
    ],
  },
  {
    urn: FIRST_LINE,
    org: MSSP.key,
    name: 'First line',
    description: 'An analyst who cannot change bans and approvals.',
    includes: including(ANALYST),
    deny: ['org.reputations:CREATE', 'org.reputations:DELETE'],
  },
  {
    urn: HELP_DESK,
    org: NORTHWIND.key,
    name: 'Help desk',
    description: 'Looks things up for callers, and closes what turns out harmless.',
    includes: including(VIEWER, TRIAGE),
  },
];

function holder(home: Customer, role: string | undefined, ...profiles: Omit<Profile, 'id'>[]): Holder {
  const grant = {
    roles: role ? [role] : [],
    profiles: profiles.map((profile) => ({ ...profile, id: randomUUID() })),
  };
  return { isOperator: false, homeOrg: home.key, grant: { ...grant, ...stamped(DEMO_LEAD) } };
}

function everywhere(role: string): Holder {
  return holder(MSSP, role, { places: [MSSP.key + CHILDREN], roles: [role] });
}

export async function addDemoAccounts({ users, roles }: Core, now: number): Promise<void> {
  for (const role of ROLES) {
    await roles.save({
      kind: 'custom',
      isDisabled: false,
      allow: [],
      deny: [],
      includes: [],
      stamp: { ...stamped(DEMO_LEAD), createTime: now - ROLE_AGE, updateTime: now - ROLE_AGE },
      ...role,
    });
  }
  const nights = { places: [NORTHWIND.key, FABRIKAM.key], roles: [FIRST_LINE] };
  const review = { places: [NORTHWIND.key], roles: [AUDITOR], expiresAt: now + 30 * DAY };
  const accounts: [email: string, name: string, Holder, sinceSignIn?: number][] = [
    [DEMO_ANALYST, 'Analyst', everywhere(ANALYST), 2 * HOUR],
    ['viewer@northwind.example', 'Viewer', holder(NORTHWIND, VIEWER), 3 * DAY],
    [DEMO_LEAD, 'SOC Lead', everywhere(ADMIN), 5 * HOUR],
    ['night-shift@rampart.example', 'Night Shift', holder(MSSP, undefined, nights), 11 * HOUR],
    ['it-security@northwind.example', 'IT Security', holder(NORTHWIND, ADMIN), DAY],
    ['help-desk@northwind.example', 'Help Desk', holder(NORTHWIND, HELP_DESK), 40 * MINUTE],
    ['auditor@assurance.example', 'Auditor', holder(NORTHWIND, undefined, review)],
    ['platform@fabrikam.example', 'Platform Team', holder(FABRIKAM, ADMIN), 6 * DAY],
    ['it@tailspin.example', 'Store IT', holder(TAILSPIN, ADMIN), 9 * DAY],
  ];
  for (const [email, lastName, held, since] of accounts) {
    const seen = since ? { lastSignIn: now - since } : { isInvited: true };
    if (!users.byEmail(email)) await users.add({ ...held, ...seen, email, firstName: 'Demo', lastName });
  }
}

export async function addDemoKeys({ users, apiKeys, sso }: Core, now: number): Promise<void> {
  const ownerId = users.byEmail(DEMO_LEAD)?.id;
  await apiKeys.add(
    {
      ...everywhere(ANALYST),
      name: 'Customer portal',
      description: 'Mints embed tokens for the ticket pages.',
      ownerId,
      addresses: ['198.51.100.0/28'],
      lastUse: { time: now - 4 * MINUTE, ip: '198.51.100.6' },
    },
    now - KEY_AGE,
  );
  for (const customer of [NORTHWIND, FABRIKAM]) {
    await apiKeys.add(
      {
        ...holder(customer, VIEWER),
        name: 'SIEM collector',
        description: 'Takes new alerts into the SIEM.',
        ownerId,
        addresses: ['203.0.113.40', '203.0.113.41'],
        subscription: { severity: 5, place: { time: now - HOUR, skip: 0 } },
        lastUse: { time: now - HOUR, ip: '203.0.113.40' },
      },
      now - KEY_AGE,
    );
  }
  await apiKeys.add(
    { ...holder(NORTHWIND, AUDITOR), name: 'Quarterly access report', ownerId },
    now - KEY_AGE,
  );
  const domain = { name: 'northwind.example', token: 'DEMO', verifiedAt: now - 20 * DAY, isVouched: true };
  if (!sso.ownerOf(domain.name))
    await sso.change(NORTHWIND.key, { domains: [...sso.of(NORTHWIND.key).domains, domain] });
}
