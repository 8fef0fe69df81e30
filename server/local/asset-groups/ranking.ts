import type { Rank } from '../../../shared/api/policy-assignment';
import { invalid } from '../../errors';
import type { Reader } from '../../store/database';
import { policiesOf } from '../../store/policies/policies';

/** The winner first. */
export async function rankingOf(reader: Reader, org: string): Promise<{ id: number; name: string }[]> {
  return (await policiesOf(reader, org)).map(({ policy: { id, name } }) => ({ id, name }));
}

/** The named policies take their positions, and the others fill the rest in the order that they had. */
export function reranked<Policy extends { id: number }>(ranking: Policy[], ranks: Rank[]): Policy[] {
  const order = ranking.filter(({ id }) => !ranks.some((rank) => rank.id === id));
  for (const { id, position } of ranks.toSorted((a, b) => a.position - b.position)) {
    const policy = ranking.find((other) => other.id === id);
    if (!policy) throw invalid(`There is no policy ${id}.`, 'policies');
    if (position > ranking.length)
      throw invalid(`A position must be from 1 to ${ranking.length}.`, 'policies');
    order.splice(position - 1, 0, policy);
  }
  return order;
}
