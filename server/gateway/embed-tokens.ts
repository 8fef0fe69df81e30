import { errors, jwtVerify, SignJWT } from 'jose';
import type { EmbedToken, EmbedTokenRequest } from '../../shared/api/embed';
import { isoTime, SECOND } from '../../shared/time/relative';
import type { Core } from '../core';
import { ApiError } from '../errors';
import type { ApiKey } from '../services/api-keys';

const DEFAULT_TTL_SECONDS = 900;
export const MAX_TTL_SECONDS = 3600;

export interface EmbedClaims extends Omit<EmbedTokenRequest, 'ttl_seconds'> {
  key: string;
  generation: string;
}

export async function signEmbedToken(
  core: Core,
  key: ApiKey,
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
  const key = core.apiKeys.get(payload.key);
  if (key?.generation !== payload.generation) {
    throw new ApiError(401, 'TOKEN_REVOKED', 'The API key that minted this token is no longer valid.');
  }
  return { key, claims: payload };
}
