/** The processes of one demo device. Alerts and events are both written from these, which is why they agree. */
import { DAY, MINUTE, SECOND } from '../../shared/time/relative';
import { Chance } from './chance';
import type { Customer } from './customers';
import type { DemoDevice } from './fleet';
import { isResident, usualParentOf } from './lineage';
import type { Program } from './programs';

export interface Running {
  program: Program;
  path: string;
  guid: string;
  pid: number;
  start: number;
  commandLine: string;
  username: string;
  parent: Running | undefined;
  /** The sensor stopped it from starting. */
  isBlocked?: boolean;
}

const FILETIME_OF_1970 = 116_444_736_000_000_000n;
const UPTIME = 31 * DAY;

function hex(number: number): string {
  return number.toString(16).padStart(8, '0');
}

export class Machine {
  /** Parents come before their children. */
  readonly started: Running[] = [];
  readonly chance: Chance;
  private readonly residents = new Map<string, Running>();

  constructor(
    readonly customer: Customer,
    readonly device: DemoDevice,
    private readonly now: number,
  ) {
    this.chance = Chance.quick(`machine ${device.id}`);
  }

  personal(text: string): string {
    return text.replaceAll('~', this.device.account);
  }

  launch(parent: Running | undefined, program: Program, start: number, commandLine?: string): Running {
    const { customer, device } = this;
    const path = this.personal(program.path);
    const pid = parent ? this.chance.between(200, 4000) * 4 : device.os === 'WINDOWS' ? 4 : 1;
    const ticks = BigInt(start) * 10_000n + FILETIME_OF_1970 + BigInt(this.started.length % 10_000);
    const running = {
      program,
      path,
      pid,
      start,
      parent,
      guid: `${customer.key}-${hex(device.id)}-${hex(pid)}-00000000-${ticks.toString(16)}`,
      commandLine: this.personal(commandLine ?? (path.includes(' ') ? `"${path}"` : path)),
      username: this.userOf(program, parent),
    };
    this.started.push(running);
    return running;
  }

  /** An instance of the program that is running at `time`: the one that always runs, or one started shortly before. */
  running(program: Program, time: number): Running {
    const held = this.residents.get(program.path);
    if (held) return held;
    const usual = usualParentOf(program, this.device.os);
    if (!isResident(program)) {
      const start = time - this.chance.between(MINUTE, 20 * MINUTE);
      return this.launch(usual && this.running(usual, start), program, start);
    }
    const parent = usual && this.running(usual, time);
    const start = (parent?.start ?? this.now - UPTIME) + this.chance.between(SECOND, 9 * SECOND);
    const resident = this.launch(parent, program, start);
    this.residents.set(program.path, resident);
    return resident;
  }

  private userOf(program: Program, parent: Running | undefined): string {
    const { customer, device } = this;
    const isWindows = device.os === 'WINDOWS';
    if (!/userinit\.exe$|Terminal$|\/(bash|zsh|java|node)$/.test(program.path)) {
      return parent?.username ?? (isWindows ? 'NT AUTHORITY\\SYSTEM' : 'root');
    }
    return isWindows ? `${customer.domain.toUpperCase()}\\${device.account}` : device.account;
  }
}
