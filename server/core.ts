import type { Logger } from 'pino';
import type { FrameOrigins } from '../shared/api/frames';
import type { DashboardLayout, Layouts } from '../shared/api/dashboard';
import type { Report } from '../shared/api/support';
import { Imports } from './ingest/imports';
import type { Dispatch } from './gateway/dispatch';
import { Mirror, type MirrorState } from './linked/mirror/mirror';
import { Outbound, type OutboundProxy } from './linked/outbound';
import { Upstream } from './linked/upstream';
import { LocalJobs } from './local/jobs';
import { SearchJobs } from './local/telemetry/search-jobs';
import { Detector } from './local/watchlists/detector';
import { WatchlistStore } from './local/watchlists/store';
import { createLogger, type LogLevel } from './log';
import { upgradeHolders } from './services/access/holders';
import { Roles } from './services/access/roles';
import { AlertFeed } from './services/alert-feed';
import { ApiKeys, type ApiKey } from './services/api-keys';
import { AuditTrail } from './services/audit-trail';
import { Brands } from './services/branding/brands';
import type { StoredFavorite } from './services/favorite-calls';
import { JobOwners } from './services/job-owners';
import { LiveSeats } from './services/live-seats';
import { createMailer, type SendMail } from './services/mail';
import { Mdr } from './services/mdr/state';
import type { CustomerNote } from './services/mssp/customer-calls';
import type { ManagementToken } from './services/mssp/delegation-calls';
import type { Visit } from './services/mssp/overview-calls';
import { closeNotifications, openNotifications, type Notifications } from './services/notifications/store';
import { Passes } from './services/passes';
import type { StoredUpload } from './services/reputation-calls';
import { ReputationRules } from './services/reputation-rules';
import type { SignInRule } from './services/sign-in/sessions';
import { Attempts } from './services/sso/attempts';
import { Sso } from './services/sso/settings';
import { SigningKey } from './services/sso/signing-key';
import { featuresOf, Tenants } from './services/tenants';
import { Throttle } from './services/throttle';
import { Users, type User } from './services/users';
import type { Database } from './store/database';
import { openFolder } from './store/folder';
import { regroup } from './store/groups/membership';
import { RULE_GROUP_RECORDS, type StoredRuleGroup } from './store/groups/rule-groups';
import { migrate } from './store/migrations';
import { Records } from './store/records';
import { openSecretKey } from './store/secret-key';
import { Vault } from './store/vault';

export interface Settings {
  dataFolder: string;
  /** The origin that people reach the server at. Links are built from it, never from a request's headers. */
  publicUrl: string;
  readOnly: boolean;
  allowPrivateUpstreams: boolean;
  upstreamTimeout: number;
  smtp?: { url: string; from: string };
  /** Where domains are verified, in place of the system's resolvers. */
  dnsServers?: string[];
  virusTotal?: { url: string; key: string };
  /** Addresses and blocks whose forwarded headers count. */
  trustedProxies?: string[];
  outboundProxy?: OutboundProxy;
  storeMemory?: string;
  logLevel?: LogLevel;
}

/** Everything that a request or a command can reach. */
export interface Core {
  settings: Settings;
  database: Database;
  vault: Vault;
  tenants: Tenants;
  users: Users;
  roles: Roles;
  signInRules: Records<SignInRule>;
  sso: Sso;
  signOns: Attempts;
  signingKey: SigningKey;
  passes: Passes;
  apiKeys: ApiKeys;
  auditTrail: AuditTrail;
  jobOwners: JobOwners;
  liveSeats: LiveSeats;
  localJobs: LocalJobs;
  searchJobs: SearchJobs;
  imports: Imports;
  watchlists: WatchlistStore;
  detector: Detector;
  reputationRules: ReputationRules;
  uploads: Records<StoredUpload>;
  ruleGroups: Records<StoredRuleGroup>;
  favorites: Records<StoredFavorite>;
  dashboards: Records<Layouts>;
  frameOrigins: Records<FrameOrigins>;
  publishedLayouts: Records<DashboardLayout>;
  brands: Brands;
  reports: Records<Report>;
  notifications: Notifications;
  throttle: Throttle;
  upstream: Upstream;
  /** For every request that is not to the vendor. */
  outbound: Outbound;
  mirror: Mirror;
  alertFeed: AlertFeed<Core>;
  visits: Records<Visit>;
  customerNotes: Records<CustomerNote>;
  mdr: Mdr;
  managementTokens: Records<ManagementToken>;
  /** Set while calls are being served. */
  dispatch?: Dispatch;
  sendMail: SendMail | undefined;
  logger: Logger;
  /** Logs a warning. */
  log: (line: string) => void;
  close: () => Promise<void>;
}

