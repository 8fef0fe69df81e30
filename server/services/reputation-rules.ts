/** The rules about reputation that are settings rather than list entries, and applying them to what Merlon holds. */
import { NO_AUTO_LEVELS, type AutoLevels } from '../../shared/api/reputation';
import type { Database } from '../store/database';
import type { Records } from '../store/records';
import { applyAutoLevels, clearGreyList } from '../store/reputation/auto-levels';
import { rerate, type SupportRules } from '../store/reputation/ratings';
import { sql } from '../store/sql';
import type { Tenants } from './tenants';

const SUPPORT = 'support';

export class ReputationRules {
  constructor(
    private readonly database: Database,
    private readonly tenants: Tenants,
    private readonly levels: Records<AutoLevels>,
    private readonly supportRules: Records<SupportRules>,
  ) {}

  get support(): SupportRules {
    return this.supportRules.get(SUPPORT) ?? { certs: [], policies: [] };
  }

  async changeSupport(change: Partial<SupportRules>): Promise<SupportRules> {
    const rules = await this.supportRules.put(SUPPORT, { ...this.support, ...change });
    await this.database.write(async (transaction) => {
      for (const { key, kind } of this.tenants.all())
        if (kind !== 'linked') await rerate(transaction, key, this.support);
    });
    return rules;
  }

  levelsOf(org: string): AutoLevels {
    return this.levels.get(org) ?? NO_AUTO_LEVELS;
  }

  /** The grey list is worked out afresh. Bans are list entries, and stay. */
  async setLevels(org: string, levels: AutoLevels): ReturnType<typeof applyAutoLevels> {
    await this.levels.put(org, levels);
    return this.database.write(async (transaction) => {
      await clearGreyList(transaction, org);
      return applyAutoLevels(transaction, org, levels);
    });
  }

  /** Only the imported span's alerts are judged, so that an automatic ban that someone removed does not come back. */
  afterImport(org: string, first: number, last: number): Promise<unknown> {
    return this.database.write(async (transaction) => {
      await rerate(transaction, org, this.support);
      return applyAutoLevels(
        transaction,
        org,
        this.levelsOf(org),
        sql`backend_timestamp BETWEEN ${first} AND ${last}`,
      );
    });
  }
}
