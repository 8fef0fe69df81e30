/** A valid request for each call that needs more than its path. */
import { getNetworkDetails, getNetworkReplay, revealScript } from '../../shared/api/alert-details';
import * as notes from '../../shared/api/alert-notes';
import * as alerts from '../../shared/api/alerts';
import { mintEmbedToken } from '../../shared/api/embed';
import { addFavorite, updateFavorite } from '../../shared/api/favorites';
import { switchTenant } from '../../shared/api/session';
import { logClientError, sendFeedback } from '../../shared/api/support';

const facets = { terms: { fields: ['type'] } };
const favorite = { name: 'Sample', type: 'alerts', search_params: { query: '' } };

export function sampleInput(call, org) {
  const bodies = new Map([
    [alerts.facetAlerts, facets],
    [alerts.facetAlertGroups, facets],
    [alerts.alertHistogram, { bucket_size: '+1DAY' }],
    [alerts.updateWorkflow, { criteria: { id: ['none'] }, status: 'CLOSED' }],
    [alerts.setAutoClose, { threat_id: ['none'], state: 'OPEN' }],
    [alerts.exportAlerts, { query: 'severity:10' }],
    [notes.addAlertNote, { note: 'A note' }],
    [notes.addThreatNote, { note: 'A note' }],
    [notes.markNotesRead, { note_ids: ['none'] }],
    [notes.findUnreadNotes, { note_ids: ['none'] }],
    [notes.addThreatTags, { tags: ['a'] }],
    [revealScript, { input: 'dir' }],
    [addFavorite, favorite],
    [updateFavorite, favorite],
    [mintEmbedToken, { org, widgets: ['alerts'], access: 'read', user: 'a' }],
    [switchTenant, { org_key: org }],
    [logClientError, { message: 'A fault', page: '/' }],
    [sendFeedback, { category: 'IDEA', feedback: 'An idea' }],
  ]);
  return {
    params: Object.fromEntries(
      [...call.path.matchAll(/\{(?!org)(\w+)\}/g)].map(([, name]) => [name, 'none']),
    ),
    query: [getNetworkDetails, getNetworkReplay].includes(call) ? { alert_id: 'none' } : undefined,
    body: bodies.get(call) ?? (/^P/.test(call.method) ? {} : undefined),
  };
}
