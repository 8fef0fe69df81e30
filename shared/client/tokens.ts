import type { EmbedToken } from '../api/embed';
import { SECOND } from '../time/relative';
import type { TokenSource } from './client';

export type GetToken = () => Promise<EmbedToken | string> | EmbedToken | string;

const RENEWAL_MARGIN = 30 * SECOND;
const MIN_TOKEN_USE = SECOND;

interface Held {
  token: string;
  renewAt: number;
}

/** Holds one token for all of a provider's widgets, and renews it when a request finds it near its end. */
export function createTokenSource(getToken: GetToken): TokenSource {
  let held: Held | undefined;
  let fetching: Promise<Held> | undefined;
  return {
    async current() {
      if (held && Date.now() < held.renewAt) return held.token;
      fetching ??= obtain(getToken).finally(() => (fetching = undefined));
      held = await fetching;
      return held.token;
    },
    discard(token) {
      if (held?.token === token) held = undefined;
    },
  };
}

async function obtain(getToken: GetToken): Promise<Held> {
  let answer: Partial<EmbedToken> | string | undefined;
  try {
    answer = await getToken();
  } catch (error) {
    throw new Error(`The page could not supply a token: ${String(error)}`, { cause: error });
  }
  const { token, expires_at } = typeof answer === 'string' ? { token: answer } : (answer ?? {});
  if (typeof token !== 'string' || !/^[!-~]+$/.test(token)) {
    throw new Error('The page must supply {token, expires_at}, but its answer holds no token.');
  }
  const life = Date.parse(expires_at ?? '') - Date.now();
  if (Number.isNaN(life)) return { token, renewAt: Infinity };
  return { token, renewAt: Date.now() + Math.max(life - Math.min(RENEWAL_MARGIN, life / 4), MIN_TOKEN_USE) };
}

export function tokenFromUrl(url: string): GetToken {
  return async () => {
    const response = await fetch(url, { cache: 'no-store' });
    if (!response.ok) throw new Error(`${url} answered with HTTP ${response.status}.`);
    return (await response.json()) as EmbedToken;
  };
}
