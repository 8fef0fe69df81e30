/** Puts one person's edits onto a policy that someone else may have changed meanwhile. */
import type { Policy, PolicyRule } from '../api/policy';
import { isRecord } from './fields';
import { subjectOf } from './rules';
import { isSame } from './same';

export type Side = 'mine' | 'theirs';

/** Lists whose items are merged one by one. Any other list is one value, since its order may matter. */
const KEYS = new Map<string, (item: never) => string>([
  ['rules', (rule: PolicyRule) => subjectOf(rule)],
  ['sensor_settings', ({ name }: { name: string }) => name],
  ['rule_configs', ({ id }: { id: string }) => id],
]);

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

function mergeEntries(sides: Map<string, unknown>[], winner: Side, isTop = false): [string, unknown][] {
  const [base, mine, theirs] = sides;
  return [...new Set([...(theirs?.keys() ?? []), ...(mine?.keys() ?? [])])]
    .map((key): [string, unknown] => [
      key,
      merge(base?.get(key), mine?.get(key), theirs?.get(key), winner, isTop ? KEYS.get(key) : undefined),
    ])
    .filter(([, value]) => value !== undefined);
}

function membersOf(value: unknown): Map<string, unknown> {
  return new Map(isRecord(value) ? Object.entries(value) : []);
}

function merge(
  base: unknown,
  mine: unknown,
  theirs: unknown,
  winner: Side,
  keyOf?: (item: never) => string,
): unknown {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (isSame(theirs, base)) return mine;
  const sides = [base, mine, theirs];
  if (isRecord(mine) && isRecord(theirs))
    return Object.fromEntries(mergeEntries(sides.map(membersOf), winner));
  if (!keyOf) return winner === 'mine' ? mine : theirs;
  const lists = sides.map((list) => byKey(Array.isArray(list) ? (list as never[]) : [], keyOf));
  return mergeEntries(lists, winner).map(([, item]) => item);
}

/** `base` is the policy that `mine` was made from. Where both changed the same thing, `winner` decides. */
export function mergePolicies(base: Policy, mine: Policy, theirs: Policy, winner: Side): Policy {
  return {
    ...theirs,
    ...Object.fromEntries(mergeEntries([base, mine, theirs].map(membersOf), winner, true)),
  };
}
