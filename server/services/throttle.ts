import { MINUTE, SECOND } from '../../shared/time/relative';
import { ApiError } from '../errors';

const WINDOW = 5 * MINUTE;

/** Counts attempts by key, and refuses those past a limit until five minutes after the first. */
export class Throttle {
  private readonly windows = new Map<string, { attempts: number; endsAt: number }>();

  attempt(key: string, limit: number): void {
    const now = Date.now();
    // Windows are kept in the order they began, so the ended ones are at the front.
    for (const [oldKey, { endsAt }] of this.windows) {
      if (endsAt > now) break;
      this.windows.delete(oldKey);
    }
    const window = this.windows.get(key) ?? { attempts: 0, endsAt: now + WINDOW };
    this.windows.set(key, window);
    if (window.attempts >= limit) {
      const retryAfterSeconds = Math.ceil((window.endsAt - now) / SECOND);
      const message = `Too many attempts. Try again in ${retryAfterSeconds} seconds.`;
      throw new ApiError(429, 'TOO_MANY_ATTEMPTS', message, { retryAfterSeconds });
    }
    window.attempts++;
  }

  /** Counts an attempt, and says whether it was within the limit. */
  allows(key: string, limit: number): boolean {
    try {
      this.attempt(key, limit);
      return true;
    } catch {
      return false;
    }
  }

  /** Takes back an attempt that succeeded. Counting first keeps parallel guesses within the limit. */
  forgive(key: string): void {
    const window = this.windows.get(key);
    if (window) window.attempts--;
  }
}
