import pLimit, { type LimitFunction } from 'p-limit';
import { faultOf, type Fault } from '../../shared/client/errors';
import { isFault, reportOnFile, type FileReport } from '../../shared/hashes/report';
import { worstOf, type Verdict } from '../../shared/hashes/standing';
import { judgeHashes } from '../../shared/hashes/verdicts';
import { MINUTE } from '../../shared/time/relative';
import { cached, keeper, recall } from './cache';
import { accessAt, posts, type Post } from './posts';

export const TENANTS_AT_ONCE = 4;
const queues = new Map<string, LimitFunction>();

export function patience(): AbortSignal {
  return AbortSignal.timeout(3 * MINUTE);
}

function isLasting(fault: Fault | undefined): boolean {
  return !fault || fault.code === 'CAPPED' || fault.code === 'NO_SHA1';
}

function keyOf(post: Post, hash: string): string {
  return `answer ${post.key} verdict ${hash}`;
}

async function judgeAnew(post: Post, hashes: string[]): Promise<Verdict[]> {
  const [keep, signal] = [keeper(), patience()];
  try {
    const verdicts = await judgeHashes(await accessAt(post, signal), hashes, signal);
    await keep(
      verdicts.filter(({ fault }) => isLasting(fault)).map((verdict) => [keyOf(post, verdict.hash), verdict]),
    );
    return verdicts;
  } catch (error) {
    return hashes.map((hash) => ({ hash, standing: 'unchecked', fault: faultOf(error) }));
  }
}

/** Batches wait for one another, so that frames and tabs with the same hashes ask for them once. */
export function verdictsAt(post: Post, hashes: string[]): Promise<Verdict[]> {
  async function work(): Promise<Verdict[]> {
    const held = await recall<Verdict>(hashes.map((hash) => keyOf(post, hash)));
    const missing = hashes.filter((_, index) => !held[index]);
    const fresh = missing.length > 0 ? await judgeAnew(post, missing) : [];
    return held.flatMap((verdict) => verdict ?? fresh.shift() ?? []);
  }
  if (hashes.length === 1) return work();
  const queue = queues.get(post.key) ?? pLimit(1);
  queues.set(post.key, queue);
  return queue(work);
}

/** The worst of every tenant's. Without `mayAsk` nothing is sent, and a hash that some tenant has not answered is left out. */
export async function verdictsEverywhere(hashes: string[], mayAsk: boolean): Promise<Verdict[]> {
  const limit = pLimit(TENANTS_AT_ONCE);
  const ask = (post: Post): Promise<(Verdict | undefined)[]> =>
    mayAsk ? verdictsAt(post, hashes) : recall(hashes.map((hash) => keyOf(post, hash)));
  const byPost = await Promise.all((await posts()).map((post) => limit(ask, post)));
  return hashes.flatMap((_, index) => {
    const answers = byPost.flatMap((verdicts) => verdicts[index] ?? []);
    return (answers.length === byPost.length && worstOf(answers)) || [];
  });
}

export function reportAt(post: Post, hash: string): Promise<FileReport> {
  async function load(): Promise<FileReport> {
    const [keep, signal] = [keeper(), patience()];
    const report = await reportOnFile(await accessAt(post, signal), hash, signal);
    if (isLasting(report.verdict.fault)) await keep([[keyOf(post, hash), report.verdict]]);
    return report;
  }
  return cached(
    `answer ${post.key} report ${hash}`,
    load,
    ({ verdict, alerts, whereabouts }) => !verdict.fault && !isFault(alerts) && !isFault(whereabouts),
  );
}
