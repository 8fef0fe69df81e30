/** Reads a sheet of cloud accounts, and writes the tidy file that the vendor is sent. */
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { AccountSettings, Provider } from '../api/public-cloud';
import { csvRows, unguarded } from '../csv/rows';
import {
  ACCOUNT_ERRORS,
  ACCOUNT_RULES,
  accountOfRole,
  CREDENTIAL_MEMBERS,
  problemsOf,
  tidyId,
} from './rules';

/** Each column's headings, without case, spaces or punctuation. */
const HEADINGS = {
  account_id: /^((cloudprovider|aws)?account(id|number)|subscriptionid|projectid)$/,
  name: /^(account|subscription|project)?name$/,
  environment: /^env(ironment)?$/,
  owner_name: /^owner(name)?$/,
  owner_email: /^(owner)?email$/,
  regions: /^regions?$/,
  role_arn: /^(iam)?(role)?arn$/,
  external_id: /^externalid$/,
  client_id: /^(client|application)id$/,
  tenant_id: /^(tenant|directory)id$/,
  service_account_email: /^serviceaccount(email)?$/,
};

type Column = keyof typeof HEADINGS;

const ENVIRONMENT_WORDS = {
  PROD: /^prod(uction)?$/i,
  STAGING: /^stag(e|ing)$/i,
  TEST: /^test(ing)?$/i,
  DEV: /^dev(elopment)?$/i,
};
const ID_HEADING = /(account|subscription|project)[ _-]?(id|number)/i;
const AS_A_NUMBER = /^\d([.,]\d+)?e\+?\d+$|^\d+[.,]\d+$|^\d{1,3}([.,'’\s]\d{3})+([.,]\d+)?$/i;

interface Line {
  line: number;
  text: string;
  reason?: string;
}

export interface AccountPlan {
  fresh: (Line & { account: AccountSettings })[];
  duplicates: Line[];
  refused: Line[];
}

export interface Surroundings {
  provider: Provider;
  /** The regions that the cloud offers. */
  regions: string[];
  /** The ids that have been added already. */
  known: string[];
  /** For AWS lines that give none. */
  externalId?: string;
}

export function columnsOf(provider: Provider): Column[] {
  return [
    'account_id',
    'name',
    ...CREDENTIAL_MEMBERS[provider],
    'regions',
    'environment',
    'owner_name',
    'owner_email',
  ];
}

type Reading = { account: AccountSettings; reason?: string } | { account?: undefined; reason: string };

function readLine(
  cell: (column: Column) => string,
  { provider, regions, externalId }: Surroundings,
): Reading {
  const given = tidyId(provider, cell('account_id'));
  if (provider === 'AWS' && AS_A_NUMBER.test(given))
    return {
      reason: `A spreadsheet turned the account id into the number ${cell('account_id')}, and may have lost digits. Format the column as text, and type it again.`,
    };
  // Zeros are put back only where the role's ARN confirms them.
  const padded = given.padStart(12, '0');
  const id = provider === 'AWS' && given && accountOfRole(cell('role_arn')) === padded ? padded : given;
  const environment = Object.entries(ENVIRONMENT_WORDS).find(([, words]) =>
    words.test(cell('environment')),
  )?.[0];
  const account: AccountSettings = {
    cloud_provider: provider,
    cloud_provider_account_id: id,
    name: cell('name') || id,
    environment,
    owner_name: cell('owner_name') || undefined,
    owner_email: cell('owner_email') || undefined,
    regions: [
      ...new Set(
        cell('regions')
          .toLowerCase()
          .split(/[\s,;|]+/),
      ),
    ].filter(Boolean),
    credential: {
      ...Object.fromEntries(CREDENTIAL_MEMBERS[provider].map((member) => [member, cell(member)])),
      ...(provider === 'AWS' && { external_id: cell('external_id') || externalId }),
    },
  };
  const [rule] = Object.values(problemsOf(account));
  if (rule) return { reason: ACCOUNT_RULES[rule] };
  const unknown = account.regions.find((region) => !regions.includes(region));
  if (unknown) return { reason: `This cloud has no region called ${unknown}.` };
  if (cell('environment') && !environment)
    return { reason: `The environment ${cell('environment')} is not one of PROD, STAGING, TEST and DEV.` };
  return {
    account,
    reason: id === given ? undefined : 'Its leading zeros were restored from the role’s ARN.',
  };
}

export function planAccounts(bytes: Uint8Array, surroundings: Surroundings): AccountPlan {
  const rows = csvRows(bytes, ID_HEADING);
  const placesOf = (cells: string[], column: Column): number[] =>
    cells.flatMap((cell, at) => (HEADINGS[column].test(cell.toLowerCase().replace(/[^a-z]/g, '')) ? at : []));
  const isHeader = ({ cells }: { cells: string[] }): boolean => placesOf(cells, 'account_id').length > 0;
  const header = rows.find(isHeader);
  const needed: Column[] = ['account_id', ...CREDENTIAL_MEMBERS[surroundings.provider], 'regions'];
  const missing = needed.filter((column) => placesOf(header?.cells ?? [], column).length === 0);
  if (!header || missing.length > 0) throw new Error(`The file’s header row lacks ${missing.join(', ')}.`);
  const places = new Map(
    Object.keys(HEADINGS).map((column) => [column, placesOf(header.cells, column as Column)]),
  );
  for (const [column, found] of places)
    if (found.length > 1) throw new Error(`Line ${header.line} has two columns for ${column}. Remove one.`);

  const plan: AccountPlan = { fresh: [], duplicates: [], refused: [] };
  const seen = new Map(surroundings.known.map((id) => [id, ACCOUNT_ERRORS.ACCOUNT_ALREADY_EXISTS]));
  for (const { line, cells } of rows.filter((row) => row.line > header.line && !isHeader(row))) {
    const cell = (column: Column): string => {
      const value = cells[places.get(column)?.[0] ?? -1] ?? '';
      return column === 'account_id' ? unguarded(value) : value;
    };
    const { account, reason }: Reading = cells.slice(header.cells.length).some(Boolean)
      ? { reason: 'It has more cells than the header. Put spaces between regions, or quotes around them.' }
      : readLine(cell, surroundings);
    const text = account?.cloud_provider_account_id ?? cell('account_id');
    if (!account) plan.refused.push({ line, text, reason });
    else if (seen.has(text)) plan.duplicates.push({ line, text, reason: seen.get(text) });
    else {
      seen.set(text, `The same account as line ${line}.`);
      plan.fresh.push({ line, text, reason, account });
    }
  }
  return plan;
}

/** With no accounts, it is the template. */
export function accountsAsCsv(provider: Provider, accounts: AccountSettings[]): string {
  const hasExternalId = accounts.some(({ credential }) => credential.external_id);
  return stringify(
    accounts.map((account) => ({
      ...account,
      ...account.credential,
      account_id: account.cloud_provider_account_id,
      regions: account.regions.join(','),
    })),
    { header: true, columns: [...columnsOf(provider), ...(hasExternalId ? ['external_id'] : [])] },
  );
}
