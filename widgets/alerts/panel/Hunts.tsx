/** The threat hunts that an alert belongs to, as its tenant may know them. */
import type { ReactNode } from 'react';
import { textOf } from '../../../shared/api/alert';
import { getCustomerHunt, listAlertHunts } from '../../../shared/api/alert-hunts';
import type { SlotProps } from '../../../shared/element/slots';
import { defineMessages, useMessages } from '../../../shared/ui/catalogue';
import { Muted, Prose, Row, Stack, Strong } from '../../../shared/ui/layout';
import { MdrPill } from '../../../shared/ui/mdr/MdrPill';
import { Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Failure } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';

const messages = defineMessages('alert-hunts', {
  title: 'Threat hunt',
  failed: 'The threat hunt could not be loaded',
});

export function Hunts({ alert }: SlotProps['alert.panels']): ReactNode {
  const t = useMessages(messages);
  const { client, can } = useTenant();
  const { data, error, reload } = useRequest(alert.id, async (signal) => {
    if (!can(listAlertHunts)) return [];
    const { hunt_ids } = await client.call(listAlertHunts, { params: { alertId: alert.id } }, signal);
    return Promise.all(
      hunt_ids.map((huntId) => client.call(getCustomerHunt, { params: { huntId } }, signal)),
    );
  });
  if (error) return <Failure error={error} title={t.failed} onRetry={reload} />;
  // Of a hunt by the vendor's own team, only the name is known.
  const foreign =
    data?.every(({ id }) => id !== alert.wire.threat_hunt_id) && textOf(alert.wire.threat_hunt_name);
  if (!data?.length && !foreign) return null;
  return (
    <Section title={t.title}>
      {foreign && <Strong>{visible(foreign)}</Strong>}
      {data?.map(
        ({ id, name, description, status, determination, create_time, completion_customer_note: note }) => (
          <Stack key={id} $gap={4}>
            <Strong>{visible(name)}</Strong>
            <Row $wrap $gap={6}>
              <MdrPill value={status} />
              <MdrPill value={determination} />
              <Muted>
                <Time value={create_time} isRelative />
              </Muted>
            </Row>
            {description && <Prose>{visible(description)}</Prose>}
            {note && <Prose>{visible(note)}</Prose>}
          </Stack>
        ),
      )}
    </Section>
  );
}
