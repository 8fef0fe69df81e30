/** Widgets in an iframe: which pages may frame them, and a token that stands for the signed-in person. */
import { declareCall } from './call';
import type { EmbedToken, EmbedTokenRequest } from './embed';

export const MAX_FRAME_ORIGINS = 50;

const here = { scope: 'tenant', home: 'merlon' } as const;
const ORIGINS = '/merlon/v1/orgs/{org}/frame-origins';

export interface FrameOrigins {
  origins: string[];
}

export type TokenScope = Pick<EmbedTokenRequest, 'widgets' | 'access' | 'actions' | 'device_ids'>;

export const getFrameOrigins = declareCall<{ answer: FrameOrigins }>({
  ...here,
  method: 'GET',
  path: ORIGINS,
  access: 'read',
  permission: 'merlon.keys:READ',
});

export const setFrameOrigins = declareCall<{ body: FrameOrigins; answer: FrameOrigins }>({
  ...here,
  method: 'PUT',
  path: ORIGINS,
  access: 'write',
  permission: 'merlon.keys:UPDATE',
});

/**
 * For a session only. The token works only on Merlon's own pages, holds no more than the person does, and ends with the
 * session. `framed_by` is the page around the frame, and must be listed. It stores nothing, so it counts as a read.
 */
export const issueFrameToken = declareCall<{ body: TokenScope & { framed_by?: string }; answer: EmbedToken }>(
  {
    ...here,
    method: 'POST',
    path: '/merlon/v1/orgs/{org}/frame-tokens',
    access: 'read',
  },
);
