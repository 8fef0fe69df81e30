import { MINUTE } from '../../../shared/time/relative';
import { randomSecret } from '../secrets';

const LIFETIME = 10 * MINUTE;

export interface Attempt {
  org: string;
  /** Known only to the tab that started it. */
  verifier: string;
  /** Set once the provider has vouched for someone. */
  userId?: number;
}

/** Sign-ons under way. Each step is taken once, which is what defeats a replay. A restart ends them all. */
export class Attempts {
  private readonly open = new Map<string, Attempt & { endsAt: number }>();

  /** Gives its id, which is also a valid XML id. */
  keep(attempt: Attempt): string {
    // They are kept in the order they began, so the ended ones are at the front.
    for (const [id, { endsAt }] of this.open) {
      if (endsAt > Date.now()) break;
      this.open.delete(id);
    }
    const id = `_${randomSecret()}`;
    this.open.set(id, { ...attempt, endsAt: Date.now() + LIFETIME });
    return id;
  }

  take(id: string): Attempt | undefined {
    const attempt = this.open.get(id);
    this.open.delete(id);
    return attempt && attempt.endsAt > Date.now() ? attempt : undefined;
  }
}
