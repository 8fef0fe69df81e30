import { HOUR, MINUTE } from '../../shared/time/relative';
import type { Records } from '../store/records';
import { digest, randomSecret } from './secrets';

const LIFETIMES = { session: 12 * HOUR, 'sign-in': 60 * MINUTE, reset: 60 * MINUTE };
type Purpose = keyof typeof LIFETIMES;

export interface Pass {
  purpose: Purpose;
  userId: number;
  expiresAt: number;
  viaLink?: boolean;
}

/** Secrets that stand for a person for a while: sessions, sign-in links and reset codes. Only digests are kept. */
export class Passes {
  constructor(private readonly records: Records<Pass>) {}

  async issue(purpose: Purpose, userId: number, viaLink?: boolean): Promise<{ secret: string; pass: Pass }> {
    await this.records.removeWhere((pass) => pass.expiresAt <= Date.now());
    const secret = randomSecret();
    const expiresAt = Date.now() + LIFETIMES[purpose];
    return { secret, pass: await this.records.put(digest(secret), { purpose, userId, expiresAt, viaLink }) };
  }

  find(purpose: Purpose, secret: string): Pass | undefined {
    const pass = this.records.get(digest(secret));
    return pass?.purpose === purpose && pass.expiresAt > Date.now() ? pass : undefined;
  }

  /** Finds a one-time pass and uses it up. */
  async redeem(purpose: Purpose, secret: string): Promise<Pass | undefined> {
    const pass = this.find(purpose, secret);
    if (pass) await this.revoke(pass);
    return pass;
  }

  revoke(pass: Pass): Promise<void> {
    return this.records.removeWhere((other) => other === pass);
  }

  revokeAll(userId: number, except?: Pass): Promise<void> {
    return this.records.removeWhere((pass) => pass.userId === userId && pass !== except);
  }
}
