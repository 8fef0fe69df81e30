/** What alert rules and appliance rules have in common: where they send, and how they are changed. */
import { randomUUID } from 'node:crypto';
import { MAX_RULES, type RuleFacts, type RuleTerms } from '../../../shared/api/notification-rules';
import type { Permission } from '../../../shared/api/permissions';
import { consoleAddress, type Destination } from '../../../shared/search/address';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, invalid, notFound } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import type { Transaction } from '../../store/database';
import type { Records } from '../../store/records';
import { sql } from '../../store/sql';
import { brandedMail } from '../branding/letters';
import { cancelDeliveries, enqueue, oneLine, type Message } from '../outbox/queue';
import { checkWebhookUrl, newWebhookSecret } from '../outbox/webhooks';
import type { Tenant } from '../tenants';
import { mailedLink, peopleWith, tell } from './notify';
import type { StoredRule } from './store';

export function ruleIn<Rule extends StoredRule>(
  rules: Records<Rule>,
  { tenant }: Exchange,
  id: string,
): Rule {
  const rule = rules.get(id);
  if (rule?.org !== tenant.key) throw notFound('The rule');
  return rule;
}

/** Checks the common terms, and stores them with what is particular to the rule. Gives a secret that it had to make. */
export async function saveRule<Particulars extends object>(
  { core, caller, tenant }: Exchange,
  rules: Records<StoredRule & Particulars>,
  {
    before,
    terms,
    particulars,
  }: { before: StoredRule | undefined; terms: RuleTerms; particulars: Particulars },
): Promise<{ rule: StoredRule & Particulars; webhookSecret: string | undefined }> {
  const { name, enabled, emails, inApp, webhookUrl } = terms;
  const others = rules.all().filter(({ org, id }) => org === tenant.key && id !== before?.id);
  if (before && terms.version !== undefined && terms.version !== before.version)
    throw new ApiError(
      409,
      'VERSION_CONFLICT',
      `${before.updatedBy} has changed this rule meanwhile. Open it again.`,
    );
  if (others.length >= MAX_RULES)
    throw new ApiError(409, 'TOO_MANY_RULES', `A tenant can have at most ${MAX_RULES} rules of this kind.`);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new ApiError(409, 'NAME_TAKEN', 'Another rule has this name.', { members: { field: 'name' } });
  if (emails.length === 0 && !webhookUrl && !inApp)
    throw invalid('Give an address or a webhook, or show it in the console.', 'emails');
  // An address that the server has stopped allowing must not keep its rule from being switched off.
  if (
    webhookUrl &&
    (enabled || !before?.webhook || core.vault.unseal(before.webhook.sealedUrl) !== webhookUrl)
  )
    checkWebhookUrl(core.settings, webhookUrl);

  const kept = terms.renewSecret ? undefined : before?.webhook?.sealedSecret;
  const secret = newWebhookSecret();
  const webhook = webhookUrl
    ? {
        origin: new URL(webhookUrl).origin,
        sealedUrl: core.vault.seal(webhookUrl),
        sealedSecret: kept ?? core.vault.seal(secret),
      }
    : undefined;
  const id = before?.id ?? randomUUID();
  const rule = await rules.put(id, {
    ...{ id, name, enabled, emails, inApp, webhook },
    ...particulars,
    org: tenant.key,
    version: (before?.version ?? 0) + 1,
    updatedBy: caller.name,
    updatedAt: Date.now(),
  });
  if (before) await cancelDeliveries(core, id, enabled ? { emails, hasWebhook: Boolean(webhook) } : {});
  if (webhook && before?.webhook && before.webhook.origin !== webhook.origin) {
    // What is waiting will go to the new address, and the log must say so.
    await core.database.write((transaction) =>
      transaction.run(sql`UPDATE deliveries SET recipient = ${webhook.origin}
        WHERE source_id = ${id} AND channel = 'WEBHOOK' AND status IN ('PENDING', 'FAILED')`),
    );
  }
  return { rule, webhookSecret: webhook && !kept ? secret : undefined };
}

export async function removeRule<Rule extends StoredRule>(
  exchange: Exchange,
  rules: Records<Rule>,
  rule: Rule,
): Promise<void> {
  exchange.noteForAudit({ words: `Deleted the notification rule "${rule.name}"` });
  await rules.remove(rule.id);
  await cancelDeliveries(exchange.core, rule.id);
}

export function wireRule(
  { core, rights }: Exchange,
  rule: StoredRule,
  coversNoMore = true,
): RuleTerms & RuleFacts {
  const { name, enabled, emails, inApp, webhook, version, updatedBy } = rule;
  const canManage =
    coversNoMore && rights.access === 'write' && rights.permissions.includes('merlon.notifications:UPDATE');
  const webhookUrl = webhook && (canManage ? core.vault.unseal(webhook.sealedUrl) : webhook.origin);
  return {
    ...{ name, enabled, emails, inApp, version, updatedBy, canManage },
    webhookUrl: webhookUrl ?? '',
    updatedAt: isoTime(rule.updatedAt),
  };
}

export function factLines(facts: Record<string, string | null | undefined>): string {
  return Object.entries(facts)
    .flatMap(([name, value]) => (value ? [`${name}: ${oneLine(String(value), 500)}`] : []))
    .join('\n');
}

export interface News {
  kind: 'ALERT' | 'APPLIANCE' | 'RULE_TEST';
  batch: string;
  tenant: Tenant;
  title: string;
  /** The first also goes into the notice. */
  paragraphs: string[];
  link: Destination;
  /** The webhook's `type` and `data`. */
  event: { type: string; data: object };
  time: number;
}

/** Tells all whom the rule names, and gives how many of them were told in the console. */
export async function spread(
  core: Core,
  transaction: Transaction,
  rule: StoredRule,
  news: News,
): Promise<number> {
  const { kind, batch, tenant, title, paragraphs, link, event, time } = news;
  const org = tenant.key;
  const messages: Message[] = rule.emails.map((to) => ({
    mail: brandedMail(core, { to, org: rule.org }, (product) => ({
      subject: `[${tenant.name}] ${title}`,
      paragraphs: [
        oneLine(title, 1000),
        ...paragraphs,
        mailedLink(core, rule.org, consoleAddress(link, org)),
        `${product} sent this because of the rule "${rule.name}".`,
      ],
    })),
  }));
  if (rule.webhook) {
    const data = {
      org_key: org,
      org_name: tenant.name,
      rule: { id: rule.id, name: rule.name },
      ...event.data,
    };
    messages.push({
      origin: rule.webhook.origin,
      subject: `[${tenant.name}] ${title}`,
      event: { type: event.type, timestamp: isoTime(time), text: oneLine(`[${tenant.name}] ${title}`), data },
    });
  }
  await enqueue(
    core,
    transaction,
    { batch, kind, org, owner: rule.org, sourceId: rule.id, sourceName: rule.name, time },
    messages,
  );
  if (!rule.inApp || kind === 'RULE_TEST') return 0;

  const permission: Permission = kind === 'ALERT' ? 'org.alerts:READ' : 'appliances.registration:READ';
  // An MSSP's rule is for its own staff, not for the customer's people.
  const staff = new Set(peopleWith(core, rule.org, permission));
  const userIds = peopleWith(core, org, permission).filter((id) => staff.has(id));
  await tell(core, transaction, {
    userIds,
    org,
    permission,
    type: kind,
    title,
    body: paragraphs[0],
    link,
    source: batch,
    time,
  });
  return userIds.length;
}
