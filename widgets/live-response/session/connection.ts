/** Keeps one session with a device open, and carries commands through it. */
import { atom } from 'nanostores';
import * as api from '../../../shared/api/live-response';
import type { Client } from '../../../shared/client/client';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { poll, sleep, sleepUntil, type Pace } from '../../../shared/client/poll';
import { MINUTE, SECOND } from '../../../shared/time/relative';
import { Setback } from './setback';

const ACTIVE_INTERVAL = MINUTE;
/** A third of the time for which the vendor keeps a silent session. */
const KEEP_ALIVE_INTERVAL = 5 * MINUTE;
/** A forgotten tab must not hold a way into a device. */
export const IDLE_LIMIT = 30 * MINUTE;
const MAX_RETRIES = 5;
const RETRY_DELAY = SECOND / 2;

/** The vendor counts requests, so on a linked tenant the polls start slower and back off. */
const PACES: Record<'own' | 'linked', Record<'pending' | 'command', Required<Omit<Pace, 'maxTries'>>>> = {
  own: {
    pending: { delay: 2 * SECOND, growth: 1, maxDelay: 2 * SECOND },
    command: { delay: 100, growth: 1.2, maxDelay: 2 * SECOND },
  },
  linked: {
    pending: { delay: 2 * SECOND, growth: 1.25, maxDelay: 10 * SECOND },
    command: { delay: 700, growth: 1.7, maxDelay: 10 * SECOND },
  },
};

const ENDED = ['COMPLETE', 'ERROR', 'CANCELLED'];

/** Until it runs, or until it ends. `held` is for one that takes long: the vendor is asked to keep each poll waiting. */
export type Patience = 'start' | 'end' | 'held';

export interface Link {
  status: 'DISCONNECTED' | 'PENDING' | 'ACTIVE';
  session?: api.Session;
  /** Why it is disconnected, other than by choice. */
  cause?: 'idle' | 'refused';
  /** What ended it or, while it holds, what failed at the last check. */
  error?: MerlonError;
}

/** The id of a fetched file may come only with the command's first answer. */
export type Sent = api.AboutCommand & { fileId?: string };

/** Enough to take a session up again after a reload. */
export interface Hold {
  sessionId: string;
  usedAt: number;
}

function isGone(error: unknown): boolean {
  return asMerlonError(error).kind === 'not-found';
}

/** The request may or may not have arrived. A refused key, though also a 502, certainly did nothing. */
function isInDoubt(error: unknown): boolean {
  const { kind, code = '' } = asMerlonError(error);
  return (kind === 'upstream' || kind === 'network') && !/_(FORBIDDEN|UNAUTHORIZED)$/.test(code);
}

function passes(error: unknown): boolean {
  return isInDoubt(error) || asMerlonError(error).kind === 'rate-limit';
}

export function uniqueName(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((name, part) => name + part.toString(36), '');
}

export class Connection {
  readonly $link = atom<Link>({ status: 'DISCONNECTED' });
  private readonly paces;
  private usedAt = 0;
  private watching = new AbortController();

  constructor(
    readonly client: Client,
    private readonly deviceId: number,
    isLinked: boolean,
  ) {
    this.paces = PACES[isLinked ? 'linked' : 'own'];
  }

  get hold(): Hold | undefined {
    const sessionId = this.$link.get().session?.id;
    return sessionId === undefined ? undefined : { sessionId, usedAt: this.usedAt };
  }

  open(hold?: Hold): void {
    this.stop();
    const { signal } = (this.watching = new AbortController());
    this.usedAt = hold?.usedAt ?? Date.now();
    const session = hold && {
      id: hold.sessionId,
      status: 'PENDING',
      supported: [],
      drives: [],
      folder: undefined,
    };
    this.$link.set({ status: 'PENDING', session });
    this.watch(signal).catch((error: unknown) => {
      if (!signal.aborted) this.$link.set({ status: 'DISCONNECTED', error: asMerlonError(error) });
    });
  }

  /** Stops watching. The session stays open until it times out, so that it can be taken up again. */
  stop(): void {
    this.watching.abort();
  }

  async close(cause?: Link['cause']): Promise<void> {
    const { hold } = this;
    this.stop();
    this.$link.set({ status: 'DISCONNECTED', cause });
    if (!hold) return;
    await this.client
      .call(api.endSession, { params: { sessionId: hold.sessionId } })
      .catch((error: unknown) => {
        const isStillClosed = this.$link.get().status === 'DISCONNECTED';
        if (!isGone(error) && isStillClosed)
          this.$link.set({ status: 'DISCONNECTED', cause, error: asMerlonError(error) });
      });
  }

