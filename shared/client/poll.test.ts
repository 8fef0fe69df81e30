import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { followJob, WORKFLOW_PACE } from './jobs';
import { MerlonError } from './errors';
import { poll } from './poll';
import { createTokenSource } from './tokens';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

test('waits grow to their cap, and the tries run out', async () => {
  const times = [];
  const outcome = poll(
    async () => void times.push(Date.now()),
    { delay: 500, growth: 2, maxDelay: 1500, maxTries: 5 },
    new AbortController().signal,
  );
  await vi.runAllTimersAsync();
  expect(await outcome).toBeUndefined();
  expect(times).toEqual([0, 500, 1500, 3000, 4500]);
});

test('an abort ends the poll and leaves no timer', async () => {
  const controller = new AbortController();
  const outcome = poll(async () => undefined, { delay: 500 }, controller.signal);
  await vi.advanceTimersByTimeAsync(700);
  controller.abort();
  await expect(outcome).rejects.toThrow();
  expect(vi.getTimerCount()).toBe(0);
});

test('a job is followed through two failed answers, but not three', async () => {
  async function follow(failures) {
    let calls = 0;
    const call = async () =>
      calls++ < failures ? Promise.reject(new MerlonError('not-found', 'gone')) : { status: 'COMPLETED' };
    const outcome = followJob({ call }, '1', WORKFLOW_PACE, new AbortController().signal).catch(
      (error) => error.message,
    );
    await vi.runAllTimersAsync();
    return outcome;
  }
  expect(await follow(2)).toEqual({ status: 'COMPLETED' });
  expect(await follow(3)).toBe('gone');
});

test('a token is fetched once for many requests, and again just before it expires', async () => {
  let fetched = 0;
  const tokens = createTokenSource(() => ({
    token: `t${++fetched}`,
    expires_at: new Date(Date.now() + 600_000).toISOString(),
  }));
  expect(await Promise.all([tokens.current(), tokens.current()])).toEqual(['t1', 't1']);
  vi.setSystemTime(560_000);
  expect(await tokens.current()).toBe('t1');
  vi.setSystemTime(580_000);
  expect(await tokens.current()).toBe('t2');
});
