/**
 * Writes a batch of events as JSON Lines for the database to load. A process repeats its description in each of its
 * events, so each description is written once, and events refer to it by number.
 */
import type { EventRow, Subject } from '../store/telemetry/event-row';
import type { StagedPart } from '../store/telemetry/load';
import { wellFormed } from './json-records';

function lineOf(row: object): string {
  const json = JSON.stringify(row);
  // Half a surrogate pair, as an event log can hold, is written as an escape that the database refuses.
  return `${json.includes('\\ud') ? JSON.stringify(row, wellFormed) : json}\n`;
}

function isSame<T extends object>(one: T, other: T): boolean {
  for (const name in one) if (one[name] !== other[name]) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

/** Numbers descriptions. Only the last one under each key is remembered, which finds nearly every repeat. */
class Numbering<T extends object> {
  private readonly last = new Map<unknown, { value: T; ref: number }>();

  constructor(private readonly write: (value: T) => number) {}

  refOf(key: unknown, value: T): number {
    const known = this.last.get(key);
    if (known && isSame(known.value, value)) return known.ref;
    const ref = this.write(value);
    this.last.set(key, { value, ref });
    return ref;
  }
}

export class EventLines {
  /** What has not been taken yet. */
  private text: Record<StagedPart, string> = { events: '', subjects: '', devices: '' };
  private takenCharacters = 0;
  private refs = 0;
  private readonly guids = new Set<string>();
  private readonly devices = this.numbering<EventRow['device']>('devices');
  // A process is described differently in each role.
  private readonly processes = this.numbering<Subject>('subjects');
  private readonly parents = this.numbering<Subject>('subjects');
  private readonly targets = this.numbering<Subject>('subjects');

  get size(): number {
    return this.guids.size;
  }

  get waitingCharacters(): number {
    return this.text.events.length + this.text.subjects.length + this.text.devices.length;
  }

  get characters(): number {
    return this.takenCharacters + this.waitingCharacters;
  }

  /** It takes the row apart. A repeat within the batch is dropped. */
  add(event: EventRow): void {
    if (this.guids.has(event.event_guid)) return;
    this.guids.add(event.event_guid);
    const { device, process, parent, target } = event;
    const row: Partial<Record<keyof EventRow, unknown>> = event;
    row.device = this.devices.refOf(event.device_id, device);
    row.process = process && this.processes.refOf(process.guid ?? process.name, process);
    row.parent = parent && this.parents.refOf(parent.guid, parent);
    row.target = target && this.targets.refOf(target.guid ?? target.name, target);
    this.text.events += lineOf(row);
  }

  take(): Record<StagedPart, string> {
    const { text } = this;
    this.takenCharacters = this.characters;
    this.text = { events: '', subjects: '', devices: '' };
    return text;
  }

  private numbering<T extends object>(part: StagedPart): Numbering<T> {
    return new Numbering((value) => {
      this.text[part] += lineOf({ ref: ++this.refs, value });
      return this.refs;
    });
  }
}
