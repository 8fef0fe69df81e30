/** What the commands do to the store. They run in whichever process has it open. */
import type { Readable } from 'node:stream';
import * as v from 'valibot';
import type { ImportStatus } from '../../shared/api/imports';
import { ROLE_NAMES } from '../../shared/api/permissions';
import { builtInUrn } from '../../shared/api/roles';
import { packBackup } from '../backup/pack';
import type { Core } from '../core';
import { ApiError, invalid } from '../errors';
import { text, timeZone } from '../gateway/contracts/schemas';
import { validated } from '../gateway/read-input';
import type { OpenImport } from '../ingest/imports';
import type { Bytes } from '../ingest/text';
import { linkTenant, type LinkOutcome, type LinkRequest } from '../linked/link-tenant';
import { homeRole } from '../services/access/holders';
import type { NewEntry } from '../services/audit-trail';
import { storeAndAudit } from '../services/import-calls';
import { resetLink } from '../services/links';
import { eventsBeyond, setRetention } from '../services/support/retention';
import { checkNotLinked } from '../services/support/subject';
import type { Tenant } from '../services/tenants';

interface OfImport {
  org: string;
  id: string;
}

const COMMAND_LINE = { actor: 'Command line', actor_ip: '' };

export function commandEntry(description: string): NewEntry {
  return { ...COMMAND_LINE, description, request_url: '', flagged: false };
}

export interface Operations {
  describe(): Promise<{ publicUrl: string }>;
  beginImport(request: { org: string; timeZone?: string }): Promise<ImportStatus>;
  readFile(request: OfImport & { name: string }, bytes: Bytes): Promise<void>;
  getImport(request: OfImport): Promise<ImportStatus>;
  /** Settles when storing has ended. */
  storeImport(request: OfImport & { vendorOrg?: string }): Promise<ImportStatus>;
  stopImport(request: OfImport): Promise<void>;
  link(request: LinkRequest): Promise<LinkOutcome>;
  createKey(request: { org: string; role: string; name: string }): Promise<{ token: string }>;
  revokeKey(request: { id: string }): Promise<{ name: string }>;
  resetPassword(request: { email: string }): Promise<{ link: string }>;
  /** Without `days`, it only tells. Null is no limit. */
  retention(request: { org: string; days?: number | null; yes?: boolean }): Promise<{ days?: number }>;
  backup(request: { withoutKey: boolean }): Promise<Readable>;
}

const keyRequest = v.object({ role: text(200), name: text(100) });

function roleNamed({ roles }: Core, org: string, typed: string): string {
  const builtIn = ROLE_NAMES.find((name) => name === typed.toLowerCase());
  if (builtIn) return builtInUrn(builtIn);
  const offered = roles.book.offeredIn(org);
  const role = offered.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (role) return role.urn;
  const custom = offered.filter(({ kind }) => kind === 'custom').map(({ name }) => name);
  throw invalid(`role: It must be one of ${[...ROLE_NAMES, ...custom].join(', ')}.`, 'role');
}

export function operationsOn(core: Core): Operations {
  function audit(org: string | undefined, description: string): Promise<void> {
    return core.auditTrail.record(org, commandEntry(description));
  }

  function tenantNamed(org: string): Tenant {
    const tenant = core.tenants.get(org);
    if (tenant) return tenant;
    const known = core.tenants.all().map(({ key }) => key);
    throw invalid(`There is no tenant ${org}. Tenants here: ${known.join(', ') || 'none yet'}.`);
  }

  function checkWritable(): void {
    if (core.settings.readOnly) throw new ApiError(503, 'READ_ONLY_MODE', 'The server is in read-only mode.');
  }

  const opened = ({ org, id }: OfImport): OpenImport => core.imports.get(id, org, COMMAND_LINE.actor);

  return {
    describe: () => Promise.resolve({ publicUrl: core.settings.publicUrl }),

    beginImport({ org, timeZone: zone = 'UTC' }) {
      checkWritable();
      return Promise.resolve(core.imports.begin(org, COMMAND_LINE.actor, validated(timeZone, zone)).status());
    },

    readFile: (request, bytes) => opened(request).import.readFile(request.name, bytes),
    getImport: (request) => Promise.resolve(opened(request).import.status()),
    stopImport: (request) => core.imports.stop(opened(request)),

    async storeImport(request) {
      const target = opened(request).import;
      await storeAndAudit(core, request.org, target, request.vendorOrg, COMMAND_LINE);
      return target.status();
    },

    async link(request) {
      checkWritable();
      const outcome = await linkTenant(core, request);
      core.mirror.wake(request.org, { withHealth: true });
      await audit(request.org, `Linked the tenant to ${core.tenants.get(request.org)?.link?.url}`);
      return outcome;
    },

    async createKey(request) {
      checkWritable();
      const { role, name } = validated(keyRequest, request);
      const urn = roleNamed(core, tenantNamed(request.org).key, role);
      const token = await core.apiKeys.create(name, homeRole(request.org, urn, COMMAND_LINE.actor));
      await audit(request.org, `Created the API key "${name}" with the role ${role}`);
      return { token };
    },

    async revokeKey({ id }) {
      const key = core.apiKeys.get(id);
      if (!key) throw invalid('There is no such key. Its id is the part after the slash.');
      await core.apiKeys.remove(id);
      await audit(key.homeOrg, `Revoked the API key "${key.name}"`);
      return { name: key.name };
    },

    async resetPassword({ email }) {
      const user = core.users.byEmail(email);
      if (!user) throw invalid(`There is no account ${email}.`);
      await audit(user.homeOrg, `Made a password reset link for ${user.email}`);
      return { link: await resetLink(core, user) };
    },

    async retention({ org, days, yes }) {
      checkNotLinked(tenantNamed(org), 'retention');
      if (days === undefined) return { days: tenantNamed(org).retentionDays };
      checkWritable();
      const doomed = days === null || yes ? 0 : await eventsBeyond(core, tenantNamed(org), days);
      if (doomed > 0)
        throw invalid(
          `Events older than ${days} days: ${doomed}. To delete them, run this again with --yes.`,
        );
      await setRetention(core, tenantNamed(org), days);
      await audit(org, days ? `Set the retention to ${days} days` : 'Removed the limit on retention');
      return { days: days ?? undefined };
    },

    async backup({ withoutKey }) {
      await audit(undefined, `Began a backup ${withoutKey ? 'without' : 'with'} the secret key`);
      return packBackup(core.database, core.settings.dataFolder, withoutKey ? undefined : core.vault.secret);
    },
  };
}
