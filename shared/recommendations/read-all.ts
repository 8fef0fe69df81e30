import type { Recommendation, RecommendationSearch } from '../api/recommendations';
import type { SearchAnswer } from '../api/search';

/** The vendor publishes no largest page, so they are small. */
const PAGE_SIZE = 50;
export const MAX_RECOMMENDATIONS = 1000;

/** The search takes no query and no id, so whoever looks for something reads them all, the weightiest first. */
export async function readRecommendations(
  criteria: RecommendationSearch['criteria'],
  search: (body: RecommendationSearch) => Promise<SearchAnswer<Recommendation>>,
): Promise<SearchAnswer<Recommendation>> {
  const found = new Map<string, Recommendation>();
  const sort = [{ field: 'impact_score', order: 'DESC' } as const];
  let total = 1;
  for (let start = 0; start < Math.min(total, MAX_RECOMMENDATIONS); start += PAGE_SIZE) {
    const { results, num_found } = await search({ criteria, sort, start, rows: PAGE_SIZE });
    for (const row of results) found.set(row.recommendation_id, row);
    total = num_found;
  }
  return { results: [...found.values()], num_found: total };
}
