/** Who was told of an alert. Most alerts match no rule, and then nothing is drawn. */
import type { ReactNode } from 'react';
import { getNotificationHistory } from '../../shared/api/notification-rules';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { DeliveryPill } from '../../shared/ui/deliveries/DeliveryPill';
import { Muted, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Failure } from '../../shared/ui/States';
import { textCell } from '../../shared/ui/table/contents';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { historyMessages } from './messages';

export function History({ alert }: SlotProps['alert.panels']): ReactNode {
  return <Tellings key={alert.id} alertId={alert.id} />;
}

function Tellings({ alertId }: { alertId: string }): ReactNode {
  const t = useMessages(historyMessages);
  const { data, error, reload } = useCall(getNotificationHistory, { body: { alert_id: alertId } });
  if (error) return <Failure error={error} title={t.failed} onRetry={reload} />;
  if (!data?.results.length) return null;
  return (
    <Section title={t.title}>
      <Stack as="ul" $gap={12}>
        {data.results.map(({ rule_id, rule_name, time, is_repeat, people, deliveries }) => (
          <Stack as="li" key={rule_id} $gap={4}>
            <Row>
              <Strong style={{ overflowWrap: 'anywhere' }}>{visible(rule_name)}</Strong>
              <Spacer />
              <Muted style={{ flex: 'none' }}>
                <Time value={time} isRelative />
              </Muted>
            </Row>
            {is_repeat && <Muted>{t.repeat}</Muted>}
            {deliveries.map((delivery) => (
              <div key={delivery.id}>
                <Row>
                  {textCell(delivery.recipient)}
                  <Spacer />
                  <DeliveryPill {...delivery} />
                </Row>
                {delivery.error && <Muted>{visible(delivery.error)}</Muted>}
              </div>
            ))}
            {people > 0 && <Muted>{t.people(people)}</Muted>}
          </Stack>
        ))}
      </Stack>
    </Section>
  );
}
