/** The lookup that the card, the extension and the palette share. */
import { getHashReputation, searchOverrides, type CloudRating, type Override } from '../api/reputation';
import { MAX_SEARCH_DEPTH } from '../api/search';
import { faultOf, type Fault } from '../client/errors';
import { capped, Inquiry, type Access } from './inquiry';
import { findSightings, type Clue, type Clues } from './sightings';
import { isBad, standingOf, type Verdict } from './standing';

const HASHES_PER_BATCH = 500;
/** It leaves two of 40 for learning what the caller may do in the tenant. */
const REQUESTS_PER_BATCH = 38;
const MAX_CLOUD_QUESTIONS = 10;

const NO_SHA1: Fault = {
  kind: 'unsupported',
  code: 'NO_SHA1',
  message: 'This tenant cannot look up a SHA-1: its sensors report SHA-256 and MD5. Ask for one of those.',
};

interface Listed {
  byHash: Map<string, Override>;
  /** Why a hash that is not here may still be listed. */
  fault?: Fault;
}

async function listedAmong(inquiry: Inquiry, sha256s: string[]): Promise<Listed> {
  const byHash = new Map<string, Override>();
  if (sha256s.length === 0) return { byHash };
  try {
    // The vendor documents no search for many values, so for more than one the whole list is read.
    const query = sha256s.length === 1 ? sha256s[0] : undefined;
    const body = { query, criteria: { override_type: 'SHA256' }, rows: MAX_SEARCH_DEPTH } as const;
    const { rows, total } = await inquiry.call(searchOverrides, { body });
    for (const row of rows) {
      const hash = row.sha256_hash?.toLowerCase() ?? '';
      if (byHash.get(hash)?.override_list !== 'BLACK_LIST') byHash.set(hash, row);
    }
    return { byHash, fault: total > rows.length ? faultOf(capped()) : undefined };
  } catch (error) {
    return { byHash, fault: faultOf(error) };
  }
}

/** It is one request for each hash, so it goes to those that were seen but not rated, or to all of a few. */
async function askCloud(inquiry: Inquiry, clues: Clues): Promise<Map<string, CloudRating>> {
  const ratings = new Map<string, CloudRating>();
  const wanted = [...clues].filter(
    ([, { isSeen, reputation }]) => clues.size <= MAX_CLOUD_QUESTIONS || (isSeen && !standingOf(reputation)),
  );
  for (const [hash, clue] of wanted.slice(0, Math.min(MAX_CLOUD_QUESTIONS, Math.max(inquiry.budget, 0)))) {
    const rating = await inquiry.perhaps(getHashReputation, { params: { hash } });
    if (rating) ratings.set(hash, rating);
    clue.sha256 ??= rating?.sha256;
  }
  return ratings;
}

function verdictOf(hash: string, clue: Clue, rating: CloudRating | undefined, listed: Listed): Verdict {
  const { sha256, path } = clue;
  const cloud = rating?.reputation;
  const override = listed.byHash.get(sha256 ?? '');
  const blindness = clue.fault ?? (hash.length === 40 && !clue.isSeen ? NO_SHA1 : undefined);
  const known = {
    hash,
    sha256,
    path,
    hasCloudFailed: rating && !cloud,
    isSeen: clue.isSeen ?? (blindness ? undefined : false),
  };
  if (override) {
    const isBanned = override.override_list === 'BLACK_LIST';
    const reputation = isBanned ? 'COMPANY_BLACK_LIST' : 'COMPANY_WHITE_LIST';
    return { ...known, override, reputation, source: 'override', standing: isBanned ? 'banned' : 'approved' };
  }
  const isFromCloud = Boolean(standingOf(cloud));
  const reputation = isFromCloud ? cloud : clue.reputation;
  const standing = standingOf(reputation);
  const rated =
    standing && ({ ...known, standing, reputation, source: isFromCloud ? 'cloud' : 'telemetry' } as const);
  const fault = blindness ?? (sha256 ? listed.fault : undefined);
  if (rated && isBad(rated.standing)) return { ...rated, fault };
  if (fault) return { ...known, standing: 'unchecked', fault };
  return rated ?? { ...known, standing: clue.isSeen ? 'unrated' : 'unseen' };
}

async function judgeBatch(access: Access, hashes: string[], signal: AbortSignal): Promise<Verdict[]> {
  // One request is kept back for the tenant's lists, which come last because they need each hash's SHA-256.
  const inquiry = new Inquiry(access, signal, REQUESTS_PER_BATCH - 1);
  const searched = hashes.filter((hash) => hash.length !== 40 || !access.isLinked);
  const clues: Clues = searched.length > 0 ? await findSightings(inquiry, searched) : new Map<string, Clue>();
  const cloud = await askCloud(inquiry, clues);
  for (const [hash, clue] of clues) clue.sha256 = hash.length === 64 ? hash : clue.sha256?.toLowerCase();
  const sha256s = [...clues.values()].flatMap(({ sha256 }) => sha256 ?? []);
  const listed = await listedAmong(new Inquiry(access, signal), sha256s);
  signal.throwIfAborted();
  return hashes.map((hash) => verdictOf(hash, clues.get(hash) ?? {}, cloud.get(hash), listed));
}

/** One verdict for each of the lower-case hashes, in order. A failure gives `unchecked` verdicts, not a rejection. */
export async function judgeHashes(access: Access, hashes: string[], signal: AbortSignal): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (let start = 0; start < hashes.length; start += HASHES_PER_BATCH) {
    verdicts.push(...(await judgeBatch(access, hashes.slice(start, start + HASHES_PER_BATCH), signal)));
  }
  return verdicts;
}

export async function judgeHash(access: Access, hash: string, signal: AbortSignal): Promise<Verdict> {
  const [verdict = { hash, standing: 'unchecked' }] = await judgeHashes(access, [hash], signal);
  return verdict;
}
