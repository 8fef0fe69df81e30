/** Where a frame's widget waits for its tokens, one for each tenant. */
import { atom } from 'nanostores';
import type { EmbedToken } from '../../shared/api/embed';

interface Wish {
  org: string;
  resolve: (token: EmbedToken) => void;
  reject: (reason: Error) => void;
}

export class TokenDesk {
  readonly $waiting = atom<Wish[]>([]);

  readonly getToken = ({ org }: { org: string }): Promise<EmbedToken> =>
    new Promise((resolve, reject) => this.$waiting.set([...this.$waiting.get(), { org, resolve, reject }]));

  settle(org: string, outcome: EmbedToken | Error): void {
    const waiting = this.$waiting.get();
    this.$waiting.set(waiting.filter((wish) => wish.org !== org));
    for (const { resolve, reject } of waiting.filter((wish) => wish.org === org)) {
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }
  }
}

/** The origin that a token was minted for. The server sees only the frame's own, so the frame checks its parent's. */
export function originOfToken(token: string): string | undefined {
  try {
    const claims = atob((token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    return (JSON.parse(claims) as { origin?: string }).origin;
  } catch {
    // The server refuses what is no token, and says so.
    return undefined;
  }
}
