import pLimit from 'p-limit';
import type { ReactNode } from 'react';
import { outcomeOf, type Alert } from '../../shared/api/alert';
import { faultOf, type Fault } from '../../shared/client/errors';
import type { Indicator } from '../../shared/hashes/indicators';
import { alertQueryFor, connectionQueryFor, type Mentions } from '../../shared/hashes/mentions';
import { isFault } from '../../shared/hashes/report';
import { clause } from '../../shared/query/escape';
import { toSearch, toTriage } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Pill } from '../../shared/ui/controls';
import { Clipped, Prose, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Severity } from '../../shared/ui/Severity';
import { Loading } from '../../shared/ui/States';
import type { TenantBasics } from '../../shared/ui/tenant';
import { TenantScope } from '../../shared/ui/TenantScope';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ValuePill } from '../../shared/ui/ValuePill';
import { periodOf } from '../../widgets/hash/describe';
import type { Lookout } from '../../widgets/hash/lookout';
import { hashMessages } from '../../widgets/hash/messages';
import {
  CardBody,
  CardBox,
  FaultNotice,
  LatestAlerts,
  Line,
  Name,
  ShortList,
  Small,
} from '../../widgets/hash/parts';
import { ask } from './ask';
import { extensionMessages } from './messages';

const TENANTS_AT_ONCE = 4;

interface Answer {
  lookout: Lookout;
  found: { basics: TenantBasics; mentions: Mentions } | Fault;
}

interface Props {
  indicator: Indicator;
  onHash: (hash: string) => void;
}

function isEmpty({ found }: Answer): boolean {
  if (isFault(found)) return false;
  const { alerts, connections } = found.mentions;
  return (
    !isFault(alerts) &&
    alerts.total === 0 &&
    (!connections || (!isFault(connections) && connections.devices.length === 0))
  );
}

/** For what is not a hash. Tenants that know nothing of it share one line. */
export function MentionsCard({ lookouts, ...props }: Props & { lookouts: Lookout[] }): ReactNode {
  const { indicator } = props;
  const t = useMessages(extensionMessages);
  const request = useRequest<Answer[]>(indicator, async (signal, report) => {
    const answers: Answer[] = [];
    const limit = pLimit(TENANTS_AT_ONCE);
    const find = async ({ key, open }: Lookout): Promise<Answer['found']> => ({
      basics: await open(signal),
      mentions: await ask('mentions', { key, indicator }),
    });
    await Promise.all(
      lookouts.map(async (lookout) => {
        const found = await limit(find, lookout).catch(faultOf);
        answers.push({ lookout, found });
        report([...answers]);
      }),
    );
    return answers;
  });
  const answers = request.interim ?? request.data ?? [];
  const empty = answers.filter(isEmpty);
  return (
    <CardBox aria-label={t[`kind_${indicator.kind}`]} aria-busy={request.isLoading}>
      <Row>
        <Pill>{t[`kind_${indicator.kind}`]}</Pill>
        <Name>{visible(indicator.value)}</Name>
      </Row>
      <CardBody>
        {answers
          .filter((answer) => !isEmpty(answer))
          .map(({ lookout: { key, name }, found }) => (
            <Stack key={key} as="section" $gap={8} aria-label={name}>
              <Strong>{visible(name)}</Strong>
              {isFault(found) ? (
                <FaultNotice fault={found} onRetry={request.reload} />
              ) : (
                <TenantScope basics={found.basics}>
                  <InTenant {...props} mentions={found.mentions} onRetry={request.reload} />
                </TenantScope>
              )}
            </Stack>
          ))}
        {request.isLoading && (
          <Loading label={t.searching({ done: answers.length, total: lookouts.length })} />
        )}
        {empty.length > 0 && (
          <Small>{t.nothingIn(empty.length, { names: empty[0]?.lookout.name ?? '' })}</Small>
        )}
      </CardBody>
    </CardBox>
  );
}

function InTenant({
  indicator,
  mentions,
  onHash,
  onRetry,
}: Props & { mentions: Mentions; onRetry: () => void }): ReactNode {
  const t = useMessages(extensionMessages);
  const words = useMessages(hashMessages);
  const { alerts, connections } = mentions;
  if (isFault(alerts) && (!connections || isFault(connections)))
    return <FaultNotice fault={alerts} onRetry={onRetry} />;
  const [alert] = isFault(alerts) ? [] : alerts.latest;
  if (indicator.kind === 'alert' && alert) return <OneAlert {...{ alert, onHash }} />;
  return (
    <>
      {isFault(alerts) ? (
        <FaultNotice fault={alerts} title={words.alertsFailed} onRetry={onRetry} />
      ) : (
        <LatestAlerts alerts={alerts} query={alertQueryFor(indicator)} />
      )}
      {!isFault(alerts) && !alert && <Small>{t.noAlerts}</Small>}
      {connections && isFault(connections) && (
        <FaultNotice fault={connections} title={t.connectionsFailed} onRetry={onRetry} />
      )}
      {connections && !isFault(connections) && (
        <Section title={t.connected}>
          {connections.devices.length === 0 && <Small>{t.noConnections}</Small>}
          <ShortList
            shown={5}
            more={t.moreDevices}
            lines={connections.devices.map(({ id, name, total }) => (
              <Line key={id}>
                <PageLink
                  to={toSearch(
                    `${connectionQueryFor(indicator)} AND ${clause('device_name', id)}`,
                    connections.isOfObservations ? 'observations' : 'processes',
                  )}
                >
                  <Clipped>{visible(name || id)}</Clipped>
                </PageLink>
                <Spacer />
                <Small style={{ flex: 'none' }}>
                  {(connections.isOfObservations ? t.observations : t.processes)(total)}
                </Small>
              </Line>
            ))}
          />
          {connections.isCapped && <Small>{t.mayBeMore}</Small>}
        </Section>
      )}
      <Small>{periodOf(mentions, words)}</Small>
    </>
  );
}

function OneAlert({ alert, onHash }: { alert: Alert } & Pick<Props, 'onHash'>): ReactNode {
  const t = useMessages(extensionMessages);
  const { process_sha256: hash } = alert;
  return (
    <>
      <Row>
        <Severity value={alert.severity} />
        <ValuePill value={alert.workflow.status} />
        <ValuePill value={outcomeOf(alert)} />
      </Row>
      <Prose>{visible(alert.reason ?? '')}</Prose>
      <Facts
        facts={[
          [t.device, visible(alert.device_name ?? '')],
          [t.process, visible(alert.process_name ?? '')],
          [t.user, visible(alert.process_username ?? alert.device_username ?? '')],
          [t.raised, <Time key="" value={alert.backend_timestamp} />],
        ]}
      />
      <Row $wrap>
        <PageLink to={toTriage(alert.id)} look="primary">
          {t.triage}
        </PageLink>
        {hash && <Button onClick={() => onHash(hash.toLowerCase())}>{t.fileCard}</Button>}
      </Row>
    </>
  );
}
