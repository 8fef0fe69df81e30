/** Keys that a person makes for their own browser extension. They follow that person's rights, and make only its calls. */
import { declareCall } from './call';

const KEYS = '/merlon/v1/personal-keys';
const own = { scope: 'self', home: 'merlon' } as const;

export interface PersonalKey {
  id: string;
  name: string;
  /** With `write`, it can also ban and approve. */
  access: 'read' | 'write';
  create_time: string;
}

export const listPersonalKeys = declareCall<{ answer: { results: PersonalKey[] } }>({
  ...own,
  access: 'read',
  method: 'GET',
  path: KEYS,
});

/** `token` cannot be read again. */
export const addPersonalKey = declareCall<{
  body: Pick<PersonalKey, 'name' | 'access'>;
  answer: { token: string };
}>({ ...own, access: 'write', method: 'POST', path: KEYS });

export const revokePersonalKey = declareCall<{ params: { keyId: string }; answer: undefined }>({
  ...own,
  access: 'write',
  method: 'DELETE',
  path: `${KEYS}/{keyId}`,
});
