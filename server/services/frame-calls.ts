import { createHmac } from 'node:crypto';
import { getFrameOrigins, issueFrameToken, setFrameOrigins } from '../../shared/api/frames';
import type { Core } from '../core';
import { ApiError } from '../errors';
import { signSessionToken } from '../gateway/embed-tokens';
import { answer, type Handler } from '../gateway/exchange';

/** Kept by the tenant's id, so that a later tenant of the same key inherits none. An unknown tenant has none. */
export function frameOriginsOf({ tenants, frameOrigins }: Core, org: string): string[] {
  return frameOrigins.get(`${tenants.get(org)?.id} ${org}`)?.origins ?? [];
}

/** A frame's address holds it, so that guessing a tenant's key shows neither that the tenant exists nor who frames it. */
export function frameIdOf({ tenants, vault }: Core, org: string): string {
  return createHmac('sha256', vault.frameKey)
    .update(`${tenants.get(org)?.id} ${org}`)
    .digest('hex')
    .slice(0, 24);
}

export const frameHandlers: Handler[] = [
  answer(getFrameOrigins, ({ core, tenant }) => ({ origins: frameOriginsOf(core, tenant.key) })),

  answer(setFrameOrigins, ({ core, tenant, body }) =>
    core.frameOrigins.put(`${tenant.id} ${tenant.key}`, { origins: [...new Set(body.origins)] }),
  ),

  answer(issueFrameToken, ({ core, tenant, caller, body: { framed_by, ...scope } }) => {
    if (caller.kind !== 'session')
      throw new ApiError(403, 'NEEDS_SESSION', 'Only a signed-in person can sign in to a frame.');
    if (caller.pass.emulation)
      throw new ApiError(403, 'PREVIEWING_ROLE', 'End the preview of a role before using embedded widgets.');
    if (framed_by && !frameOriginsOf(core, tenant.key).includes(framed_by)) {
      const message = `${framed_by} may not frame the widgets of ${tenant.name}. An administrator can list it in the widget gallery.`;
      throw new ApiError(403, 'ORIGIN_NOT_LISTED', message);
    }
    return signSessionToken(core, caller.pass, { ...scope, org: tenant.key, user: caller.user.email });
  }),
];
