import type { Call } from '../../shared/api/call';
import { listPolicies } from '../../shared/api/policies';
import { decideRecommendation, searchRecommendations } from '../../shared/api/recommendations';
import { defineWidget, type About } from '../../shared/element/widget';
import type { RecommendationsProps } from './Recommendations';

export const recommendationsWidget = defineWidget<RecommendationsProps>({
  name: 'recommendations',
  props: { query: 'string', scope: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Recommendations')).Recommendations,
  contributes: [],
});

export const about: About = {
  summary: 'Proposed approvals and policy rules, to accept or reject.',
  props: { scope: '`new`, `accepted` or `rejected`.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [searchRecommendations, decideRecommendation, listPolicies];
}
