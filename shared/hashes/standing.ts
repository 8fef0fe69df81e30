/** The one answer to "is it bad?". */
import type { Override } from '../api/reputation';
import type { Fault } from '../client/errors';

/** Worst first. `unrated` was seen here but has no reputation, and `unseen` was searched for and not found. */
const STANDINGS = [
  'banned',
  'malicious',
  'suspicious',
  'unchecked',
  'unrated',
  'unseen',
  'approved',
  'clean',
] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Verdict {
  hash: string;
  standing: Standing;
  reputation?: string;
  /** Whose word the reputation is: the tenant's lists, the cloud's, or a sensor's when it last saw the file. */
  source?: 'override' | 'cloud' | 'telemetry';
  /** The cloud was asked, and said that its own lookup failed. */
  hasCloudFailed?: boolean;
  override?: Override;
  sha256?: string;
  path?: string;
  /** Absent where the search was not finished. */
  isSeen?: boolean;
  /** What could not be checked. It can stand beside a bad verdict, but never beside a good one. */
  fault?: Fault;
}

export function isBad(standing: Standing): boolean {
  return standing === 'banned' || standing === 'malicious' || standing === 'suspicious';
}

export function byStanding(one: Pick<Verdict, 'standing'>, other: Pick<Verdict, 'standing'>): number {
  return STANDINGS.indexOf(one.standing) - STANDINGS.indexOf(other.standing);
}

/** Over several tenants. One that has never seen a file says nothing against another that trusts it. */
export function worstOf<T extends Pick<Verdict, 'standing'>>(verdicts: T[]): T | undefined {
  const [worst] = verdicts.filter(({ standing }) => standing !== 'unseen').sort(byStanding);
  return worst ?? verdicts[0];
}

/** Gives nothing for a reputation that says nothing, such as `NOT_LISTED`. */
export function standingOf(reputation: string | undefined): Standing | undefined {
  if (reputation === 'COMPANY_BLACK_LIST') return 'banned';
  if (reputation === 'COMPANY_WHITE_LIST') return 'approved';
  if (reputation === 'KNOWN_MALWARE') return 'malicious';
  if (/^(SUSPECT_MALWARE|PUP|ADWARE|HEURISTIC)$/.test(reputation ?? '')) return 'suspicious';
  return /^(\w+_WHITE_LIST|LOCAL_WHITE)$/.test(reputation ?? '') ? 'clean' : undefined;
}
