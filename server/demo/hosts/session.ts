/** One simulated live session. It lives in memory, so a restart ends it, as a real one's timeout would. */
import { randomUUID } from 'node:crypto';
import {
  COMMAND_PERMISSIONS,
  type CommandBody,
  type WireCommand,
  type WireSession,
} from '../../../shared/api/live-response';
import { isoTime, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { causeOf } from '../../errors';
import { carryOutCommand, type Outcome, type Transfers } from './commands';
import { SensorFault } from './faults';
import { startFolderOf } from './files';
import type { Host } from './host';
import { loadHosts, saveHost } from './load';

const TIMEOUT_SECONDS = 900;
const CHECK_IN_DELAY = SECOND;
const PICK_UP_DELAY = 50;
const MAX_FILES_HELD = 8;
const MAX_COMMANDS_HELD = 200;

interface Job {
  answer: WireCommand;
  ended: Promise<void>;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds).unref());
}

export class DemoSession implements Transfers {
  readonly id: string;
  readonly supported: string[];
  readonly jobs = new Map<number, Job>();
  readonly files = new Map<string, { name: string; content: Buffer }>();
  usedAt = Date.now();
  private readonly created = Date.now();
  private readonly place: Pick<WireSession, 'device_id' | 'drives' | 'current_working_directory'>;
  private sent = 0;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly core: Core,
    private readonly org: string,
    orgId: number,
    host: Host,
  ) {
    this.id = `${orgId}:${host.facts.id}`;
    this.supported = Object.keys(COMMAND_PERMISSIONS).filter(
      (name) => host.isWindows || !name.startsWith('reg '),
    );
    const drives = host.all('files').flatMap(({ path }) => (/^(\w:\\|\/)$/.test(path) ? path : []));
    this.place = { device_id: host.facts.id, drives, current_working_directory: startFolderOf(host) };
  }

  get deviceId(): number {
    return this.place.device_id;
  }

  get hasExpired(): boolean {
    return this.usedAt < Date.now() - TIMEOUT_SECONDS * SECOND;
  }

  describe(isOnline: boolean): WireSession {
    const isActive = isOnline && Date.now() >= this.created + CHECK_IN_DELAY;
    return {
      id: this.id,
      device_id: this.deviceId,
      status: isActive ? 'ACTIVE' : 'PENDING',
      session_timeout: TIMEOUT_SECONDS,
      current_command_index: this.sent,
      create_time: isoTime(this.created),
      ...(isActive && { ...this.place, supported_commands: this.supported }),
    };
  }

  put(name: string, content: Buffer): string {
    const id = randomUUID();
    this.files.set(id, { name, content });
    for (const old of [...this.files.keys()].slice(0, -MAX_FILES_HELD)) this.files.delete(old);
    return id;
  }

  take(id: string): Buffer | undefined {
    return this.files.get(id)?.content;
  }

  /** The sensor takes one command at a time, so one that runs long keeps the rest pending. */
  send(body: CommandBody): WireCommand {
    const answer: WireCommand = { id: this.sent++, name: body.name, status: 'PENDING' };
    this.queue = this.queue
      .then(() => this.run(body, answer))
      .catch((error: unknown) => {
        this.core.log(`A demo sensor failed: ${causeOf(error)}`);
        Object.assign(answer, {
          status: 'ERROR',
          result_desc: 'The simulator failed. The log has the cause.',
        });
      });
    this.jobs.set(answer.id, { answer, ended: this.queue });
    this.jobs.delete(answer.id - MAX_COMMANDS_HELD);
    return { ...answer };
  }

  private async run(body: CommandBody, answer: WireCommand): Promise<void> {
    await pause(PICK_UP_DELAY);
    if (answer.status !== 'PENDING') return;
    const { seconds = 0, ...result } = await this.core.database.write(
      async (transaction): Promise<Outcome> => {
        const [host] = await loadHosts(transaction, this.org, [this.deviceId]);
        if (!host) throw new Error('Its device is gone.');
        // It may have been cancelled while the device was read.
        if (answer.status !== 'PENDING') return { status: answer.status };
        try {
          const outcome = carryOutCommand(host, body, this) ?? {};
          answer.status = outcome.seconds ? 'RUNNING' : 'IN_PROGRESS';
          await saveHost(transaction, this.org, host);
          return outcome;
        } catch (error) {
          if (error instanceof SensorFault) return error.resultOn(host);
          throw error;
        }
      },
    );
    if (seconds) await pause(seconds * SECOND);
    Object.assign(answer, { status: 'COMPLETE', ...result });
  }
}
