/** Who is asking. */
import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import type { Core, Settings } from '../core';
import { ApiError } from '../errors';
import type { ApiKey } from '../services/api-keys';
import type { Pass } from '../services/passes';
import type { User } from '../services/users';
import { verifyEmbedToken, type EmbedClaims } from './embed-tokens';

interface Named {
  /** Stable across sessions and token renewals. Jobs, notes and saved searches belong to it. */
  id: string;
  name: string;
}

export type SessionCaller = Named & { kind: 'session'; user: User; pass: Pass };

export type Caller =
  | SessionCaller
  | (Named & { kind: 'key'; key: ApiKey })
  | (Named & { kind: 'embed'; key: ApiKey; claims: EmbedClaims });

const SESSION_COOKIE = 'merlon_session';

export function sessionCookie(secret: string, { publicUrl }: Settings): string {
  const parts = [`${SESSION_COOKIE}=${secret}`, 'Path=/', 'HttpOnly', 'SameSite=Strict'];
  if (publicUrl.startsWith('https:')) parts.push('Secure');
  if (secret === '') parts.push('Max-Age=0');
  return parts.join('; ');
}

export async function identify(context: Context, core: Core): Promise<Caller | undefined> {
  const authorization = context.req.header('Authorization');
  if (authorization?.startsWith('Bearer ')) return embedCaller(context, core, authorization.slice(7));

  const apiToken = context.req.header('X-Auth-Token');
  if (apiToken !== undefined) {
    const key = core.apiKeys.verify(apiToken);
    const owner = key?.personal && core.users.get(key.personal.userId);
    if (!key || (key.personal && !owner)) {
      throw new ApiError(
        401,
        'BAD_API_KEY',
        'The API key is not recognised. It was revoked, or is not a whole <secret>/<id>.',
      );
    }
    if (!owner) return { kind: 'key', id: `key:${key.id}`, name: key.name, key };
    const { email, isOperator, grants } = owner;
    return {
      kind: 'key',
      id: `key:${key.id}`,
      name: `${email} (${key.name})`,
      key: { ...key, isOperator, grants },
    };
  }

  const pass = core.passes.find('session', getCookie(context, SESSION_COOKIE) ?? '');
  const user = pass && core.users.get(pass.userId);
  if (!pass || !user) return undefined;
  checkOwnOrigin(context, core.settings);
  return { kind: 'session', id: `user:${user.id}`, name: user.email, user, pass };
}

async function embedCaller(context: Context, core: Core, token: string): Promise<Caller> {
  const { key, claims } = await verifyEmbedToken(core, token);
  const origin = context.req.header('Origin');
  if (claims.origin && origin && origin !== claims.origin) {
    throw new ApiError(
      403,
      'WRONG_ORIGIN',
      `This token was minted for ${claims.origin}, but the page is at ${origin}.`,
    );
  }
  return {
    kind: 'embed',
    id: `embed:${key.id}:${claims.user}`,
    name: `${claims.user} (${key.name})`,
    key,
    claims,
  };
}

/** SameSite does not tell ports or sibling hosts apart, so a cookie counts only from the console's own pages. */
export function checkOwnOrigin(context: Context, { publicUrl }: Settings): void {
  const origin = context.req.header('Origin');
  const site = context.req.header('Sec-Fetch-Site') ?? 'none';
  const isOwn = origin
    ? origin === publicUrl || origin.replace(/^https?:\/\//, '') === context.req.header('Host')
    : site === 'none' || site === 'same-origin';
  if (!isOwn)
    throw new ApiError(
      403,
      'WRONG_ORIGIN',
      'Sessions work only in the console. Other pages need an embed token.',
    );
}
