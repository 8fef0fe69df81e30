/** One-time links. The code is in the fragment, which browsers never send, so it reaches no log. */
import type { Core } from '../core';
import type { User } from './users';

export async function signInLink({ passes, settings }: Core, user: User): Promise<string> {
  const { secret } = await passes.issue('sign-in', user.id);
  return `${settings.publicUrl}/login#code=${secret}`;
}

export async function resetLink({ passes, settings }: Core, user: User): Promise<string> {
  const { secret } = await passes.issue('reset', user.id);
  return `${settings.publicUrl}/reset-password#user=${user.id}&code=${secret}`;
}
