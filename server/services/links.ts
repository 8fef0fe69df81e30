/** One-time links. The code is in the fragment, which browsers never send, so it reaches no log. */
import type { Core } from '../core';
import type { User } from './users';

export async function signInLink({ passes, settings }: Core, user: User): Promise<string> {
  const { secret } = await passes.issue('sign-in', user.id);
  return `${settings.publicUrl}/login#code=${secret}`;
}

/** It holds no secret, and leads to the tenant's identity provider. */
export function signOnLink({ settings }: Core, orgId: number): string {
  return `${settings.publicUrl}/login?sso=${orgId}`;
}

export async function resetLink({ passes, settings }: Core, user: User, lifetime?: number): Promise<string> {
  const { secret } = await passes.issue('reset', user.id, { lifetime });
  return `${settings.publicUrl}/reset-password#user=${user.id}&code=${secret}`;
}
