/** The observations behind an incident's alerts, oldest first. */
import { useState, type ReactNode } from 'react';
import { searchIncidentEvents, type IncidentSummary } from '../../../shared/api/incidents';
import { toProcessTree } from '../../../shared/search/destinations';
import { isoTime, MINUTE } from '../../../shared/time/relative';
import { Log } from '../../../shared/ui/cases/Log';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Input } from '../../../shared/ui/controls';
import { useSettled } from '../../../shared/ui/hooks';
import { useLabel } from '../../../shared/ui/labels';
import { Muted, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Loaded, Notice } from '../../../shared/ui/States';
import { deedOf, processNameOf } from '../../../shared/ui/telemetry/describe';
import { telemetryMessages } from '../../../shared/ui/telemetry/messages';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { detailMessages } from '../messages';

const PAGE_SIZE = 25;
const TYPING_PAUSE = 300;

export function Events({ incident }: { incident: IncidentSummary }): ReactNode {
  const t = useMessages(detailMessages);
  const telemetry = useMessages(telemetryMessages);
  const label = useLabel();
  const [typed, setTyped] = useState('');
  const query = useSettled(typed.trim(), TYPING_PAUSE);
  const [place, setPlace] = useState({ query, index: 0 });
  const index = place.query === query ? place.index : 0;
  const request = useCall(searchIncidentEvents, {
    params: { uuid: incident.uuid },
    body: {
      query,
      page: { index, size: PAGE_SIZE },
      sort: { order_by: 'device_timestamp', order: 'ASC' },
      time_range: { end: isoTime(Date.parse(incident.last_seen) + MINUTE) },
    },
  });
  return (
    <Stack $gap={8}>
      <Input
        type="search"
        aria-label={t.searchEvents}
        placeholder={t.searchEvents}
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Loaded request={request} failureTitle={t.eventsFailed}>
        {({ rows, found, available, isDone }) => (
          <>
            {!isDone && <Notice tone="warning">{t.eventsPartial}</Notice>}
            <Muted role="status">
              {found > 0 || !isDone ? t.eventCount(found) : query ? t.noMatches : t.noEvents}
            </Muted>
            <Log aria-label={t.events} aria-busy={request.isLoading}>
              {rows.map((event, position) => {
                const { verb, object = '' } = deedOf(event, telemetry, label);
                const name = processNameOf(event, telemetry);
                return (
                  <li key={position}>
                    <Muted as="div">
                      <Time value={event.device_timestamp} isTabular /> · {visible(event.device_name ?? '')}
                    </Muted>
                    {event.process_guid ? (
                      <PageLink to={toProcessTree(event.process_guid)}>{name}</PageLink>
                    ) : (
                      name
                    )}{' '}
                    <Muted>{verb}</Muted> {visible(object)}
                  </li>
                );
              })}
            </Log>
            {available > PAGE_SIZE && (
              <Row>
                <Button disabled={index === 0} onClick={() => setPlace({ query, index: index - 1 })}>
                  {t.earlier}
                </Button>
                <Spacer />
                <Button
                  disabled={(index + 1) * PAGE_SIZE >= available}
                  onClick={() => setPlace({ query, index: index + 1 })}
                >
                  {t.later}
                </Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
