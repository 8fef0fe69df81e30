/** Runs the alert rules on each new alert. */
import { randomUUID } from 'node:crypto';
import type { AlertCriteria } from '../../../shared/api/notification-rules';
import type { SearchFilter } from '../../../shared/api/search';
import { clause } from '../../../shared/query/escape';
import { consoleAddress, type Destination } from '../../../shared/search/address';
import { toAlerts } from '../../../shared/search/destinations';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError } from '../../errors';
import { alertsOf } from '../../store/alert-table';
import { appendRows } from '../../store/append';
import { isSuppressedIn } from '../../store/mdr/queue';
import { isOneOf, raw, sql } from '../../store/sql';
import type { Follower } from '../alert-feed';
import { oneLine } from '../outbox/queue';
import type { Tenant } from '../tenants';
import { mailedLink } from './notify';
import { factLines, spread, type News } from './rules';
import type { StoredAlertRule } from './store';

/** More than this many at once are told together, so that an outbreak does not bury an inbox. */
const MOST_TOLD_SINGLY = 10;
const MOST_IN_A_WEBHOOK = 500;
const MOST_LISTED = 20;

interface Match {
  id: string;
  threat_id: string;
  type: string;
  severity: number | null;
  reason: string | null;
  device_id: number | null;
  device_name: string | null;
  process_name: string | null;
  process_sha256: string | null;
  backend_timestamp: number;
}

const COLUMNS = raw(
  'id, threat_id, type, severity, reason, device_id, device_name, process_name, process_sha256, backend_timestamp',
);

export function filterOf({ query, minimumSeverity, alertTypes, watchlistIds }: AlertCriteria): SearchFilter {
  return {
    query,
    criteria: {
      ...(minimumSeverity > 1 && { minimum_severity: minimumSeverity }),
      type: alertTypes,
      watchlists_id: watchlistIds,
    },
  };
}

/** An MSSP's rule stops at the moment that a customer leaves. */
export function covers(rule: AlertCriteria & { org: string }, { key, parentKey }: Tenant): boolean {
  if (key === rule.org) return rule.orgKeys.includes(key);
  return parentKey === rule.org && (rule.allCustomers || rule.orgKeys.includes(key));
}

function toAlert({ id }: Match): Destination {
  const destination = toAlerts(clause('id', id));
  return { ...destination, state: { ...destination.state, open: id } };
}

function headlineOf({ severity, reason, type }: Match): string {
  return oneLine(`${severity === null ? '' : `Severity ${severity}: `}${reason ?? type}`);
}

function wordsFor(rule: StoredAlertRule, group: Match[]): Pick<News, 'title' | 'paragraphs' | 'link'> {
  const [first] = group;
  if (first && group.length === 1) {
    const { device_name, process_name, process_sha256, backend_timestamp } = first;
    const place = [process_name?.split(/[\\/]/).at(-1), device_name].filter(Boolean).join(' on ');
    const facts = { Process: process_name, 'SHA-256': process_sha256, Raised: isoTime(backend_timestamp) };
    return {
      title: headlineOf(first),
      paragraphs: [...(place ? [oneLine(place)] : []), factLines(facts)],
      link: toAlert(first),
    };
  }
  const worst = group.toSorted((a, b) => (b.severity ?? 0) - (a.severity ?? 0)).slice(0, MOST_LISTED);
  const times = group.map(({ backend_timestamp }) => backend_timestamp);
  const { query, criteria } = filterOf(rule);
  const narrowing = [
    query && `(${query})`,
    criteria?.minimum_severity && `severity:[${rule.minimumSeverity} TO *]`,
    ...Object.entries({ type: rule.alertTypes, watchlists_id: rule.watchlistIds }).map(
      ([field, values]) =>
        values.length > 0 && `(${values.map((value) => clause(field, value)).join(' OR ')})`,
    ),
  ];
  const time_range = { start: isoTime(Math.min(...times)), end: isoTime(Math.max(...times) + 1) };
  return {
    title: `${group.length} new alerts`,
    paragraphs: [
      `They match the rule "${rule.name}".`,
      `The most severe:\n${worst.map((one) => `${headlineOf(one)} (${oneLine(one.device_name ?? 'no device')})`).join('\n')}`,
    ],
    link: {
      page: 'alerts',
      state: { query: narrowing.filter(Boolean).join(' AND '), criteria: {}, time_range },
    },
  };
}

