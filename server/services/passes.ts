import { HOUR, MINUTE } from '../../shared/time/relative';
import type { Records } from '../store/records';
import { digest, randomSecret } from './secrets';

const LIFETIMES = { session: 12 * HOUR, 'sign-in': 60 * MINUTE, reset: 60 * MINUTE };
type Purpose = keyof typeof LIFETIMES;

/** How a session was started, if not by password. */
export interface Way {
  viaLink?: boolean;
  viaSso?: boolean;
}

export interface Pass extends Way {
  purpose: Purpose;
  userId: number;
  expiresAt: number;
  /** The role that a session is previewing. */
  emulation?: { org: string; urn: string };
}

/** Secrets that stand for a person for a while: sessions, sign-in links and reset codes. Only digests are kept. */
export class Passes {
  constructor(private readonly records: Records<Pass>) {}

  async issue(
    purpose: Purpose,
    userId: number,
    { lifetime = LIFETIMES[purpose], ...way }: Way & { lifetime?: number } = {},
  ): Promise<{ secret: string; pass: Pass }> {
    await this.records.removeWhere((pass) => pass.expiresAt <= Date.now());
    const secret = randomSecret();
    const expiresAt = Date.now() + lifetime;
    return { secret, pass: await this.records.put(digest(secret), { purpose, userId, expiresAt, ...way }) };
  }

  find(purpose: Purpose, secret: string): Pass | undefined {
    return this.findById(purpose, digest(secret));
  }

  /** It names a pass, and cannot be used in its place. */
  idOf(pass: Pass): string | undefined {
    return this.records.keyOf(pass);
  }

  findById(purpose: Purpose, id: string): Pass | undefined {
    const pass = this.records.get(id);
    return pass?.purpose === purpose && pass.expiresAt > Date.now() ? pass : undefined;
  }

  /** Finds a one-time pass and uses it up. */
  async redeem(purpose: Purpose, secret: string): Promise<Pass | undefined> {
    const pass = this.find(purpose, secret);
    if (pass) await this.revoke(pass);
    return pass;
  }

  async change(pass: Pass, change: Partial<Pass>): Promise<void> {
    const key = this.records.keyOf(pass);
    if (key) await this.records.put(key, { ...pass, ...change });
  }

  revokeWhere(matches: (pass: Pass) => boolean): Promise<void> {
    return this.records.removeWhere(matches);
  }

  revoke(pass: Pass): Promise<void> {
    return this.records.removeWhere((other) => other === pass);
  }

  revokeAll(userId: number, except?: Pass): Promise<void> {
    return this.records.removeWhere((pass) => pass.userId === userId && pass !== except);
  }
}
