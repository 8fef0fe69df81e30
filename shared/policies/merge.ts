/** Puts one person's edits onto a policy that someone else may have changed meanwhile. */
import type { DirectoryRule, Exclusion, FirewallGroup, Policy, PolicyRule } from '../api/policy';
import { isRecord, valueAt } from './fields';
import { subjectOf } from './rules';
import { isSame } from './same';

export type Side = 'mine' | 'theirs';

interface KeyedList {
  nameOf: (item: never) => string;
  /** The member by which an item is still known after what names it has changed. */
  id?: string;
  /** Two edits of one item clash, since a mix of them could allow what neither did. */
  isWhole?: boolean;
}

function nameOfExclusion({ criteria }: Exclusion): string {
  return JSON.stringify(
    criteria.map(({ type, attributes }) => [type, attributes.map(({ name, values }) => [name, values])]),
  );
}

/** Lists whose items are merged one by one, by their paths. Any other list is one value. */
const LISTS: [RegExp, KeyedList][] = [
  [/^\.rules$/, { nameOf: (rule: PolicyRule) => subjectOf(rule) }],
  [/^\.sensor_settings$/, { nameOf: ({ name }: { name: string }) => name }],
  [/^\.directory_action_rules$/, { nameOf: ({ path }: DirectoryRule) => path }],
  [/^\.rule_configs$/, { nameOf: ({ id }: { id: string }) => id }],
  [/^\.rule_configs\.exclusions\.\w+$/, { nameOf: nameOfExclusion, id: 'id', isWhole: true }],
  [
    /^\.rule_configs\.parameters\.rule_groups$/,
    { nameOf: ({ name }: FirewallGroup) => name.trim().toLowerCase(), id: 'ruleset_id', isWhole: true },
  ],
];

/** Items with the same key are told apart by their turn. */
export function byKey<T>(items: T[], keyOf: (item: T) => string): Map<string, T> {
  const seen = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const key = keyOf(item);
      const turn = (seen.get(key) ?? 0) + 1;
      seen.set(key, turn);
      return [`${turn} ${key}`, item];
    }),
  );
}

/** What an edit was made from, and the two edits. */
type Sides<T> = [base: T, mine: T, theirs: T];

function mapped<T, U>([base, mine, theirs]: Sides<T>, make: (side: T) => U): Sides<U> {
  return [make(base), make(mine), make(theirs)];
}

function pick([base, mine, theirs]: Sides<unknown>, winner: Side): unknown {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  return isSame(theirs, base) || winner === 'mine' ? mine : theirs;
}

/** The order is that of the side which changed it. What only the other has goes before the item that it preceded there. */
function mergeOrder([base, mine, theirs]: Sides<string[]>, winner: Side): string[] {
  const isReordered = (keys: string[]): boolean =>
    !isSame(
      keys.filter((key) => base.includes(key)),
      base.filter((key) => keys.includes(key)),
    );
  const isMine = isReordered(mine) && (winner === 'mine' || !isReordered(theirs));
  const [order, other] = isMine ? [[...mine], theirs] : [[...theirs], mine];
  let place = order.length;
  for (const key of other.toReversed()) {
    if (order.includes(key)) place = order.indexOf(key);
    else order.splice(place, 0, key);
  }
  return order;
}

function mergeLists(sides: Sides<unknown>, winner: Side, path: string, list: KeyedList): unknown[] {
  const { nameOf, id, isWhole } = list;
  const items = mapped(sides, (side) => (Array.isArray(side) ? (side as never[]) : []));
  const idOf = (item: unknown): unknown => id && valueAt(item, id);
  const originals = new Map(items[0].filter(idOf).map((item) => [idOf(item), item]));
  const keyed = mapped(items, (side) => byKey(side, (item) => nameOf(originals.get(idOf(item)) ?? item)));
  return mergeOrder(
    mapped(keyed, (side) => [...side.keys()]),
    winner,
  )
    .map((key) => mapped(keyed, (side): unknown => side.get(key)))
    .map((versions) => (isWhole ? pick(versions, winner) : merge(versions, winner, path)))
    .filter((item) => item !== undefined);
}

function mergeMembers(sides: Sides<unknown>, winner: Side, path: string): Record<string, unknown> {
  const members = mapped(sides, (side) => new Map(isRecord(side) ? Object.entries(side) : []));
  const entries = [...new Set([...members[2].keys(), ...members[1].keys()])].map(
    (name): [string, unknown] => [
      name,
      merge(
        mapped(members, (side) => side.get(name)),
        winner,
        `${path}.${name}`,
      ),
    ],
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function merge(sides: Sides<unknown>, winner: Side, path: string): unknown {
  const [base, mine, theirs] = sides;
  if (isSame(mine, base) || isSame(theirs, base) || isSame(mine, theirs)) return pick(sides, winner);
  if (isRecord(mine) && isRecord(theirs)) return mergeMembers(sides, winner, path);
  const [, list] = (sides.some(Array.isArray) && LISTS.find(([pattern]) => pattern.test(path))) || [];
  return list ? mergeLists(sides, winner, path, list) : pick(sides, winner);
}

/** `base` is the policy that `mine` was made from. Where both changed the same thing, `winner` decides. */
export function mergePolicies(base: Policy, mine: Policy, theirs: Policy, winner: Side): Policy {
  return { ...theirs, ...mergeMembers([base, mine, theirs], winner, '') };
}
