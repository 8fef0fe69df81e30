/**
 * Who is in each live session. Everyone shares a linked tenant's key, and the vendor gives a device one session, so two
 * people may hold the same id. Each has a seat in it, and sees only the commands sent from that seat.
 */
import { listSessionSeats } from '../../shared/api/live-response';
import { isoTime, MINUTE } from '../../shared/time/relative';
import { jobOwnerOf } from '../gateway/callers';
import { answer, type Handler } from '../gateway/exchange';
import type { Records } from '../store/records';

/** As long as the vendor keeps a session that nobody uses. */
const SEAT_LIFETIME = 15 * MINUTE;
const MAX_COMMANDS_KEPT = 500;
const MAX_REQUESTS_KEPT = 2000;

export interface Seat {
  org: string;
  sessionId: string;
  owner: string;
  holder: string;
  deviceId: number;
  deviceName: string;
  since: number;
  usedAt: number;
  commands: number[];
}

type Place = Pick<Seat, 'org' | 'sessionId' | 'owner'>;

function keyOf({ org, sessionId, owner }: Place): string {
  return JSON.stringify([org, sessionId, owner]);
}

function isHeld({ usedAt }: Seat): boolean {
  return usedAt > Date.now() - SEAT_LIFETIME;
}

export class LiveSeats {
  /** Oldest first. */
  private readonly requests = new Map<string, Promise<unknown>>();

  constructor(private readonly records: Records<Seat>) {}

  get(place: Place): Seat | undefined {
    const seat = this.records.get(keyOf(place));
    return seat && isHeld(seat) ? seat : undefined;
  }

  in(org: string): Seat[] {
    return this.records.all().filter((seat) => seat.org === org && isHeld(seat));
  }

  othersBeside({ org, sessionId, owner }: Place): Seat[] {
    return this.in(org).filter((seat) => seat.sessionId === sessionId && seat.owner !== owner);
  }

  async take(seat: Omit<Seat, 'since' | 'usedAt' | 'commands'>): Promise<void> {
    await this.records.removeWhere((other) => !isHeld(other));
    const { since = Date.now(), commands = [] } = this.get(seat) ?? {};
    await this.records.put(keyOf(seat), { ...seat, since, commands, usedAt: Date.now() });
  }

  /** Polls come by the hundred, so a use is stored at most once a minute. */
  async use(place: Place): Promise<void> {
    const seat = this.get(place);
    if (seat && seat.usedAt < Date.now() - MINUTE)
      await this.records.put(keyOf(seat), { ...seat, usedAt: Date.now() });
  }

  /** A new session with the same id counts its commands from 0 again, so an id is taken from whoever had it before. */
  async addCommand(place: Place, id: number): Promise<void> {
    const earlier = this.othersBeside(place).filter(({ commands }) => commands.includes(id));
    const changed = earlier.map((seat) => ({ ...seat, commands: seat.commands.filter((old) => old < id) }));
    const own = this.get(place);
    if (own) changed.push({ ...own, commands: [...own.commands, id].slice(-MAX_COMMANDS_KEPT) });
    await Promise.all(changed.map((seat) => this.records.put(keyOf(seat), seat)));
  }

  /** A browser repeats a request by itself when a kept connection breaks, and a command must not then run twice. */
  once(place: Place, requestId: string | undefined, send: () => Promise<unknown>): Promise<unknown> {
    if (requestId === undefined) return send();
    const key = keyOf(place) + requestId;
    const outcome = this.requests.get(key) ?? send();
    this.requests.set(key, outcome);
    const [oldest = ''] = this.requests.keys();
    if (this.requests.size > MAX_REQUESTS_KEPT) this.requests.delete(oldest);
    return outcome;
  }

  leave(place: Place): Promise<void> {
    return this.records.remove(keyOf(place));
  }
}

export const liveSeatHandlers: Handler[] = [
  answer(listSessionSeats, ({ core, tenant, caller }) => ({
    results: core.liveSeats.in(tenant.key).map(({ deviceId, deviceName, holder, since, owner }) => ({
      device_id: deviceId,
      device_name: deviceName,
      holder,
      since: isoTime(since),
      is_own: owner === jobOwnerOf(caller),
    })),
  })),
];