export async function openCore(settings: Settings): Promise<Core> {
  const sendMail = settings.smtp && createMailer(settings.smtp.url, settings.smtp.from);
  const database = await openFolder(settings.dataFolder, settings.storeMemory);
  await migrate(database);
  const load = <T>(collection: string): Promise<Records<T>> => Records.load<T>(database, collection);
  const vault = new Vault(await openSecretKey(settings.dataFolder, database));
  const outbound = new Outbound(settings.outboundProxy);
  const upstream = new Upstream(vault, settings);
  const localJobs = await LocalJobs.open(await load('jobs'), settings.dataFolder);
  const searchJobs = new SearchJobs(database);
  const tenants = new Tenants(await load('tenants'), await load('feature-flags'));
  const reputationRules = new ReputationRules(
    database,
    tenants,
    await load('auto-levels'),
    await load('support-rules'),
  );
  const watchlists = await WatchlistStore.open(database);
  const detector = new Detector(database, watchlists);
  const imports = await Imports.open(database, tenants, async (org, first, last) => {
    await reputationRules.afterImport(org, first, last);
    await database.write((transaction) => regroup(transaction, org));
    const tenant = tenants.get(org);
    if (tenant && !featuresOf(tenant).includes('ENTERPRISE_EDR')) return undefined;
    await watchlists.start(org);
    return detector.afterImport(org, first, last);
  });
  const mdr = await Mdr.open(database);
  const logger = createLogger(settings.logLevel);
  const log = (line: string): void => logger.warn(line);
  const notifications = await openNotifications(database, log);
  const mirror = new Mirror({ database, tenants, upstream, log, states: await load<MirrorState>('mirror') });
  const alertFeed = new AlertFeed<Core>(database, await load('feed-places'), log);
  return {
    settings,
    database,
    vault,
    tenants,
    users: new Users(await upgradeHolders(await load<User>('users')), await load('retired-ids')),
    roles: new Roles(await load('roles')),
    signInRules: await load('sign-in-rules'),
    sso: new Sso(await load('sso')),
    signOns: new Attempts(),
    signingKey: new SigningKey(await load('signing-keys'), vault),
    passes: new Passes(await load('passes')),
    apiKeys: new ApiKeys(await upgradeHolders(await load<ApiKey>('api-keys'))),
    auditTrail: new AuditTrail(database),
    jobOwners: new JobOwners(await load('job-owners')),
    liveSeats: new LiveSeats(await load('live-seats')),
    localJobs,
    searchJobs,
    imports,
    watchlists,
    detector,
    reputationRules,
    uploads: await load('reputation-uploads'),
    ruleGroups: await load(RULE_GROUP_RECORDS),
    favorites: await load('favorites'),
    dashboards: await load('dashboards'),
    frameOrigins: await load('frame-origins'),
    publishedLayouts: await load('published-layouts'),
    brands: new Brands(await load('brands'), tenants),
    reports: await load('reports'),
    notifications,
    throttle: new Throttle(),
    upstream,
    outbound,
    mirror,
    alertFeed,
    visits: await load('overview-visits'),
    customerNotes: await load('customer-notes'),
    mdr,
    managementTokens: await load('management-tokens'),
    sendMail,
    logger,
    log,
    async close() {
      searchJobs.close();
      await Promise.all([mdr.close(), mirror.close(), upstream.close(), localJobs.finish(), imports.close()]);
      await alertFeed.close();
      await closeNotifications(notifications);
      await outbound.close();
      await database.close();
    },
  };
}
