import { useState } from 'react';
import type { Family } from '../../processes/family';
import type { Choices, OutlineNode } from '../../processes/outline';
import { clause } from '../../query/escape';
import { toSearch } from '../../search/destinations';
import { useTenant } from '../tenant';

interface Options {
  family: Family;
  focus: string;
  selected: string;
  onSelect: (guid: string) => void;
}

export interface Choosing {
  choices: Choices;
  /** The node that the keyboard is on: the selected one, or a node that stands for others. */
  cursor: string;
  select: (node: OutlineNode) => void;
  toggle: (node: OutlineNode) => void;
  /** Selects a process wherever it is hidden. */
  reveal: (guid: string) => void;
  refold: () => void;
}

function plus(set: ReadonlySet<string>, ...more: string[]): Set<string> {
  return new Set([...set, ...more]);
}

function minus(set: ReadonlySet<string>, less: string[]): Set<string> {
  const rest = new Set(set);
  for (const item of less) rest.delete(item);
  return rest;
}

/** What the person has opened, closed and unfolded in a tree of processes. */
export function useChoices({ family, focus, selected, onSelect }: Options): Choosing {
  const { navigate } = useTenant();
  const [choices, setChoices] = useState<Choices>({
    collapsed: new Set(),
    unfolded: new Set(),
    pinned: new Set([focus, selected]),
  });
  const [at, setAt] = useState({ cursor: selected, selected });
  const change = (part: Partial<Choices>): void => setChoices((before) => ({ ...before, ...part }));

  function uncover(guid: string): void {
    const above = family
      .lineOf(guid)
      .slice(1)
      .map((relative) => relative.guid);
    change({ pinned: plus(choices.pinned, guid), collapsed: minus(choices.collapsed, above) });
  }
  // The selection was moved from outside, by a search or by the address.
  if (at.selected !== selected) {
    setAt({ cursor: selected, selected });
    uncover(selected);
  }

  function choose(guid: string): void {
    setAt({ cursor: guid, selected: guid });
    onSelect(guid);
  }

  function select(node: OutlineNode): void {
    if (node.kind !== 'process') return setAt({ cursor: node.id, selected });
    // Walking up to an ancestor that is only named is what loads it.
    if (node.relative.isHearsay && !family.outcomes.has(node.id)) void family.ask(node.id);
    choose(node.id);
  }

  function toggle(node: OutlineNode): void {
    if (node.kind === 'fold') {
      change({ unfolded: plus(choices.unfolded, node.id) });
      if (node.members[0]) choose(node.members[0].guid);
    } else if (node.kind === 'process') {
      if (node.isOpen === undefined) return;
      const pinned = plus(choices.pinned, node.id);
      change({
        pinned,
        collapsed: node.isOpen ? plus(choices.collapsed, node.id) : minus(choices.collapsed, [node.id]),
      });
      if (!node.isOpen && family.isOpenEnded(node.relative)) void family.ask(node.id);
      choose(node.id);
    } else if (node.kind === 'more') {
      void family.ask(node.parent.guid);
      choose(node.parent.guid);
    } else {
      navigate(toSearch(clause('parent_guid', node.parent.guid)));
    }
  }

  return {
    choices,
    cursor: at.cursor,
    select,
    toggle,
    reveal(guid) {
      uncover(guid);
      choose(guid);
    },
    refold() {
      change({ unfolded: new Set(), pinned: new Set([focus, selected]) });
      setAt({ cursor: selected, selected });
    },
  };
}
