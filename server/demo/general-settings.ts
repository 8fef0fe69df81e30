/** Simulates the settings that hold for all of a demo tenant's sensors. */
import * as api from '../../shared/api/general-settings';
import { isAddress } from '../../shared/devices/network-names';
import { ApiError, invalid, notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import type { Reader } from '../store/database';
import { Records } from '../store/records';
import { shelf } from '../store/shelf';
import { isAmong, raw, sql } from '../store/sql';
import { uuidOf } from './chance';
import { customerFor } from './customers';

interface Settings extends api.LocationConfig {
  approved: api.ApprovedAddress[];
  /** When the registry key was sent. */
  keySent?: number;
  /** The devices that are really away from the office, whatever they are taken for. */
  away?: number[];
}

type Context = Pick<Exchange, 'core' | 'tenant'>;

const COLLECTION = 'demo-general-settings';
const stored = shelf<Settings>(COLLECTION);
const CONFIG_ID = uuidOf('approved addresses');
const HOME_SUFFIX = 'home.arpa';
const OFFICE_ADDRESS = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|192\.0\.2|198\.51\.100)\./;

function officeOf(org: string): string {
  return `corp.${customerFor(org).domain}.example`;
}

function firstOf(org: string): Settings {
  const approved = [{ ip_address: '192.0.2.250', note: 'The weekly vulnerability scan' }];
  return { dnsSuffixes: [officeOf(org)], pingHosts: [], approved };
}

async function read({ core, tenant }: Context): Promise<Settings> {
  return (await stored(core)).get(tenant.key) ?? firstOf(tenant.key);
}

async function change(
  { core, tenant }: Context,
  edit: (settings: Settings) => Partial<Settings>,
): Promise<void> {
  const records = await stored(core);
  const before = records.get(tenant.key) ?? firstOf(tenant.key);
  await records.put(tenant.key, { ...before, ...edit(before) });
}

/** The office has its own suffix and hosts, homes have `home.arpa`, and any other host can be reached from both. */
async function relocate(context: Context): Promise<void> {
  const { core, tenant } = context;
  await core.database.write(async (transaction) => {
    const { dnsSuffixes, pingHosts, away = [] } = await read(context);
    const office = officeOf(tenant.key);
    const isInside = (host: string): boolean => host.endsWith(`.${office}`) || OFFICE_ADDRESS.test(host);
    const knowsOffice =
      pingHosts.length > 0 || dnsSuffixes.some((suffix) => `.${office}`.endsWith(`.${suffix}`));
    const mistakesHome = dnsSuffixes.includes(HOME_SUFFIX) || !pingHosts.every(isInside);
    const placed = (isOnSite: boolean): string => (isOnSite ? 'ONSITE' : 'OFFSITE');
    await transaction.run(
      sql`UPDATE sensors SET last_location = if(${isAmong(raw('id'), away)}, ${placed(mistakesHome)}, ${placed(knowsOffice)})
        WHERE org_key = ${tenant.key} AND last_location IS NOT NULL`,
    );
  });
}

async function changeLocation(
  context: Context,
  list: keyof api.LocationConfig,
  edit: (entries: string[]) => string[],
): Promise<void> {
  const offSite = await context.core.database.all<{ id: number }>(
    sql`SELECT id FROM sensors WHERE org_key = ${context.tenant.key} AND last_location = 'OFFSITE'`,
  );
  await change(context, (settings) => ({
    [list]: edit(settings[list]),
    away: settings.away ?? offSite.map(({ id }) => id),
  }));
  await relocate(context);
}

function adding(entry: string, field: string): (entries: string[]) => string[] {
  return (entries) => {
    if (entries.includes(entry))
      throw new ApiError(409, 'DUPLICATE', `${entry} is already listed.`, { members: { field } });
    if (entries.length >= api.MAX_LOCATION_ENTRIES)
      throw invalid(`At most ${api.MAX_LOCATION_ENTRIES} can be listed.`, field);
    return [...entries, entry];
  };
}

function removing(entry: string): (entries: string[]) => string[] {
  return (entries) => {
    if (!entries.includes(entry)) throw notFound(entry);
    return entries.filter((other) => other !== entry);
  };
}

async function configOf(context: Context, id = CONFIG_ID): Promise<api.CollectionConfig> {
  if (id !== CONFIG_ID) throw notFound('The rule config');
  return {
    id,
    name: 'Network intrusion detection',
    parameters: { ids_approved_list: (await read(context)).approved },
  };
}

export async function registryKeySentAt(reader: Reader, org: string): Promise<number | undefined> {
  return (await Records.read<Settings>(reader, COLLECTION, org))?.keySent;
}

export const demoSettingHandlers: Handler[] = [
  answer(api.getLocationConfig, async (exchange) => {
    const { dnsSuffixes, pingHosts } = await read(exchange);
    return { dnsSuffixes, pingHosts };
  }),
  answer(api.addDnsSuffix, (exchange) =>
    changeLocation(exchange, 'dnsSuffixes', adding(exchange.body.dnsSuffix, 'dnsSuffix')),
  ),
  answer(api.removeDnsSuffix, (exchange) =>
    changeLocation(exchange, 'dnsSuffixes', removing(exchange.query.dnsSuffix)),
  ),
  answer(api.addPingHost, (exchange) =>
    changeLocation(exchange, 'pingHosts', adding(exchange.body.pingHost, 'pingHost')),
  ),
  answer(api.removePingHost, (exchange) =>
    changeLocation(exchange, 'pingHosts', removing(exchange.query.pingHost)),
  ),

  answer(api.getRegistryKey, async (exchange) => ({ enabled: (await read(exchange)).keySent !== undefined })),
  answer(api.sendRegistryKey, (exchange) => change(exchange, ({ keySent = Date.now() }) => ({ keySent }))),

  answer(api.findApprovedAddresses, async (exchange) => ({ results: [await configOf(exchange)] })),
  answer(api.getCollectionConfig, (exchange) => configOf(exchange, exchange.params.ruleConfigId)),
  answer(api.updateCollectionConfig, async (exchange) => {
    await configOf(exchange, exchange.params.ruleConfigId);
    const approved = exchange.body.parameters?.ids_approved_list ?? [];
    const stray = approved.find(({ ip_address }) => !isAddress(ip_address));
    if (stray) throw invalid(`${stray.ip_address} is not an IP address.`, 'ip_address');
    await change(exchange, () => ({ approved }));
  }),
];
