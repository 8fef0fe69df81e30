/** An incident, its reasons and its history in people's words. */
import type { ReactNode } from 'react';
import type { Conclusion, Incident, IncidentEntry } from '../../shared/api/incidents';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { toneOf, useLabel } from '../../shared/ui/labels';
import { detailMessages, incidentMessages } from './messages';

export function StatusPill({ incident: { state } }: { incident: Incident }): ReactNode {
  return <Pill $tone={toneOf(state)}>{useLabel()(state)}</Pill>;
}

export interface Words {
  /** A number is a name here, so it gets no thousands separator. */
  name: (incident: Pick<Incident, 'edr_incident_id'>) => string;
  reach: (incident: Incident) => string;
  why: (conclusion: Conclusion) => string;
  deed: (entry: IncidentEntry) => string;
}

export function useWords(): Words {
  const t = useMessages(incidentMessages);
  const details = useMessages(detailMessages);
  const label = useLabel();
  return {
    name: ({ edr_incident_id }) => t.numbered({ number: String(edr_incident_id) }),
    reach: ({ alert_count, endpoint_count }) =>
      `${t.alertCount(alert_count)} · ${t.deviceCount(endpoint_count)}`,
    why: ({ kind, alert_ids, ...values }) => t[`why_${kind}`](alert_ids.length, values),
    deed({ kind, value, text }) {
      if (kind === 'CORRELATED' || kind === 'ATTACHED') return details[`did_${kind}`](Number(value));
      if (kind === 'ASSIGNED' && !value) return details.unassigned;
      if (kind === 'STATE') return details.did_STATE({ value: label(value) + (text && ` (${label(text)})`) });
      const words = details[`did_${kind}`]({ value, text });
      return kind === 'MERGED' && text ? `${words}: ${details.did_NOTE({ text })}` : words;
    },
  };
}
