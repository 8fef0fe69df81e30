import type { ReactNode } from 'react';
import { getIncident, type IncidentSummary } from '../../../shared/api/incidents';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { useSentence } from '../../../shared/ui/language';
import { Muted } from '../../../shared/ui/layout';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { detailMessages } from '../messages';

/** A linked tenant's count is asked for apart, so that the panel does not wait for the vendor. */
export function EventCount({ incident }: { incident: IncidentSummary }): ReactNode {
  const t = useMessages(detailMessages);
  const sentence = useSentence();
  const isLinked = useTenant().tenant.kind === 'linked';
  const input = { params: { incidentId: incident.uuid }, query: {} };
  const { data, error, isLoading, reload } = useCall(getIncident, isLinked ? input : undefined);
  const count = (isLoading ? null : data?.event_count) ?? incident.event_count;
  if (count !== null) return t.eventCount(count);
  if (isLoading) return <Muted>{t.counting}</Muted>;
  return (
    <>
      <Muted>
        {t.notCounted} {visible(sentence(error?.message ?? data?.event_count_error ?? ''))}
      </Muted>{' '}
      <LinkButton onClick={reload}>{t.countAgain}</LinkButton>
    </>
  );
}
