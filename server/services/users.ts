import type { Role } from '../../shared/api/permissions';
import type { Locale } from '../../shared/api/session';
import type { Records } from '../store/records';

export interface Grant {
  org: string;
  role: Role;
}

/** What a person or a key holds. An operator administers the server and every tenant. */
export interface Holder {
  isOperator: boolean;
  grants: Grant[];
}

export interface User extends Holder {
  id: number;
  email: string;
  firstName: string;
  lastName: string;
  passwordHash?: string;
  defaultOrg?: string;
  locale?: Locale;
  acceptedLicence?: number;
}

export function roleIn(holder: Holder, org: string): Role | undefined {
  return holder.isOperator ? 'admin' : holder.grants.find((grant) => grant.org === org)?.role;
}

export class Users {
  constructor(private readonly records: Records<User>) {}

  get(id: number): User | undefined {
    return this.records.get(String(id));
  }

  byEmail(email: string): User | undefined {
    return this.records.all().find((user) => user.email === email.trim().toLowerCase());
  }

  operator(): User | undefined {
    return this.records.all().find((user) => user.isOperator);
  }

  add(user: Omit<User, 'id'>): Promise<User> {
    const id = Math.max(0, ...this.records.all().map((other) => other.id)) + 1;
    return this.records.put(String(id), { ...user, id, email: user.email.toLowerCase() });
  }

  update(user: User, change: Partial<User>): Promise<User> {
    return this.records.put(String(user.id), { ...user, ...this.get(user.id), ...change });
  }
}
