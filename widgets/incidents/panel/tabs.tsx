/** The parts of an incident's panel that its summary holds. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { outcomeOf, type Alert } from '../../../shared/api/alert';
import * as api from '../../../shared/api/incidents';
import { clause } from '../../../shared/query/escape';
import { toAlerts } from '../../../shared/search/destinations';
import { Composer, Log, LogEntry } from '../../../shared/ui/cases/Log';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener, useChanged } from '../../../shared/ui/changes';
import { Pill } from '../../../shared/ui/controls';
import { toneOf, useLabel } from '../../../shared/ui/labels';
import { Clipped, Muted, Prose, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, Section } from '../../../shared/ui/Panel';
import { Severity } from '../../../shared/ui/Severity';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { shortHash, visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { PivotsContext, ValueMenu } from '../../../shared/ui/ValueMenu';
import { DetachDialog } from '../changes/alert-dialogs';
import { useWords } from '../describe';
import { detailMessages, incidentMessages } from '../messages';
import { EventCount } from './EventCount';
import { indicatorsOf } from './indicators';

type Props = { incident: api.IncidentSummary };

const FIELDS = { hash: 'process_sha256', address: 'netconn_remote_ip', domain: 'netconn_remote_domain' };
/** More would not fit in an address. */
const MOST_LINKED_ALERTS = 100;

export function Overview({ incident }: Props): ReactNode {
  const t = useMessages(detailMessages);
  const names = useMessages(incidentMessages);
  const words = useWords();
  const { navigate } = useTenant();
  const { alerts, conclusions, sedr_rule_id: rule } = incident;
  const indicators = indicatorsOf(alerts);
  const devices = new Map(
    alerts.flatMap(({ device_id: id, device_name }) => (id ? [[id, device_name ?? id]] : [])),
  );
  // The list behind the panel knows nothing of hashes and addresses, so those are looked for among alerts.
  const pivots = { searchEverywhere: (value: string) => navigate(toAlerts(clause(undefined, value))) };
  return (
    <>
      {incident.description && <Prose>{visible(incident.description)}</Prose>}
      <Section title={t.why}>
        {conclusions.length === 0 && <Muted>{t.noAlerts}</Muted>}
        <Reasons>
          {conclusions.map((conclusion) => (
            <li key={conclusion.kind + conclusion.value}>{words.why(conclusion)}</li>
          ))}
        </Reasons>
      </Section>
      <Section title={t.facts}>
        <Facts
          facts={[
            [names.assignee, incident.assignee ?? names.nobody],
            [names.firstSeen, <Time value={incident.first_seen} />],
            [names.lastSeen, <Time value={incident.last_seen} />],
            [t.events, <EventCount incident={incident} />],
            [
              t.rule,
              rule && (
                <PageLink to={toAlerts(`${clause('rule_id', rule)} OR ${clause('report_id', rule)}`)}>
                  {t.ruleAlerts}
                </PageLink>
              ),
            ],
            [t.predictions, incident.has_predictions && t.hasPredictions],
            [
              names.devices,
              devices.size > 0 && (
                <Row $wrap style={{ rowGap: 0 }}>
                  {[...devices].map(([deviceId, value]) => (
                    <ValueMenu key={deviceId} field="device_name" {...{ deviceId, value }} />
                  ))}
                </Row>
              ),
            ],
          ]}
        />
      </Section>
      <Section title={t.indicators}>
        {indicators.length === 0 && <Muted>{t.noIndicators}</Muted>}
        <PivotsContext.Provider value={pivots}>
          {indicators.map(({ kind, value, name }) => (
            <Row key={value}>
              <Kind title={name}>{name ? visible(name) : t[kind]}</Kind>
              <ValueMenu field={FIELDS[kind]} value={value} isHash={kind === 'hash'}>
                {kind === 'hash' ? shortHash(value) : undefined}
              </ValueMenu>
            </Row>
          ))}
        </PivotsContext.Provider>
      </Section>
    </>
  );
}

function AlertItem({ incident, alert }: Props & { alert: Alert }): ReactNode {
  const t = useMessages(detailMessages);
  const names = useMessages(incidentMessages);
  const label = useLabel();
  const { id, reason = id, workflow } = alert;
  const outcome = outcomeOf(alert);
  const tie = incident.conclusions.find(({ alert_ids }) => alert_ids.includes(id));
  const { page, state } = toAlerts(clause('id', id));
  return (
    <Row as="li" style={{ alignItems: 'start' }}>
      <Severity value={alert.severity} />
      <Stack $gap={2} style={{ flex: 1 }}>
        <PageLink to={{ page, state: { ...state, open: id } }}>{visible(reason)}</PageLink>
        <Muted>
          <Time value={alert.backend_timestamp} isTabular /> · {visible(alert.device_name ?? '')}
        </Muted>
        <Row $wrap $gap={4}>
          {outcome && <Pill $tone={toneOf(outcome)}>{label(outcome)}</Pill>}
          <Pill $tone={toneOf(workflow.status)}>{label(workflow.status)}</Pill>
          {tie && <Pill title={visible(tie.label)}>{names[tie.kind]}</Pill>}
          <Spacer />
          <Opener
            call={api.detachAlert}
            look="link"
            label={t.removeAlert({ reason })}
            dialog={<DetachDialog incidentId={incident.uuid} alert={alert} />}
          >
            {t.remove}
          </Opener>
        </Row>
      </Stack>
    </Row>
  );
}

export function AlertTimeline({ incident }: Props): ReactNode {
  const t = useMessages(detailMessages);
  const { alerts, alert_count } = incident;
  const all = toAlerts(alerts.map(({ id }) => clause('id', id)).join(' OR '));
  const isLinkable = alerts.length > 0 && alerts.length <= MOST_LINKED_ALERTS;
  return (
    <Section title={t.timeline} aside={isLinkable && <PageLink to={all}>{t.openInAlerts}</PageLink>}>
      {alert_count === 0 && <Muted>{t.noAlerts}</Muted>}
      {alerts.length < alert_count && (
        <Notice tone="warning">{t.uncopied(alert_count - alerts.length)}</Notice>
      )}
      <Log>
        {alerts.map((alert) => (
          <AlertItem key={alert.id} {...{ incident, alert }} />
        ))}
      </Log>
    </Section>
  );
}

export function History({ incident: { uuid, history } }: Props): ReactNode {
  const t = useMessages(detailMessages);
  const words = useWords();
  const { client, can } = useTenant();
  const changed = useChanged();
  async function addNote(note: string): Promise<void> {
    await client.call(api.addIncidentNote, { params: { incidentId: uuid }, body: { note } });
    changed('add-incident-note', undefined, { id: uuid });
  }
  return (
    <Stack $gap={4}>
      {can(api.addIncidentNote) && (
        <Composer
          subject={uuid}
          label={t.noteLabel}
          submitLabel={t.addNote}
          maxLength={api.MAX_NOTE_LENGTH}
          onSubmit={addNote}
        />
      )}
      <Log aria-label={t.history}>
        {history.toReversed().map((entry) => (
          <LogEntry key={entry.id} who={entry.actor ?? t.correlation} time={entry.time}>
            <Prose>{entry.kind === 'NOTE' ? words.deed(entry) : <Muted>{words.deed(entry)}</Muted>}</Prose>
          </LogEntry>
        ))}
      </Log>
    </Stack>
  );
}

const Reasons = styled.ul`
  display: grid;
  gap: 4px;
  padding-left: 16px;
  list-style: disc;
  overflow-wrap: anywhere;
`;

const Kind = styled(Muted).attrs({ as: Clipped })`
  flex: none;
  width: 100px;
`;