  private async watch(signal: AbortSignal): Promise<void> {
    let [keptAt, starts, waits] = [Date.now(), 0, 0];
    while (Date.now() - this.usedAt < IDLE_LIMIT) {
      const isDue = Date.now() - keptAt >= KEEP_ALIVE_INTERVAL;
      const link = await this.check(isDue, signal);
      if (isDue && !link?.error) keptAt = Date.now();
      if (!link && starts++ > MAX_RETRIES) return this.close('refused');
      const { session, error } = link ?? {
        session: await this.client.call(api.startSession, { body: { device_id: this.deviceId } }, signal),
      };
      const status = session?.status;
      signal.throwIfAborted();
      this.$link.set({ status: status === 'ACTIVE' ? status : 'PENDING', session, error });
      if (status !== 'ACTIVE' && status !== 'PENDING') return this.close('refused');
      if (status === 'ACTIVE') [starts, waits] = [0, 0];
      const { delay, growth, maxDelay } = this.paces.pending;
      await sleep(
        status === 'ACTIVE' ? ACTIVE_INTERVAL : Math.min(delay * growth ** waits++, maxDelay),
        signal,
      );
    }
    return this.close('idle');
  }

  /** Gives nothing when there is no session, or no longer one. */
  private async check(keepsAlive: boolean, signal: AbortSignal): Promise<Omit<Link, 'status'> | undefined> {
    const known = this.$link.get().session;
    if (!known) return undefined;
    const params = { sessionId: known.id };
    try {
      if (keepsAlive) await this.client.call(api.keepSessionAlive, { params }, signal);
      const session = await this.client.call(api.getSession, { params }, signal);
      return session.status === 'NOT_FOUND' ? undefined : { session };
    } catch (error) {
      if (isGone(error)) return undefined;
      if (!passes(error)) throw error;
      return { session: known, error: asMerlonError(error) };
    }
  }

  /** Waits for the sensor, and gives the session's id. */
  async ready(signal: AbortSignal): Promise<string> {
    this.usedAt = Date.now();
    for (; ; await sleep(100, signal)) {
      const { status, session } = this.$link.get();
      if (status === 'DISCONNECTED') throw new Setback({ kind: 'disconnected' });
      if (status === 'ACTIVE' && session) return session.id;
    }
  }

  /**
   * A session that has expired took nothing, so any command is sent again in a new one. After a failure, only a command
   * that changes nothing is. `prepare` runs for each session that is tried.
   */
  async send(prepare: (sessionId: string) => Promise<api.CommandBody>, signal: AbortSignal): Promise<Sent> {
    for (let tries = 0; ; tries++) {
      const sessionId = await this.ready(signal);
      let isRisky = false;
      try {
        const body = { ...(await prepare(sessionId)), request_id: uniqueName() };
        signal.throwIfAborted();
        isRisky = api.changesDevice(body);
        // It is not aborted, or nobody would know whether it had been taken.
        const { id, fileId } = await this.client.call(api.sendCommand, { params: { sessionId }, body });
        return { sessionId, commandId: id, fileId };
      } catch (error) {
        if (isRisky && isInDoubt(error))
          throw new Setback({ kind: 'in-doubt', message: asMerlonError(error).message });
        signal.throwIfAborted();
        if (tries >= MAX_RETRIES || !(isGone(error) || isInDoubt(error))) throw error;
        if (isGone(error)) this.renew(sessionId);
        else await sleep(RETRY_DELAY * (tries + 1), signal);
      }
    }
  }

  /** Commands that meet the same expiry together start one session between them. */
  private renew(expiredId: string): void {
    const { status, session } = this.$link.get();
    if (status === 'ACTIVE' && session?.id === expiredId) this.open();
  }

  async follow({ fileId, ...params }: Sent, patience: Patience, signal: AbortSignal): Promise<api.Command> {
    let failures = 0;
    const attempt = async (): Promise<api.Command | undefined> => {
      this.usedAt = Date.now();
      try {
        const query = { wait: patience === 'held' ? 'true' : undefined };
        const command = await this.client.call(api.getCommand, { params, query }, signal);
        if (command.status === 'NOT_FOUND') throw new MerlonError('not-found', '');
        failures = 0;
        return ENDED.includes(command.status) || (command.status === 'RUNNING' && patience === 'start')
          ? command
          : undefined;
      } catch (error) {
        signal.throwIfAborted();
        const { code, retryAt = 0, message } = asMerlonError(error);
        if (isGone(error)) throw new Setback({ kind: 'lost' });
        // The vendor may hold a waiting request for longer than the gateway does.
        const isStillWaiting = patience === 'held' && code === 'UPSTREAM_TIMEOUT';
        if (!passes(error) || (!isStillWaiting && failures++ >= MAX_RETRIES))
          throw new Setback({ kind: 'in-doubt', message });
        await sleepUntil(retryAt, signal);
        return undefined;
      }
    };
    const pace = this.paces.command;
    await sleep(pace.delay, signal);
    const command = await poll(attempt, { ...pace, delay: pace.delay * pace.growth }, signal);
    if (!command) throw new Setback({ kind: 'lost' });
    return { ...command, fileId: command.fileId ?? fileId };
  }

  /** Gives whether the command was withdrawn before the sensor took it. */
  async withdraw(params: api.AboutCommand): Promise<boolean> {
    try {
      await this.client.call(api.cancelCommand, { params });
      return (await this.client.call(api.getCommand, { params, query: {} })).status === 'CANCELLED';
    } catch {
      return false;
    }
  }
}
