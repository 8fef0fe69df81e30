import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as api from '../../../shared/api/live-response';
import { MerlonError } from '../../../shared/client/errors';
import { MINUTE, SECOND } from '../../../shared/time/relative';
import { Connection } from './connection';
import { Desk } from './desk';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const BROKEN = new MerlonError('upstream', 'Out of order.', { code: 'UPSTREAM_ERROR' });
const GONE = new MerlonError('not-found', 'No session.');
const KILL = { verb: 'kill', pid: 7 };
const PS = { verb: 'ps' };

/** A sensor that joins after 45 seconds and takes five over each command. `faults` are thrown in turn, by call. */
function start({ isLinked = true, kept } = {}) {
  const vendor = {
    calls: [],
    faults: new Map(),
    count: (call) => vendor.calls.filter((made) => made === call).length,
  };
  const sentAt = [];
  let startedAt = 0;
  function answer(call, { params }) {
    if (call === api.startSession) startedAt = Date.now();
    if (call === api.sendCommand) return { id: sentAt.push(Date.now()) - 1, status: 'pending' };
    if (call === api.getCommand) {
      const status = Date.now() - (sentAt[params.commandId] ?? 0) >= 5 * SECOND ? 'complete' : 'pending';
      return { id: params.commandId, status, file_details: { file_id: 'f' } };
    }
    if (call === api.downloadSessionFile)
      return { slice: () => ({ arrayBuffer: async () => new ArrayBuffer(0) }) };
    return { id: '1:1', status: Date.now() - startedAt >= 45 * SECOND ? 'active' : 'pending' };
  }
  const client = {
    async call(call, input) {
      vendor.calls.push(call);
      const fault = vendor.faults.get(call)?.shift();
      if (fault) throw fault;
      return (call.read ?? ((wire) => wire))(answer(call, input));
    },
  };
  const desk = new Desk(new Connection(client, 1, isLinked), '/', () => undefined);
  const leave = desk.enter(kept);
  if (!kept) desk.connection.open();
  async function run(order, time = MINUTE) {
    const running = desk.run(order, { line: order.verb });
    await vi.advanceTimersByTimeAsync(time);
    return running;
  }
  return { vendor, desk, run, leave };
}

test('ten minutes with twenty slow commands, half of them fetching a file, cost under 200 requests', async () => {
  const { vendor, run } = start();
  await vi.advanceTimersByTimeAsync(MINUTE);
  for (let count = 0; count < 20; count++) {
    const { output } = await run(count % 2 ? PS : { verb: 'cat', path: '/a' }, 27 * SECOND);
    expect(output.kind).toBe(count % 2 ? 'processes' : 'text');
  }
  expect(vendor.count(api.keepSessionAlive)).toBe(1);
  expect(vendor.calls.length).toBeLessThan(200);
});

test('a failed read is sent up to five more times, and a change never again', async () => {
  const { vendor, run } = start();
  vendor.faults.set(api.sendCommand, Array(5).fill(BROKEN));
  expect((await run(PS, 2 * MINUTE)).output).toBeDefined();
  vendor.faults.set(api.sendCommand, Array(9).fill(BROKEN));
  expect((await run(PS)).trouble).toEqual({ kind: 'request', message: 'Out of order.' });
  expect(vendor.count(api.sendCommand)).toBe(12);
  for (const fault of [BROKEN, new MerlonError('network', 'No answer.')]) {
    vendor.faults.set(api.sendCommand, [fault]);
    expect((await run(KILL)).trouble.kind).toBe('in-doubt');
  }
  expect(vendor.count(api.sendCommand)).toBe(14);
});

test('an expired session is replaced for a command that it never took, but not for one that it had', async () => {
  const { vendor, run } = start();
  vendor.faults.set(api.sendCommand, [GONE]);
  expect((await run(KILL, 3 * MINUTE)).output).toEqual({ kind: 'done' });
  expect([vendor.count(api.startSession), vendor.count(api.sendCommand)]).toEqual([2, 2]);
  vendor.faults.set(api.getCommand, [BROKEN, GONE]);
  expect((await run(KILL)).trouble).toEqual({ kind: 'lost' });
  expect(vendor.count(api.sendCommand)).toBe(3);
});

test('a check that fails keeps the session, one that finds it gone starts another, and idleness ends it', async () => {
  const { vendor, desk } = start({ isLinked: false });
  const { $link } = desk.connection;
  await vi.advanceTimersByTimeAsync(MINUTE);
  vendor.faults.set(api.getSession, [BROKEN, GONE]);
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect($link.get()).toMatchObject({ status: 'ACTIVE', error: BROKEN });
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect([$link.get().session, vendor.count(api.startSession)]).toMatchObject([
    { status: 'PENDING', supported: [] },
    2,
  ]);
  await vi.advanceTimersByTimeAsync(30 * MINUTE);
  expect([$link.get(), vendor.calls.at(-1)]).toEqual([
    { status: 'DISCONNECTED', cause: 'idle' },
    api.endSession,
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('leaving stops every poll, and the next page follows the command without sending it again', async () => {
  const first = start();
  await vi.advanceTimersByTimeAsync(MINUTE);
  void first.desk.run(KILL, { line: 'kill 7' });
  await vi.advanceTimersByTimeAsync(SECOND);
  first.leave();
  await vi.advanceTimersByTimeAsync(0);
  expect([vi.getTimerCount(), first.vendor.count(api.cancelCommand)]).toEqual([0, 0]);

  const { vendor, desk } = start({ kept: JSON.parse(JSON.stringify(first.desk.kept)) });
  await vi.advanceTimersByTimeAsync(SECOND);
  expect(desk.$entries.get()).toMatchObject([{ line: 'kill 7', output: { kind: 'done' } }]);
  expect(vendor.calls).toEqual([api.getSession, api.getCommand]);
});

test('of two moves whose answers cross, the later one stands', async () => {
  const { vendor, desk, run } = start();
  await vi.advanceTimersByTimeAsync(MINUTE);
  vendor.faults.set(api.getCommand, [
    new MerlonError('rate-limit', 'Wait.', { retryAt: Date.now() + 30 * SECOND }),
  ]);
  const first = desk.run({ verb: 'cd', path: '/first' }, { line: 'cd /first' });
  await run({ verb: 'cd', path: '/second' });
  expect([(await first).output.kind, desk.$folder.get()]).toEqual(['files', '/second']);
});
