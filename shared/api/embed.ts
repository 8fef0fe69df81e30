import { declareCall } from './call';

/** Changes to devices and files, which an embed token must name one by one. */
export const EMBED_ACTIONS = ['quarantine', 'ban', 'uninstall', 'live-response'] as const;

export interface EmbedTokenRequest {
  org: string;
  widgets: string[];
  access: 'read' | 'write';
  /** A label for the audit trail, not an account. */
  user: string;
  origin?: string;
  ttl_seconds?: number;
  actions?: (typeof EMBED_ACTIONS)[number][];
  device_ids?: number[];
}

export interface EmbedToken {
  token: string;
  expires_at: string;
}

/** It stores nothing, so it counts as a read and works in read-only mode. */
export const mintEmbedToken = declareCall<{ body: EmbedTokenRequest; answer: EmbedToken }>({
  method: 'POST',
  path: '/merlon/v1/embed-tokens',
  access: 'read',
  scope: 'tenants',
  home: 'merlon',
});