/** Leaves out what is closed or suppressed, and what this rule has seen before. */
async function matchesOf(core: Core, rule: StoredAlertRule, org: string, ids: string[]): Promise<Match[]> {
  const alerts = alertsOf(core.database, org);
  try {
    return await alerts.all<Match>(
      sql`SELECT ${COLUMNS} ${alerts.matching(filterOf(rule))} AND ${isOneOf(raw('id'), ids)}
        AND workflow_status <> 'CLOSED' AND NOT ${isSuppressedIn(org)}
        AND id NOT IN (SELECT alert_id FROM alert_tellings WHERE org_key = ${org} AND rule_id = ${rule.id})
        ORDER BY backend_timestamp, id`,
    );
  } catch (error) {
    // One rule's query must not hold up all the others for ever.
    if (!(error instanceof ApiError)) throw error;
    core.log(`The notification rule "${rule.name}" of ${rule.org} cannot run: ${error.message}`);
    return [];
  }
}

export async function runRule(
  core: Core,
  rule: StoredAlertRule,
  tenant: Tenant,
  ids: string[],
  at?: number,
): Promise<void> {
  const org = tenant.key;
  const matches = await matchesOf(core, rule, org, ids);
  if (matches.length === 0) return;
  await core.database.write(async (transaction) => {
    const time = at ?? Date.now();
    const recent = rule.isOncePerThreat
      ? await transaction.all<{ threat_id: string }>(sql`SELECT DISTINCT threat_id FROM alert_tellings
          WHERE org_key = ${org} AND rule_id = ${rule.id} AND batch IS NOT NULL AND time > ${time - DAY}`)
      : [];
    const threats = new Set(recent.map(({ threat_id }) => threat_id));
    const fresh = matches.filter(({ threat_id }) => {
      const isRepeat = rule.isOncePerThreat && threats.has(threat_id);
      threats.add(threat_id);
      return !isRepeat;
    });
    const together = rule.webhook ? MOST_IN_A_WEBHOOK : fresh.length;
    const size = fresh.length > MOST_TOLD_SINGLY ? together : 1;
    const told = new Map<string, { batch: string; people: number }>();
    for (let start = 0; start < fresh.length; start += size) {
      const group = fresh.slice(start, start + size);
      const batch = randomUUID();
      const alerts = (rule.webhook ? group : []).map((match) => ({
        ...match,
        backend_timestamp: isoTime(match.backend_timestamp),
        url: mailedLink(core, rule.org, consoleAddress(toAlert(match), org)).href,
      }));
      const event = { type: 'alerts.new', data: { alerts } };
      const people = await spread(core, transaction, rule, {
        kind: 'ALERT',
        batch,
        tenant,
        time,
        event,
        ...wordsFor(rule, group),
      });
      for (const { id } of group) told.set(id, { batch, people });
    }
    const common = {
      org_key: org,
      owner_key: rule.org,
      rule_id: rule.id,
      rule_name: rule.name.toWellFormed(),
      time,
    };
    const rows = matches.map(({ id, threat_id }) => ({
      ...common,
      alert_id: id,
      threat_id,
      people: 0,
      ...told.get(id),
    }));
    await appendRows(transaction, 'alert_tellings', rows);
  });
}

export const notificationFollower: Follower<Core> = {
  name: 'notifications',
  after: 'suppressions',
  async take(core, { org, ids, isNews }) {
    const tenant = core.tenants.get(org);
    if (!isNews || !tenant) return;
    for (const rule of core.notifications.alertRules.all()) {
      if (rule.enabled && covers(rule, tenant)) await runRule(core, rule, tenant, ids);
    }
  },
};
