/** The simulated cloud's settings for a tenant's sensors. The clock reads them inside its transaction. */
import type { CleanUp, CodeKind } from '../../../shared/api/sensor-setup';
import type { Reader, Transaction } from '../../store/database';
import { sql } from '../../store/sql';
import { codeFrom } from './kits';

export type Option = CleanUp | CodeKind | 'auto-install';

export const CODE_LENGTHS = { register: 20, deregister: 8 };

export async function optionOf(reader: Reader, org: string, name: Option): Promise<string | undefined> {
  const [row] = await reader.all<{ value: string }>(
    sql`SELECT value FROM sensor_options WHERE org_key = ${org} AND name = ${name}`,
  );
  return row?.value;
}

/** Without a value, it is switched off. */
export async function setOption(
  transaction: Transaction,
  org: string,
  name: Option,
  value?: string,
): Promise<void> {
  await transaction.run(
    value === undefined
      ? sql`DELETE FROM sensor_options WHERE org_key = ${org} AND name = ${name}`
      : sql`INSERT OR REPLACE INTO sensor_options VALUES (${org}, ${name}, ${value})`,
  );
}

export async function companyCodeOf(
  reader: Reader,
  org: string,
  kind: CodeKind = 'register',
): Promise<string> {
  const seed = `${kind === 'register' ? 'company' : kind} ${org}`;
  return (await optionOf(reader, org, kind)) ?? codeFrom(seed, CODE_LENGTHS[kind]);
}
