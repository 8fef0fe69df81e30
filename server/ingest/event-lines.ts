/**
 * Writes a batch of events as lines for the database to load. A process repeats its description in each of its
 * events, and a file in each of its processes, so each description is written once and referred to by number.
 */
import type { EventRow, Subject } from '../store/telemetry/event-row';
import { lineWriter, STAGED_MEMBERS, type StagedPart } from '../store/telemetry/staged';

type Described = Exclude<StagedPart, 'events'>;

const WRITERS = {
  events: lineWriter('events'),
  subjects: lineWriter('subjects'),
  files: lineWriter('files'),
  devices: lineWriter('devices'),
};

function cellsOf(row: object, part: StagedPart): unknown[] {
  return STAGED_MEMBERS[part].map((name) => (row as Record<string, unknown>)[name]);
}

/** Numbers descriptions. Only the last one under each key is remembered, which finds nearly every repeat. */
class Numbering {
  private readonly last = new Map<unknown, unknown[]>();

  /** `write` adds the number as the last cell. */
  constructor(private readonly write: (cells: unknown[]) => void) {}

  refOf(key: unknown, cells: unknown[]): unknown {
    const known = this.last.get(key);
    if (known && cells.every((cell, index) => cell === known[index])) return known.at(-1);
    this.write(cells);
    this.last.set(key, cells);
    return cells.at(-1);
  }
}

type Role = Record<'subjects' | 'files', Numbering>;

function refIn({ subjects, files }: Role, subject: Subject | undefined): unknown {
  if (!subject) return undefined;
  const cells = cellsOf(subject, 'subjects');
  cells.push(files.refOf(subject.name, cellsOf(subject, 'files')));
  return subjects.refOf(subject.guid ?? subject.name, cells);
}

export class EventLines {
  /** What has not been taken yet. */
  private text: Record<StagedPart, string> = { events: '', subjects: '', files: '', devices: '' };
  private takenCharacters = 0;
  private refs = 0;
  private readonly guids = new Set<string>();
  private readonly devices = this.numbering('devices');
  // A process is described differently in each role.
  private readonly processes = this.role();
  private readonly parents = this.role();
  private readonly targets = this.role();

  get size(): number {
    return this.guids.size;
  }

  get waitingCharacters(): number {
    return Object.values(this.text).reduce((sum, { length }) => sum + length, 0);
  }

  get characters(): number {
    return this.takenCharacters + this.waitingCharacters;
  }

  /** A repeat within the batch is dropped. */
  add(event: EventRow): void {
    if (this.guids.has(event.event_guid)) return;
    this.guids.add(event.event_guid);
    const cells = cellsOf(event, 'events');
    cells.push(
      this.devices.refOf(event.device_id, cellsOf(event.device, 'devices')),
      refIn(this.processes, event.process),
      refIn(this.parents, event.parent),
      refIn(this.targets, event.target),
    );
    this.text.events += WRITERS.events(cells);
  }

  take(): Record<StagedPart, string> {
    const { text } = this;
    this.takenCharacters = this.characters;
    this.text = { events: '', subjects: '', files: '', devices: '' };
    return text;
  }

  private role(): Role {
    return { subjects: this.numbering('subjects'), files: this.numbering('files') };
  }

  private numbering(part: Described): Numbering {
    return new Numbering((cells) => {
      cells.push(++this.refs);
      this.text[part] += WRITERS[part](cells);
    });
  }
}
