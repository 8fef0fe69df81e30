import { afterAll, beforeAll, expect, test } from 'vitest';
import { faultsOf, matched } from '../../scripts/messages/compare';
import { getAlert, searchAlerts } from '../../shared/api/alerts';
import { GLOBAL_ROLES, TENANT_ROLES } from '../../shared/api/roles';
import { setLocale } from '../../shared/api/session';
import { listUsers } from '../../shared/api/users';
import { ANALYST_ROLE, newTenant } from '../support/access';
import { Merlon } from '../support/merlon';

let merlon;
beforeAll(async () => void (merlon = await Merlon.start()));
afterAll(() => merlon.remove());

test('a refusal follows Preferred-Locale, and its code and field do not', async () => {
  const tenant = await newTenant(merlon);
  const { as, userId } = await tenant.person(ANALYST_ROLE);
  const refusal = async (locale, call, input) =>
    (await tenant.send(call, { ...input, as: { ...as, 'Preferred-Locale': locale } })).json;

  const unknown = { params: { alertId: 'none' } };
  expect(await refusal('ja', getAlert, unknown)).toEqual({
    error_code: 'NOT_FOUND',
    message: 'アラートが見つかりません。',
  });
  for (const locale of ['en-GB', 'jam', '*'])
    expect((await refusal(locale, getAlert, unknown)).message).toBe('The alert was not found.');
  expect((await refusal('ja-JP', searchAlerts, { body: { query: 'severity:高' } })).message).toContain(
    'severity には 高 ではなく整数を指定してください。',
  );
  const unoffered = { params: { loginId: userId }, body: { locale: 'fr' } };
  expect(await refusal('ja-JP', setLocale, unoffered)).toMatchObject({
    error_code: 'INVALID_VALUE',
    field: 'locale',
  });
});

test('built-in roles are named in the caller’s language, and a tenant’s own as they were typed', async () => {
  const tenant = await newTenant(merlon);
  const { userId } = await tenant.person(ANALYST_ROLE);
  const desc = 'Works alerts and responds to threats.';
  await tenant.role(['org.alerts:READ'], { name: 'Night analyst', desc });
  async function shown(locale) {
    const as = { 'X-Auth-Token': merlon.apiToken, 'Preferred-Locale': locale };
    const builtIn = (await tenant.call(GLOBAL_ROLES.list, { as })).results.find(
      ({ urn }) => urn === ANALYST_ROLE,
    );
    const [own] = (await tenant.call(TENANT_ROLES.list, { as })).results;
    const person = (await tenant.call(listUsers, { as })).users.find(({ login_id }) => login_id === userId);
    return [builtIn.name, builtIn.desc, ...person.role_names, own.name, own.desc];
  }
  expect(await shown('en')).toEqual(['Analyst', desc, 'Analyst', 'Night analyst', desc]);
  const inJapanese = ['アナリスト', 'アラートを処理し、脅威に対応します。', 'アナリスト'];
  expect(await shown('ja-JP')).toEqual([...inJapanese, 'Night analyst', desc]);
});

test('the check names each missing, stale, unused and mismatched translation', () => {
  const message = (key, english, japanese) => ({ file: 'lab', catalogue: 'lab', key, english, japanese });
  const english = [
    message('kept', 'Kept'),
    message('new', 'New'),
    message('changed', 'Now'),
    message('hi', 'Hi {name}'),
  ];
  const stored = [
    message('kept', 'Kept', '保持'),
    message('changed', 'Before', '以前'),
    message('hi', 'Hi {name}', '{nome} さん'),
    message('gone', 'Gone', '削除済み'),
  ];
  expect(faultsOf(english, stored)).toEqual([
    'Missing: lab new',
    'Stale: lab changed',
    'Wrong: lab hi has the placeholders [{nome}], but the English has [{name}]',
    'Unused: lab gone',
  ]);
  const { done, missing } = matched(english, stored);
  expect([done, missing].map((list) => list.map(({ key }) => key))).toEqual([
    ['kept'],
    ['new', 'changed', 'hi'],
  ]);
});
