/** Decides which of a family's processes are drawn, and which are folded away. */
import type { Family, Relative } from './family';

export type OutlineNode = { id: string; children: OutlineNode[] } & (
  | { kind: 'process'; relative: Relative; isOpen: boolean | undefined; hidden: number }
  /** Siblings that run the same file. */
  | { kind: 'fold'; members: Relative[] }
  /** Children that can be asked for, or that the source counts but would not give. */
  | { kind: 'more' | 'omitted'; parent: Relative; count: number }
);

export interface Choices {
  collapsed: ReadonlySet<string>;
  unfolded: ReadonlySet<string>;
  /** Processes that are never folded, along with their ancestors. Those with alerts never are either. */
  pinned: ReadonlySet<string>;
}

const MIN_FOLD = 3;

export function isAlerted({ process }: Relative): boolean {
  return process.alertIds.length > 0;
}

function keptVisible(family: Family, pinned: ReadonlySet<string>): Set<string> {
  const kept = new Set<string>();
  for (const relative of family.members.values()) {
    if (!pinned.has(relative.guid) && !isAlerted(relative)) continue;
    let at: Relative | undefined = relative;
    for (; at && !kept.has(at.guid); at = family.members.get(at.parentGuid ?? '')) kept.add(at.guid);
  }
  return kept;
}

function byStart(a: Relative, b: Relative): number {
  const [one = '', other = ''] = [a.process.process_start_time, b.process.process_start_time];
  return one < other ? -1 : Number(one > other);
}

/** In the order that they started, with each fold where its first member would be. */
function foldSiblings(
  parentGuid: string,
  siblings: Relative[],
  isKept: (relative: Relative) => boolean,
  unfolded: ReadonlySet<string>,
): (Relative | { id: string; members: Relative[] })[] {
  const groups = new Map<string, Relative[]>();
  const ordered = siblings.toSorted(byStart).map((relative) => {
    const { process_sha256, process_md5, process_sha1, process_name } = relative.process;
    const id = `fold ${parentGuid} ${process_sha256 ?? process_md5 ?? process_sha1 ?? process_name ?? relative.guid}`;
    if (isKept(relative) || unfolded.has(id)) return { relative, id, members: [] };
    const members = groups.get(id) ?? [];
    groups.set(id, members);
    members.push(relative);
    return { relative, id, members };
  });
  return ordered.flatMap(({ relative, id, members }): (Relative | { id: string; members: Relative[] })[] => {
    if (members.length < MIN_FOLD) return [relative];
    return members[0] === relative ? [{ id, members }] : [];
  });
}

function processNode(relative: Relative): OutlineNode & { kind: 'process' } {
  return { kind: 'process', id: relative.guid, relative, isOpen: undefined, hidden: 0, children: [] };
}

/**
 * With `narrowed`, the processes of its `spine` show only the child that leads to `focus`.
 * There is no recursion, since a chain can be thousands deep.
 */
export function outlineOf(
  family: Family,
  top: Relative,
  { collapsed, unfolded, pinned }: Choices,
  narrowed?: { spine: ReadonlySet<string>; focus: string },
): OutlineNode {
  const kept = keptVisible(family, pinned);
  const root = processNode(top);
  const queue = [root];
  for (const node of queue) {
    const { relative } = node;
    const { guid } = relative;
    const children = family.childrenOf(guid).filter((child) => child !== top);
    const next =
      narrowed?.spine.has(guid) &&
      children.find((child) => narrowed.spine.has(child.guid) || child.guid === narrowed.focus);
    if (next) {
      const only = processNode(next);
      node.children.push(only);
      queue.push(only);
      continue;
    }
    const count = family.unloadedChildrenOf(relative);
    const canAsk = family.isOpenEnded(relative);
    if (children.length === 0 && count === 0) continue;
    node.isOpen = !collapsed.has(guid) && (children.length > 0 || !canAsk);
    node.hidden = node.isOpen ? 0 : children.length + (count || 0);
    if (!node.isOpen) continue;
    for (const entry of foldSiblings(guid, children, (child) => kept.has(child.guid), unfolded)) {
      const child: OutlineNode =
        'members' in entry ? { kind: 'fold', ...entry, children: [] } : processNode(entry);
      node.children.push(child);
      if (child.kind === 'process') queue.push(child);
    }
    if (count !== 0) {
      node.children.push({
        kind: canAsk ? 'more' : 'omitted',
        id: `rest ${guid}`,
        parent: relative,
        count,
        children: [],
      });
    }
  }
  return root;
}
