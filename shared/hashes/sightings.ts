/** Finds which of many hashes a tenant has seen, in any role, in a few searches. */
import { reputationOf } from '../api/activity';
import { searchAlerts } from '../api/alerts';
import { faultOf, MerlonError, type Fault } from '../client/errors';
import { capped, type Inquiry } from './inquiry';

/** What a search has said of one hash. */
export interface Clue {
  isSeen?: boolean;
  sha256?: string;
  path?: string;
  reputation?: string;
  /** Why it may have been seen although nothing was found. */
  fault?: Fault;
}

export type Clues = Map<string, Clue>;

/** An attachment is often saved or blocked without ever running. The last finds a process that has no SHA-256. */
const OTHER_ROLES = ['blocked', 'filemod', 'modload', 'childproc', 'parent', 'process'];
const MAX_FACET_VALUES = 2000;
const MAX_ALERTS = 500;

function learn(clues: Clues, hashes: (string | undefined)[], found: Clue): void {
  for (const hash of hashes) {
    const clue = clues.get(hash?.toLowerCase() ?? '');
    if (clue && !clue.isSeen) Object.assign(clue, found, { isSeen: true, fault: undefined });
  }
}

function unseenIn(clues: Clues): string[] {
  return [...clues].flatMap(([hash, { isSeen }]) => (isSeen ? [] : hash));
}

function doubt(clues: Clues, hashes: string[], error: unknown): void {
  for (const hash of hashes) {
    const clue = clues.get(hash);
    if (clue && !clue.isSeen) clue.fault ??= faultOf(error);
  }
}

async function asProcesses(inquiry: Inquiry, clues: Clues): Promise<void> {
  const hashes = [...clues.keys()];
  const { rows } = await inquiry.rows(
    {
      criteria: { process_hash: hashes },
      fields: ['*', 'process_sha256', 'process_reputation', 'process_effective_reputation'],
      collapse_field: ['process_sha256'],
      collapse_sort: [{ field: 'device_timestamp', order: 'DESC' }],
    },
    hashes.length,
  );
  for (const row of rows) {
    const { process_sha256: sha256, process_name: path } = row;
    learn(clues, [sha256, row.process_md5, row.process_sha1], {
      sha256,
      path,
      reputation: reputationOf(row),
    });
  }
}

/** Alerts outlive events. */
async function inAlerts(inquiry: Inquiry, clues: Clues): Promise<void> {
  const hashes = unseenIn(clues).filter((hash) => hash.length === 64);
  if (hashes.length === 0 || !inquiry.access.offers(searchAlerts)) return;
  const body = { criteria: { process_sha256: hashes }, time_range: inquiry.alertRange, rows: MAX_ALERTS };
  const { rows, total } = await inquiry.call(searchAlerts, { body });
  for (const { process_sha256: sha256, process_name: path, ...alert } of rows) {
    learn(clues, [sha256], {
      sha256,
      path,
      reputation: alert.process_effective_reputation ?? alert.process_reputation,
    });
  }
  if (total > rows.length) doubt(clues, hashes, capped());
}

/** For a source that can say that some of the hashes match, but not which: halves them until it is clear. */
async function narrowDown(
  inquiry: Inquiry,
  clues: Clues,
  field: string,
  hashes: string[],
  isKnownToMatch = false,
): Promise<void> {
  try {
    if (!isKnownToMatch && (await inquiry.rows({ criteria: { [field]: hashes } }, 0)).found === 0) return;
  } catch (error) {
    return doubt(clues, hashes, error);
  }
  if (hashes.length === 1) return learn(clues, hashes, {});
  const half = Math.ceil(hashes.length / 2);
  await Promise.all(
    [hashes.slice(0, half), hashes.slice(half)].map((some) => narrowDown(inquiry, clues, field, some)),
  );
}

/** Gives the work that is left, which waits until every role has had its first question. */
async function inRole(
  inquiry: Inquiry,
  clues: Clues,
  role: string,
  hashes: string[],
): Promise<(() => Promise<void>) | undefined> {
  const field = `${role}_hash`;
  const counts = await inquiry
    .counts({ criteria: { [field]: hashes } }, field, MAX_FACET_VALUES)
    .catch((error: unknown) => {
      // Some fields can be searched, but not counted.
      if (error instanceof MerlonError && error.kind === 'invalid') return undefined;
      throw error;
    });
  const values =
    counts?.facets.find((facet) => facet.field === field)?.values.map(({ id }) => id.toLowerCase()) ?? [];
  learn(clues, values, {});
  const hasNamedThem = values.some((value) => hashes.includes(value)) && values.length < MAX_FACET_VALUES;
  if (counts?.found === 0 || hasNamedThem) return undefined;
  return async () => {
    const rest = hashes.filter((hash) => !clues.get(hash)?.isSeen);
    if (rest.length > 0)
      await narrowDown(inquiry, clues, field, rest, counts !== undefined && rest.length === hashes.length);
  };
}

/** A failure becomes the fault of the hashes that it leaves in doubt. */
export async function findSightings(inquiry: Inquiry, hashes: string[]): Promise<Clues> {
  const clues: Clues = new Map(hashes.map((hash) => [hash, {}]));
  const failed = (error: unknown): undefined => void doubt(clues, hashes, error);
  try {
    await asProcesses(inquiry, clues);
  } catch (error) {
    // The other searches would fail alike.
    failed(error);
    return clues;
  }
  const rest = unseenIn(clues);
  if (rest.length === 0) return clues;
  await inAlerts(inquiry, clues).catch(failed);
  const works = await Promise.all(
    OTHER_ROLES.map((role) => inRole(inquiry, clues, role, rest).catch(failed)),
  );
  for (const work of works) await work?.();
  return clues;
}
