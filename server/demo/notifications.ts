/** The demo's notification rules and monthly reports, run through the real code. The outbox sends nothing of a demo tenant. */
import { randomUUID } from 'node:crypto';
import { DAY, HOUR, isoTime, MINUTE } from '../../shared/time/relative';
import type { Core } from '../core';
import { runRule } from '../services/notifications/alert-follower';
import { publish } from '../services/notifications/announcements';
import type { StoredAlertRule, StoredRule } from '../services/notifications/store';
import { newWebhookSecret } from '../services/outbox/webhooks';
import { dueTimeOf, issueOf, lastMonthIn, sendIssue } from '../services/threat-reports/delivery';
import { commentaryShelf, recipientShelf, termsOf } from '../services/threat-reports/store';
import { sql } from '../store/sql';
import { DEMO_LEAD } from './access';
import { DEMO_ANALYST } from './alerts';
import { DEMO_TENANTS, FABRIKAM, MSSP, NORTHWIND, TAILSPIN } from './customers';

const AGE = 70 * DAY;

const RECIPIENTS = [
  [
    NORTHWIND,
    ['ciso@northwind.example', 'it-security@northwind.example', 'risk-committee@northwind.example'],
  ],
  [FABRIKAM, ['platform@fabrikam.example', 'security@fabrikam.example']],
  [TAILSPIN, ['it@tailspin.example']],
] as const;

const COMMENTARY =
  'Most alerts again came from administration scripts on the engineering workstations, and were closed as benign.\n\n' +
  'Two things would help most next month: updating the sensors that are out of date, and blocking macros from the internet on the finance laptops.';

function rule(
  { vault }: Core,
  now: number,
  terms: Pick<StoredRule, 'org' | 'name' | 'emails' | 'inApp'>,
  url?: string,
): StoredRule {
  const webhook =
    url === undefined
      ? undefined
      : {
          origin: new URL(url).origin,
          sealedUrl: vault.seal(url),
          sealedSecret: vault.seal(newWebhookSecret()),
        };
  return {
    ...terms,
    webhook,
    id: randomUUID(),
    enabled: true,
    version: 1,
    updatedBy: DEMO_LEAD,
    updatedAt: now - AGE,
  };
}

async function addRules(core: Core, now: number): Promise<void> {
  const { alertRules, applianceRules } = core.notifications;
  const criteria = {
    alertTypes: [],
    watchlistIds: [],
    query: '',
    allCustomers: false,
    isOncePerThreat: true,
  };
  const own = { org: NORTHWIND.key, emails: ['it-security@northwind.example'] };
  const onCall = {
    org: MSSP.key,
    name: 'Critical alerts, all customers',
    emails: ['on-call@rampart.example'],
    inApp: true,
  };
  const rules: StoredAlertRule[] = [
    {
      ...rule(core, now, onCall, 'https://pager.rampart.example/hooks/soc'),
      ...criteria,
      minimumSeverity: 9,
      orgKeys: [],
      allCustomers: true,
    },
    {
      ...rule(core, now, { ...own, name: 'Critical alerts', inApp: false }),
      ...criteria,
      minimumSeverity: 9,
      orgKeys: [own.org],
    },
    {
      ...rule(
        core,
        now,
        { ...own, name: 'Domain controllers', inApp: false },
        'https://tickets.northwind.example/intake',
      ),
      ...criteria,
      minimumSeverity: 7,
      query: 'device_name:DC-*',
      orgKeys: [own.org],
    },
    {
      ...rule(core, now, {
        org: own.org,
        name: 'Blocked USB drives',
        emails: ['help-desk@northwind.example'],
        inApp: false,
      }),
      ...criteria,
      enabled: false,
      minimumSeverity: 1,
      alertTypes: ['DEVICE_CONTROL'],
      orgKeys: [own.org],
    },
  ];
  for (const one of rules) await alertRules.put(one.id, one);
  // The server's first check finds the appliance that is down.
  const down = rule(core, now, { ...own, name: 'Appliance down', inApp: true });
  await applianceRules.put(down.id, {
    ...down,
    component: 'APPLIANCE',
    conditions: ['DISCONNECTED', 'NO_HEARTBEAT', 'RECOVERED'],
    applianceIds: [],
  });

  const latest = await core.database.all<{ org_key: string; id: string; time: number }>(
    sql`SELECT org_key, id, backend_timestamp AS time FROM alerts
      WHERE severity >= 9 AND workflow_status <> 'CLOSED' AND org_key IN (${NORTHWIND.key}, ${FABRIKAM.key})
      QUALIFY row_number() OVER (PARTITION BY org_key ORDER BY time DESC) <= 2 ORDER BY time`,
  );
  for (const { org_key, id, time } of latest) {
    const tenant = core.tenants.get(org_key);
    for (const one of rules.slice(0, org_key === own.org ? 2 : 1)) {
      if (tenant) await runRule(core, one, tenant, [id], Math.min(time + MINUTE, now));
    }
  }
}

async function addReports(core: Core, now: number): Promise<void> {
  const recipients = await recipientShelf(core);
  const month = lastMonthIn('UTC', now);
  for (const [{ key: org }, emails] of RECIPIENTS) {
    for (const email of emails) {
      const id = randomUUID();
      await recipients.put(id, {
        id,
        org,
        email,
        createTime: now - AGE,
        updateTime: now - AGE,
        updatedBy: DEMO_LEAD,
      });
    }
  }
  await (
    await commentaryShelf(core)
  ).put(`${NORTHWIND.key} ${month}`, { text: COMMENTARY, version: 1, updated_by: DEMO_ANALYST });
  // The schedule sends the other customers' when they are due.
  const tenant = core.tenants.get(NORTHWIND.key);
  if (!tenant) return;
  const time = Math.min(dueTimeOf(month, (await termsOf(core, tenant)).schedule), now);
  await sendIssue(core, tenant, await issueOf(core, tenant, month), { time });
}

export async function addDemoNotifications(core: Core, now: number): Promise<void> {
  await addRules(core, now);
  await addReports(core, now);
  await publish(core, {
    id: randomUUID(),
    org: MSSP.key,
    author: DEMO_LEAD,
    time: now - 20 * HOUR,
    fields: {
      title: 'Sensor updates start next week',
      body: 'Servers are updated first, outside working hours. No restart is needed.',
      end: isoTime(now + 30 * DAY),
    },
    where: { org_keys: DEMO_TENANTS.map(({ key }) => key), audience: 'EVERYONE' },
  });
}

/** The operator is made last of all, and would otherwise be the only one who has been told nothing. */
export async function shareDemoNotices({ database, users }: Core): Promise<void> {
  const id = users.operator()?.id;
  await database.write((transaction) =>
    transaction.run(sql`INSERT INTO notices
      SELECT DISTINCT ON (source) * REPLACE (uuid()::VARCHAR AS id, ${id} AS user_id) FROM notices
      WHERE type IN ('ALERT', 'APPLIANCE', 'ANNOUNCEMENT') AND source NOT IN (SELECT source FROM notices WHERE user_id = ${id})`),
  );
}
