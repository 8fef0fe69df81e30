/** What managed detection keeps between requests. */
import type { QueueOutcome } from '../../../shared/api/mdr-queue';
import type { Core } from '../../core';
import { causeOf } from '../../errors';
import type { Database } from '../../store/database';
import { Records } from '../../store/records';
import type { StoredHunt } from './hunts/hunt';
import type { Sweep } from './hunts/sweep';
import type { ThreadLock } from './queue/thread-locks';
import type { Sender } from './suppressions/closures';
import type { StoredRule } from './suppressions/rule';
import type { Remembered } from './virustotal';

export interface StoredOutcome extends QueueOutcome {
  owner: string;
  time: number;
}

export class Mdr {
  /** Work that is under way, by the id of its request. */
  readonly changes = new Map<string, Promise<unknown>>();
  readonly previews = new Map<string, Sweep & { expiresAt: number }>();
  readonly sweeps = new Map<string, Sweep>();
  /** By tenant. */
  readonly senders = new Map<string, Sender>();
  readonly virusTotal = new Map<string, Remembered>();
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<unknown>>();
  private readonly turns = new Map<string, Promise<unknown>>();

  private constructor(
    readonly outcomes: Records<StoredOutcome>,
    readonly threadLocks: Records<ThreadLock>,
    readonly rules: Records<StoredRule>,
    readonly hunts: Records<StoredHunt>,
  ) {}

  static async open(database: Database): Promise<Mdr> {
    const load = <T>(name: string): Promise<Records<T>> => Records.load<T>(database, `mdr-${name}`);
    return new Mdr(
      await load('outcomes'),
      await load('thread-locks'),
      await load('rules'),
      await load('hunts'),
    );
  }

  /** Aborts when the server stops. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  /** Runs work that no request waits for. The server waits for it before it closes the store. */
  inBackground({ log }: Core, work: Promise<unknown>): Promise<unknown> {
    const done = work
      .catch((error: unknown) => this.signal.aborted || log(`Managed detection failed: ${causeOf(error)}`))
      .finally(() => this.running.delete(done));
    this.running.add(done);
    return done;
  }

  /** Work on one thing runs one piece at a time, so that a double click sends nothing to a tenant twice. */
  inTurn<T>(subject: string, work: () => Promise<T>): Promise<T> {
    const outcome = (this.turns.get(subject) ?? Promise.resolve()).then(work);
    const over = outcome
      .catch(() => undefined)
      .finally(() => this.turns.get(subject) === over && this.turns.delete(subject));
    this.turns.set(subject, over);
    return outcome;
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }
}
