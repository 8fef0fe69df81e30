import { errors, jwtVerify, SignJWT } from 'jose';
import type { EmbedToken, EmbedTokenRequest } from '../../shared/api/embed';
import { isoTime, SECOND } from '../../shared/time/relative';
import type { Core } from '../core';
import { ApiError } from '../errors';
import type { ApiKey } from '../services/api-keys';
import type { Pass } from '../services/passes';

const DEFAULT_TTL_SECONDS = 900;
export const MAX_TTL_SECONDS = 3600;

/** Starts the `key` of a token that a session minted. No API key's id holds a colon. */
const PERSON = 'person:';

export interface EmbedClaims extends Omit<EmbedTokenRequest, 'ttl_seconds'> {
  key: string;
  generation: string;
}

export async function signEmbedToken(
  core: Core,
  key: Pick<ApiKey, 'id' | 'generation'>,
  request: EmbedTokenRequest,
): Promise<EmbedToken> {
  const { ttl_seconds = DEFAULT_TTL_SECONDS, ...scope } = request;
  const expiry = Math.ceil(Date.now() / SECOND) + ttl_seconds;
  const token = await new SignJWT({ ...scope, key: key.id, generation: key.generation })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(expiry)
    .sign(core.vault.signingKey);
  return { token, expires_at: isoTime(expiry * SECOND) };
}

/** For a frame or the gallery. It works on the server's own pages, for as long as the session does. */
export function signSessionToken(core: Core, pass: Pass, request: EmbedTokenRequest): Promise<EmbedToken> {
  const key = { id: PERSON + pass.userId, generation: core.passes.idOf(pass) ?? '' };
  const ttl_seconds = Math.floor((pass.expiresAt - Date.now()) / SECOND);
  return signEmbedToken(core, key, { ...request, origin: core.settings.publicUrl, ttl_seconds });
}

/** A session stands in for a personal key, which holds just what its owner does. */
function keyOfSession(core: Core, { key: id, generation }: EmbedClaims): ApiKey {
  const pass = core.passes.findById('session', generation);
  if (!pass) throw new ApiError(401, 'TOKEN_REVOKED', 'The session that this token stood for has ended.');
  const personal = { userId: pass.userId, access: 'write' } as const;
  return { id, generation, personal, name: 'embedded', isOperator: false, secretDigest: '', createTime: 0 };
}

/** A token holds no rights of its own: they are read from its key on every request. */
export async function verifyEmbedToken(
  core: Core,
  token: string,
): Promise<{ key: ApiKey; claims: EmbedClaims }> {
  const { payload } = await jwtVerify<EmbedClaims>(token, core.vault.signingKey, {
    algorithms: ['HS256'],
  }).catch((error: unknown) => {
    if (error instanceof errors.JWTExpired)
      throw new ApiError(401, 'TOKEN_EXPIRED', 'The embed token has expired.');
    throw new ApiError(401, 'BAD_TOKEN', 'This is not an embed token of this server.');
  });
  const key = payload.key.startsWith(PERSON) ? keyOfSession(core, payload) : core.apiKeys.get(payload.key);
  if (key?.generation !== payload.generation) {
    throw new ApiError(401, 'TOKEN_REVOKED', 'The API key that minted this token is no longer valid.');
  }
  return { key, claims: payload };
}
