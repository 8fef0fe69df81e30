/** The imports that are under way. They live in memory: after a restart, an import is run again. */
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR, MINUTE } from '../../shared/time/relative';
import { ApiError, notFound } from '../errors';
import type { Tenants } from '../services/tenants';
import type { Database } from '../store/database';
import { Import, type ImportOptions } from './import';
import type { Upload } from './upload';

export interface OpenImport {
  org: string;
  owner: string;
  import: Import;
  /** The file that a browser is sending. */
  upload?: Upload;
  lastUsed: number;
}

const IDLE_LIFETIME = HOUR;
const MAX_UNFINISHED = 20;

/** The owner of the imports that bring in generated records. */
export const DEMO_OWNER = 'demo';

const isUnfinished = (open: OpenImport): boolean => /ING$/.test(open.import.status().state);

export class Imports {
  private readonly open = new Map<string, OpenImport>();
  private readonly sweeper = setInterval(() => void this.sweep().catch(() => undefined), 5 * MINUTE).unref();

  private constructor(
    private readonly database: Database,
    private readonly tenants: Tenants,
    private readonly onStored: ImportOptions['onStored'],
  ) {}

  static async open(
    database: Database,
    tenants: Tenants,
    onStored: ImportOptions['onStored'],
  ): Promise<Imports> {
    await rm(database.stagingFolder, { recursive: true, force: true });
    return new Imports(database, tenants, onStored);
  }

  begin(org: string, owner: string, zone = 'UTC'): Import {
    const { database, tenants, onStored } = this;
    tenants.checkKind(org, false);
    if (tenants.get(org)?.sample && owner !== DEMO_OWNER)
      throw new ApiError(
        409,
        'HOLDS_SAMPLE_DATA',
        `${org} holds sample data, so it takes no real data. Use another tenant.`,
      );
    const unfinished = [...this.open.values()].filter((open) => open.owner === owner && isUnfinished(open));
    if (unfinished.length >= MAX_UNFINISHED) {
      const message = `You have ${MAX_UNFINISHED} unfinished imports. Each is dropped after an hour without use.`;
      throw new ApiError(429, 'TOO_MANY_IMPORTS', message);
    }
    const id = randomUUID();
    const begun = new Import({
      id,
      org,
      zone,
      database,
      tenants,
      onStored,
      folder: join(database.stagingFolder, id),
    });
    this.open.set(id, { org, owner, import: begun, lastUsed: Date.now() });
    return begun;
  }

  get(id: string, org: string, owner: string): OpenImport {
    const open = this.open.get(id);
    if (open?.org !== org || open.owner !== owner) throw notFound('The import');
    open.lastUsed = Date.now();
    return open;
  }

  async stop({ import: stopped, upload }: OpenImport): Promise<void> {
    await Promise.all([stopped.stop(), upload?.end().catch(() => undefined)]);
  }

  isUnfinishedIn(org: string): boolean {
    return [...this.open.values()].some((open) => open.org === org && isUnfinished(open));
  }

  async stopAllIn(org: string): Promise<void> {
    await Promise.all(
      [...this.open.values()].filter((open) => open.org === org).map((open) => this.stop(open)),
    );
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.open.values()].map((open) => this.stop(open)));
  }

  private async sweep(): Promise<void> {
    for (const [id, open] of this.open) {
      // A browser that went away in the middle of a file leaves its import waiting, not working.
      if (open.import.isBusy && !open.upload) open.lastUsed = Date.now();
      if (Date.now() - open.lastUsed < IDLE_LIFETIME) continue;
      this.open.delete(id);
      await this.stop(open);
    }
  }
}
