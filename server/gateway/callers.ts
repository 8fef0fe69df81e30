/** Who is asking. */
import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import type { Core, Settings } from '../core';
import { ApiError, causeOf } from '../errors';
import { isAllowedFrom } from '../services/access/allowed-addresses';
import { cappedBy, holdingsOf, type Holdings } from '../services/access/holdings';
import { ownerIdOf, type ApiKey } from '../services/api-keys';
import type { Pass } from '../services/passes';
import type { User } from '../services/users';
import { verifyEmbedToken, type EmbedClaims } from './embed-tokens';

interface Named {
  /** Stable across sessions and token renewals. Jobs, notes and saved searches belong to it. */
  id: string;
  name: string;
  isOperator: boolean;
  /** The person behind the session or the key. */
  ownerId: number | undefined;
  /** Read afresh each time, so that a slow request cannot use a right that has since been taken away. */
  holdings: Holdings;
}

export type SessionCaller = Named & { kind: 'session'; user: User; pass: Pass };

export type Caller =
  | SessionCaller
  | (Named & { kind: 'key'; key: ApiKey })
  | (Named & { kind: 'embed'; key: ApiKey; claims: EmbedClaims });

const SESSION_COOKIE = 'merlon_session';

export function sessionCookie(secret: string, isHttps: boolean): string {
  const parts = [`${SESSION_COOKIE}=${secret}`, 'Path=/', 'HttpOnly', 'SameSite=Strict'];
  if (isHttps) parts.push('Secure');
  if (secret === '') parts.push('Max-Age=0');
  return parts.join('; ');
}

export async function identify(context: Context, core: Core, ip: string): Promise<Caller | undefined> {
  const authorization = context.req.header('Authorization');
  if (authorization?.startsWith('Bearer ')) return embedCaller(context, core, authorization.slice(7));
  const apiToken = context.req.header('X-Auth-Token');
  return apiToken === undefined ? sessionCaller(context, core) : keyCaller(core, apiToken, ip);
}

function holdingsOfUser(core: Core, id: number): Holdings {
  return (place, at) => holdingsOf(core, core.users.get(id))(place, at);
}

/** A key never holds more than its owner does now. An extension key holds just that. */
export function holdingsOfKey(core: Core, key: ApiKey): Holdings {
  if (key.personal) return holdingsOfUser(core, key.personal.userId);
  const own: Holdings = (place, at) => holdingsOf(core, core.apiKeys.get(key.id))(place, at);
  return key.ownerId === undefined ? own : cappedBy(own, holdingsOfUser(core, key.ownerId));
}

function isOrphan({ users }: Core, key: ApiKey): boolean {
  const ownerId = ownerIdOf(key);
  return ownerId !== undefined && !users.get(ownerId);
}

function sessionCaller(context: Context, core: Core): Caller | undefined {
  const pass = core.passes.find('session', getCookie(context, SESSION_COOKIE) ?? '');
  const user = pass && core.users.get(pass.userId);
  if (!pass || !user) return undefined;
  checkOwnOrigin(context, core.settings);
  const { emulation } = pass;
  const own = holdingsOfUser(core, user.id);
  return {
    kind: 'session',
    id: `user:${user.id}`,
    name: user.email,
    isOperator: user.isOperator && !emulation,
    ownerId: user.id,
    holdings: emulation ? cappedBy(own, () => core.roles.book.permissionsOf(emulation.urn)) : own,
    user,
    pass,
  };
}

function keyCaller(core: Core, token: string, ip: string): Caller {
  const key = core.apiKeys.verify(token);
  if (!key || isOrphan(core, key)) {
    throw new ApiError(
      401,
      'BAD_API_KEY',
      'The API key is not recognised. It was revoked, or is not a whole <secret>/<id>.',
    );
  }
  if (isAllowedFrom(key.addresses, ip))
    core.apiKeys
      .noteUse(key, ip)
      .catch((error: unknown) => core.log(`A key’s use was not stored: ${causeOf(error)}`));
  const person = key.personal && core.users.get(key.personal.userId);
  return {
    kind: 'key',
    id: `key:${key.id}`,
    name: person ? `${person.email} (${key.name})` : key.name,
    isOperator: key.isOperator,
    ownerId: ownerIdOf(key),
    holdings: holdingsOfKey(core, key),
    key,
  };
}

/** Embed tokens are not held to it: they are used from people's browsers, and it guards their minting. */
export function checkAddress(caller: Caller | undefined, ip: string): void {
  if (caller?.kind === 'key' && !isAllowedFrom(caller.key.addresses, ip))
    throw new ApiError(403, 'ADDRESS_NOT_ALLOWED', `This key may not be used from ${ip}.`);
}

async function embedCaller(context: Context, core: Core, token: string): Promise<Caller> {
  const { key, claims } = await verifyEmbedToken(core, token);
  if (isOrphan(core, key))
    throw new ApiError(
      401,
      'TOKEN_REVOKED',
      'The owner of the API key that minted this token has been removed.',
    );
  const origin = context.req.header('Origin');
  // A request from the server's own origin is a frame's, which checks the token against the page around it.
  if (claims.origin && origin && origin !== claims.origin && !isOwnOrigin(origin, context, core.settings)) {
    throw new ApiError(
      403,
      'WRONG_ORIGIN',
      `This token was minted for ${claims.origin}, but the page is at ${origin}.`,
    );
  }
  const ofKey = holdingsOfKey(core, key);
  return {
    kind: 'embed',
    id: `embed:${key.id}:${claims.user}`,
    name: `${claims.user} (${key.name})`,
    isOperator: false,
    ownerId: ownerIdOf(key),
    // A portal's visitors all share its key, so none of them is an administrator over the others.
    holdings: (place, at) =>
      place === claims.org
        ? ofKey(place, at)?.filter((name) => name !== 'merlon.content:MODERATE')
        : undefined,
    key,
    claims,
  };
}

function isOwnOrigin(origin: string, context: Context, { publicUrl }: Settings): boolean {
  return origin === publicUrl || origin.replace(/^https?:\/\//, '') === context.req.header('Host');
}

/** SameSite does not tell ports or sibling hosts apart, so a cookie counts only from the console's own pages. */
export function checkOwnOrigin(context: Context, settings: Settings): void {
  const origin = context.req.header('Origin');
  const site = context.req.header('Sec-Fetch-Site') ?? 'none';
  const isOwn = origin ? isOwnOrigin(origin, context, settings) : site === 'none' || site === 'same-origin';
  if (!isOwn)
    throw new ApiError(
      403,
      'WRONG_ORIGIN',
      'Sessions work only in the console. Other pages need an embed token.',
    );
}

/** A token confined to devices must not fetch what a wider token of the same person exported. */
export function jobOwnerOf(caller: Caller): string {
  const devices = caller.kind === 'embed' ? caller.claims.device_ids : undefined;
  return devices ? JSON.stringify([caller.id, devices]) : caller.id;
}
