import * as api from '../../shared/api/audit';
import type { Call } from '../../shared/api/call';
import { addFavorite, deleteFavorite, listFavorites, updateFavorite } from '../../shared/api/favorites';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SearchProps } from '../../shared/ui/search/use-search-store';

export const auditLogWidget = defineWidget<SearchProps>({
  name: 'audit-log',
  props: { query: 'string', timeRange: 'range', state: 'property' },
  events: ['ready', 'error', 'select', 'state'],
  load: async () => (await import('./AuditLog')).AuditLog,
  contributes: [],
});

export const about: About = { summary: 'Who changed what. It needs an administrator’s key.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchAuditTrail,
    api.facetAuditTrail,
    api.exportAuditTrail,
    api.searchAuditLog,
    api.exportAuditLog,
    listFavorites,
    addFavorite,
    updateFavorite,
    deleteFavorite,
  ];
}
