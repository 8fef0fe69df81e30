/** The way back when the key is lost for good: what it sealed is given up, and all else is kept. */
import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { AuditTrail } from '../services/audit-trail';
import { openNotifications, type StoredRule } from '../services/notifications/store';
import type { Tenant } from '../services/tenants';
import type { User } from '../services/users';
import type { Database } from '../store/database';
import { checkHoldsData, openFolder } from '../store/folder';
import { migrate } from '../store/migrations';
import { Records } from '../store/records';
import { KEY_FILE, makeSecretKey, readSecretKey, SecretKeyError } from '../store/secret-key';
import { printable } from './import-output';
import { commandEntry } from './operations';

interface Loss {
  words: string;
  giveUp?: () => Promise<unknown>;
}

async function lossesIn(database: Database): Promise<Loss[]> {
  const load = <T>(collection: string): Promise<Records<T>> => Records.load<T>(database, collection);
  const losses: Loss[] = [];
  for (const { key, link, isUnlinked } of (await load<Tenant>('tenants')).all())
    if (link && !isUnlinked) losses.push({ words: `The vendor’s API key of ${key}. Link the tenant again.` });

  const users = await load<User>('users');
  for (const user of users.all().filter(({ codes, unconfirmedSecret }) => codes ?? unconfirmedSecret)) {
    losses.push({
      words: `The authenticator of ${user.email}, whose password is enough until a new one is set up.`,
      giveUp: () => users.put(String(user.id), { ...user, codes: undefined, unconfirmedSecret: undefined }),
    });
  }
  const { alertRules, applianceRules } = await openNotifications(database, console.error);
  for (const rules of [alertRules, applianceRules] as Records<StoredRule>[]) {
    for (const rule of rules.all().filter(({ webhook }) => webhook)) {
      const enabled = rule.enabled && (rule.inApp || rule.emails.length > 0);
      losses.push({
        words: `The webhook of the rule "${rule.name}" in ${rule.org}, at ${rule.webhook?.origin}. Enter it again.`,
        giveUp: () => rules.put(rule.id, { ...rule, enabled, webhook: undefined, version: rule.version + 1 }),
      });
    }
  }
  const signingKeys = await load('signing-keys');
  if (signingKeys.all().length > 0) {
    losses.push({
      words: 'The SAML signing key. Give identity providers the new certificate.',
      giveUp: () => signingKeys.removeWhere(() => true),
    });
  }
  return [...losses, { words: 'Embed tokens, which portals renew, and frame addresses. Copy those again.' }];
}

async function reset(database: Database, folder: string, isConfirmed?: boolean): Promise<void> {
  await migrate(database);
  const file = join(folder, KEY_FILE);
  const fault = await readSecretKey(folder, database).catch((error: unknown) => error);
  if (typeof fault === 'string') throw new Error(`${file} is the right key, so nothing needs resetting.`);
  if (!(fault instanceof SecretKeyError)) throw fault;

  const losses = await lossesIn(database);
  console.log('A new key gives up:');
  for (const { words } of losses) console.log(`  ${printable(words)}`);
  if (!isConfirmed) throw new Error('Nothing was changed. To go ahead, run this again with --yes.');
  // The key comes last, so that a run that is cut off can be repeated.
  for (const { giveUp } of losses) await giveUp?.();
  await new AuditTrail(database).record(undefined, commandEntry('Replaced the lost secret key'));
  // It may be another folder's only copy.
  if (existsSync(file)) await rename(file, `${file}.wrong-${Date.now()}`);
  await makeSecretKey(folder, database);
  console.log(`Wrote a new ${file}. Save a copy of it.`);
}

export async function resetSecretKey({ data, yes }: { data: string; yes?: boolean }): Promise<void> {
  checkHoldsData(data);
  const database = await openFolder(data);
  await reset(database, data, yes).finally(() => database.close());
}
