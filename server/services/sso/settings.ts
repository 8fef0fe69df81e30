import type { MigrationStep, SamlTerms } from '../../../shared/api/sso';
import type { Records } from '../../store/records';
import type { User } from '../users';

export interface Provider {
  isEnabled: boolean;
  brand: SamlTerms['provider'];
  entityId: string;
  loginUrl: string;
  certificates: string[];
}

export interface StoredDomain {
  name: string;
  token: string;
  verifiedAt?: number;
  isVouched?: boolean;
}

export interface SsoSettings {
  org: string;
  provider?: Provider;
  /** How often the provider has been changed. */
  providerVersion?: number;
  domains: StoredDomain[];
  recoveryUserId?: number;
  migration?: MigrationStep;
  /** The last since the provider's settings changed. */
  lastSignIn?: { email: string; time: number };
}

export function domainOf(email: string): string {
  return email.trim().toLowerCase().split('@').at(-1) ?? '';
}

/** Each tenant's single sign-on. */
export class Sso {
  constructor(private readonly records: Records<SsoSettings>) {}

  of(org: string): SsoSettings {
    return this.records.get(org) ?? { org, domains: [] };
  }

  async change(org: string, change: Partial<SsoSettings>): Promise<void> {
    await this.records.put(org, { ...this.of(org), ...change });
  }

  /** The tenant that has proved the domain to be its own. */
  ownerOf(domain: string): SsoSettings | undefined {
    return this.records
      .all()
      .find(({ domains }) => domains.some(({ name, verifiedAt }) => name === domain && verifiedAt));
  }

  isOnlyWayIn(org: string): boolean {
    const { migration } = this.of(org);
    return migration === 'completed' || migration === 'confirmed';
  }

  replacesPasswordOf({ id, homeOrg = '' }: User): boolean {
    return this.isOnlyWayIn(homeOrg) && this.of(homeOrg).recoveryUserId !== id;
  }
}
