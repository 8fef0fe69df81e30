import * as api from '../../shared/api/personal-keys';
import { isoTime } from '../../shared/time/relative';
import { invalid, notFound } from '../errors';
import { answer, type Handler } from '../gateway/exchange';

const MAX_KEYS = 20;

export const personalKeyHandlers: Handler[] = [
  answer(api.listPersonalKeys, ({ core, person }) => ({
    results: core.apiKeys.ownedBy(person.user.id).map(({ id, name, personal, createTime }) => ({
      id,
      name,
      access: personal?.access ?? 'read',
      create_time: isoTime(createTime),
    })),
  })),

  answer(api.addPersonalKey, async ({ core, person: { user }, body: { name, access } }) => {
    if (core.apiKeys.ownedBy(user.id).length >= MAX_KEYS)
      throw invalid(`You have ${MAX_KEYS} keys. Revoke one first.`);
    // It holds nothing itself. Its owner's rights are read on every request.
    const holder = { isOperator: false, personal: { userId: user.id, access } };
    return { token: await core.apiKeys.create(name, holder) };
  }),

  answer(api.revokePersonalKey, async ({ core, person, params: { keyId } }) => {
    if (core.apiKeys.get(keyId)?.personal?.userId !== person.user.id) throw notFound('The key');
    await core.apiKeys.remove(keyId);
  }),
];
