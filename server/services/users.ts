import type { Locale } from '../../shared/api/session';
import type { Records } from '../store/records';
import type { Holder } from './access/holders';

export interface OneTimeCodes {
  sealedSecret: string;
  /** The 30-second step of the last code that was taken. No code up to it works again. */
  lastStep: number;
  recoveryDigests: string[];
}

export interface User extends Holder {
  id: number;
  email: string;
  firstName: string;
  lastName: string;
  phone?: string;
  /** Counts changes to the details above. */
  version?: number;
  passwordHash?: string;
  /** Set while the password is a one-time one, which must be replaced. */
  passwordEndsAt?: number;
  codes?: OneTimeCodes;
  /** The sealed secret of an authenticator that is being set up. */
  unconfirmedSecret?: string;
  /** They have not signed in yet. */
  isInvited?: boolean;
  lastSignIn?: number;
  defaultOrg?: string;
  locale?: Locale;
  acceptedLicence?: number;
}

const HIGHEST_ID = 'users';

export class Users {
  constructor(
    private readonly records: Records<User>,
    /** Notes, searches and keys belong to an id, so a deleted person's is never given out again. */
    private readonly retiredIds: Records<number>,
  ) {}

  get(id: number): User | undefined {
    return this.records.get(String(id));
  }

  all(): User[] {
    return this.records.all();
  }

  /** Those whose home is this tenant. */
  at(org: string): User[] {
    return this.all().filter(({ homeOrg }) => homeOrg === org);
  }

  byEmail(email: string): User | undefined {
    // Only ASCII is folded: the Kelvin sign would otherwise become a k, and one address pass for another.
    const wanted = email.trim().replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    return this.all().find((user) => user.email === wanted);
  }

  operator(): User | undefined {
    return this.all().find((user) => user.isOperator);
  }

  add(user: Omit<User, 'id'>): Promise<User> {
    const id = this.highestId() + 1;
    return this.records.put(String(id), { ...user, id, email: user.email.toLowerCase() });
  }

  /** Someone who was deleted meanwhile stays deleted. */
  async update(user: User, change: Partial<User>): Promise<User> {
    const current = this.get(user.id);
    return current ? this.records.put(String(user.id), { ...current, ...change }) : user;
  }

  async remove({ id }: User): Promise<void> {
    await Promise.all([this.retiredIds.put(HIGHEST_ID, this.highestId()), this.records.remove(String(id))]);
  }

  private highestId(): number {
    return this.all().reduce(
      (highest, { id }) => Math.max(highest, id),
      this.retiredIds.get(HIGHEST_ID) ?? 0,
    );
  }
}
