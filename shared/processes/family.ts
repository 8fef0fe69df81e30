/** A process tree as far as it has been loaded. It grows by one tree job at a time. */
import { atom } from 'nanostores';
import { readActivity, type Activity } from '../api/activity';
import type { Alert } from '../api/alert';
import type { TreePart, TreeProcess } from '../api/process-analysis';
import { asMerlonError, type MerlonError } from '../client/errors';

export type LoadPart = (guid: string, parentGuid: string | undefined) => Promise<TreePart>;

export interface Relative extends TreeProcess {
  /** Known only from what another record says of it. */
  isHearsay?: boolean;
}

/** What became of asking for a process's surroundings. */
export type Outcome = 'loading' | 'loaded' | 'missing' | 'timed-out' | MerlonError;

export class Family {
  /** Rises with every change. */
  readonly $version = atom(0);
  readonly members = new Map<string, Relative>();
  readonly outcomes = new Map<string, Outcome>();
  /** What the source said was wrong with answers that it still gave, each once. */
  readonly exceptions = new Set<string>();
  private readonly children = new Map<string, Set<string>>();

  constructor(private readonly loadPart: LoadPart) {}

  childrenOf(guid: string): Relative[] {
    return [...(this.children.get(guid) ?? [])].flatMap((child) => this.members.get(child) ?? []);
  }

  /** From the process itself upwards. Records can claim that a process is its own ancestor, so none comes twice. */
  lineOf(guid: string): Relative[] {
    const line = new Set<Relative>();
    for (let at = this.members.get(guid); at && !line.has(at); at = this.members.get(at.parentGuid ?? ''))
      line.add(at);
    return [...line];
  }

  /** How many children the source counts but has not given. It is `NaN` where there are some, but no count. */
  unloadedChildrenOf({ guid, process }: Relative): number {
    const loaded = this.children.get(guid)?.size ?? 0;
    const counted = Number(process.child_count ?? process.childproc_count ?? 0) - loaded;
    if (counted > 0) return counted;
    return process.has_children === 'true' && loaded === 0 ? NaN : 0;
  }

  /** Whether asking for this process may bring something new. */
  isOpenEnded(relative: Relative): boolean {
    const outcome = this.outcomes.get(relative.guid);
    if (outcome === 'loaded' || outcome === 'missing') return false;
    return Boolean(relative.isHearsay) || this.unloadedChildrenOf(relative) !== 0;
  }

  async ask(guid: string): Promise<void> {
    if (this.outcomes.get(guid) === 'loading') return;
    this.settle(guid, 'loading');
    try {
      const { processes, isDone, exception } = await this.loadPart(guid, this.members.get(guid)?.parentGuid);
      this.add(processes);
      if (exception && exception !== 'NOT_FOUND') this.exceptions.add(exception);
      this.settle(guid, !isDone ? 'timed-out' : processes.length > 0 ? 'loaded' : 'missing');
    } catch (error) {
      this.settle(guid, asMerlonError(error));
    }
  }

  /** Hearsay never replaces a process's own record. */
  add(relatives: Relative[]): void {
    for (const relative of relatives) this.place(relative);
    for (const { parentGuid, process } of relatives) {
      if (parentGuid && !this.members.has(parentGuid)) this.place(parentNamedBy(parentGuid, process));
    }
  }

  private place(relative: Relative): void {
    const before = this.members.get(relative.guid);
    if (before && relative.isHearsay) return;
    const parentGuid = relative.parentGuid ?? before?.parentGuid;
    this.children.get(before?.parentGuid ?? '')?.delete(relative.guid);
    this.members.set(relative.guid, { ...relative, parentGuid });
    if (parentGuid)
      this.children.set(parentGuid, (this.children.get(parentGuid) ?? new Set()).add(relative.guid));
  }

  private settle(guid: string, outcome: Outcome): void {
    this.outcomes.set(guid, outcome);
    this.$version.set(this.$version.get() + 1);
  }
}

/** The process that a record describes under another role's prefix, such as `parent_`. */
function inRole({ wire }: Pick<Activity, 'wire'>, role: string): Activity {
  const members = Object.entries(wire).flatMap(([name, value]): [string, unknown][] => {
    if (name.startsWith(`${role}_`) && !name.endsWith('_count'))
      return [[name.replace(role, 'process'), value]];
    return name.startsWith('device_') && name !== 'device_timestamp' ? [[name, value]] : [];
  });
  return readActivity(Object.fromEntries(members));
}

/** The alert's process and its child, as far as the alert itself describes them. The parent follows from those. */
export function relativesIn({
  id,
  wire,
  process_guid: guid,
  parent_guid,
  childproc_guid,
}: Alert): Relative[] {
  if (!guid) return [];
  const own = {
    guid,
    parentGuid: parent_guid,
    process: readActivity({ ...wire, alert_id: [id] }),
    isHearsay: true,
  };
  const child = childproc_guid && {
    guid: childproc_guid,
    parentGuid: guid,
    process: inRole({ wire }, 'childproc'),
    isHearsay: true,
  };
  return child ? [own, child] : [own];
}

function parentNamedBy(guid: string, child: Activity): Relative {
  return { guid, parentGuid: undefined, process: inRole(child, 'parent'), isHearsay: true };
}
