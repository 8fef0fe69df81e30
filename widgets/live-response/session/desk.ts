/** One person's work on one device: what was asked, what came of it, and the current folder. */
import { atom } from 'nanostores';
import { uploadSessionFile, type CommandBody } from '../../../shared/api/live-response';
import { resolvePath, type Separator } from '../../../shared/live/paths';
import type { Connection, Hold, Patience, Sent } from './connection';
import { learn, type Knowledge } from './knowledge';
import { commandOf, type Order, type Verb } from './orders';
import { outputOf, succeeded, type Output } from './outputs';
import { Setback, troubleOf, type Trouble } from './setback';

/** It is running until it has an output or a trouble. */
export interface Entry {
  id: number;
  time: string;
  folder: string;
  line: string;
  /** It came from a browser or from completion, so the terminal shows its list in short. */
  isAside?: boolean;
  /** `clear` takes it off the screen, but not out of the transcript. */
  isCleared?: boolean;
  order?: Order;
  sent?: Sent;
  output?: Output;
  trouble?: Trouble;
}

export interface Kept {
  hold?: Hold;
  folder: string;
  entries: Entry[];
}

export interface Asked {
  line: string;
  isAside?: boolean;
  /** For `put`. */
  file?: File;
}

const PATIENCE: Partial<Record<Verb, Patience>> = { exec: 'start', execfg: 'held', memdump: 'held' };

export function isRunning({ output, trouble }: Entry): boolean {
  return !output && !trouble;
}

export class Desk {
  readonly $entries = atom<Entry[]>([]);
  readonly $folder = atom('');
  readonly $known = atom<Knowledge>({ folders: new Map() });
  private readonly running = new Map<number, AbortController>();
  private readonly withdrawals = new WeakMap<Sent, Promise<boolean>>();
  private hasLeft = false;
  private lastMove = 0;

  constructor(
    readonly connection: Connection,
    readonly separator: Separator,
    private readonly onDone: (order: Order) => void,
  ) {}

  get kept(): Kept {
    return { hold: this.connection.hold, folder: this.$folder.get(), entries: this.$entries.get() };
  }

  /** Takes up what an earlier page left, and gives the way to leave. A command is followed again, but never sent again. */
  enter({ hold, folder, entries }: Kept = { folder: '', entries: [] }): () => void {
    this.hasLeft = false;
    this.$folder.set(folder);
    this.$entries.set(entries);
    const unlisten = this.connection.$link.listen(({ status, session }) => {
      if (status !== 'ACTIVE' || this.$folder.get()) return;
      const start = session?.folder ?? session?.drives.at(-1) ?? '';
      this.$folder.set(resolvePath(this.separator === '/' ? '/' : 'C:\\', start, this.separator));
    });
    if (hold) this.connection.open(hold);
    for (const entry of entries.filter(isRunning)) {
      const { id, order, sent } = entry;
      if (order && sent && hold) void this.work(entry, order, () => Promise.resolve(sent));
      else this.amend(id, { trouble: { kind: sent ? 'lost' : 'unsent' } });
    }
    return () => {
      this.hasLeft = true;
      unlisten();
      this.connection.stop();
      this.running.forEach((controller) => controller.abort());
    };
  }

  /** Adds a line to the transcript. */
  note(entry: Omit<Entry, 'id' | 'time' | 'folder'>): Entry {
    const entries = this.$entries.get();
    const id = (entries.at(-1)?.id ?? 0) + 1;
    const whole = { ...entry, id, time: new Date().toISOString(), folder: this.$folder.get() };
    this.$entries.set([...entries, whole]);
    return whole;
  }

  clear(): void {
    this.$entries.set(
      this.$entries.get().map((entry) => (isRunning(entry) ? entry : { ...entry, isCleared: true })),
    );
  }

  /** Gives the entry as it ended. It never rejects. */
  run(order: Order, { line, isAside, file }: Asked): Promise<Entry> {
    const { connection, separator } = this;
    return this.work(this.note({ line, isAside, order }), order, (signal) =>
      connection.send(async (sessionId): Promise<CommandBody> => {
        const upload = file && { params: { sessionId }, body: { file } };
        const uploaded = upload && (await connection.client.call(uploadSessionFile, upload, signal));
        return commandOf(order, separator, uploaded?.id);
      }, signal),
    );
  }

  cancel(id: number): void {
    this.running.get(id)?.abort();
  }

  /** What the sensor has not taken is withdrawn first, so that nothing runs after the person has left. */
  async disconnect(): Promise<void> {
    const waiting = this.$entries.get().flatMap((entry) => (isRunning(entry) && entry.sent) || []);
    this.running.forEach((controller) => controller.abort());
    await Promise.all(waiting.map((sent) => this.withdraw(sent)));
    await this.connection.close();
  }

  private withdraw(sent: Sent): Promise<boolean> {
    const withdrawal = this.withdrawals.get(sent) ?? this.connection.withdraw(sent);
    this.withdrawals.set(sent, withdrawal);
    return withdrawal;
  }

  private async work(
    entry: Entry,
    order: Order,
    send: (signal: AbortSignal) => Promise<Sent>,
  ): Promise<Entry> {
    const { connection, separator } = this;
    const controller = new AbortController();
    const { signal } = controller;
    this.running.set(entry.id, controller);
    let sent: Sent | undefined;
    let outcome: Pick<Entry, 'output' | 'trouble'>;
    try {
      sent = await send(signal);
      this.amend(entry.id, { sent });
      const command = succeeded(await connection.follow(sent, PATIENCE[order.verb] ?? 'end', signal));
      const output = await outputOf(order, sent.sessionId, command, { connection, separator, signal });
      this.$known.set(learn(this.$known.get(), order, output, separator));
      if (order.verb === 'cd') this.move(order.path, entry.id);
      outcome = { output };
      this.onDone(order);
    } catch (error) {
      // Leaving the page cancels nothing on the device.
      if (this.hasLeft) return entry;
      const isCancelled = signal.aborted && !(error instanceof Setback);
      const isWithdrawn = isCancelled && (!sent || (await this.withdraw(sent)));
      outcome = {
        trouble: isCancelled ? { kind: isWithdrawn ? 'cancelled' : 'abandoned' } : troubleOf(error),
      };
    } finally {
      this.running.delete(entry.id);
    }
    this.amend(entry.id, outcome);
    return { ...entry, ...outcome };
  }

  /** Answers can come out of order, and the last move that was asked for stands. */
  private move(folder: string, entryId: number): void {
    if (entryId < this.lastMove) return;
    this.lastMove = entryId;
    this.$folder.set(folder);
  }

  private amend(id: number, members: Partial<Entry>): void {
    this.$entries.set(
      this.$entries.get().map((entry) => (entry.id === id ? { ...entry, ...members } : entry)),
    );
  }
}
