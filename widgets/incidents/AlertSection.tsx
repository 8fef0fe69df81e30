/** An alert's incident, in the alert's own panel. */
import type { ReactNode } from 'react';
import { attachAlerts, searchIncidents } from '../../shared/api/incidents';
import type { SlotProps } from '../../shared/element/slots';
import { toIncident } from '../../shared/search/case-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Muted, Row } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { StatusPill, useWords } from './describe';
import { incidentMessages } from './messages';

const AddDialog = onDemand(async () => (await import('./changes/alert-dialogs')).AddDialog);

export function AlertSection({ alert }: SlotProps['alert.panels']): ReactNode {
  return useTenant().can(searchIncidents) && <IncidentOf key={alert.id} alert={alert} />;
}

function IncidentOf({ alert }: SlotProps['alert.panels']): ReactNode {
  const t = useMessages(incidentMessages);
  const words = useWords();
  const request = useCall(searchIncidents, { body: { criteria: { alert_id: [alert.id] } } });
  return (
    <Section title={t.incident}>
      <Loaded request={request} failureTitle={t.detailsFailed}>
        {({ results: [incident] }) =>
          incident ? (
            <>
              <PageLink to={toIncident(incident.uuid)}>
                {words.name(incident)}: {visible(incident.message)}
              </PageLink>
              <Row $wrap>
                <StatusPill incident={incident} />
                <Muted>{words.reach(incident)}</Muted>
              </Row>
            </>
          ) : (
            <Row $wrap>
              <Muted>{t.noIncident}</Muted>
              <Opener call={attachAlerts} look="link" dialog={<AddDialog alert={alert} />}>
                {t.addToIncident}
              </Opener>
            </Row>
          )
        }
      </Loaded>
    </Section>
  );
}
