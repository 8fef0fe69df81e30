import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Device } from '../../shared/api/devices';
import * as api from '../../shared/api/vulnerabilities';
import { poll, type Pace } from '../../shared/client/poll';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton, Pill, type Tone } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Muted, Row } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Section } from '../../shared/ui/Panel';
import { readAgain, useAction, useRequest } from '../../shared/ui/request';
import { Failure, Loading, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { Time } from '../../shared/ui/Time';
import { useToast } from '../../shared/ui/Toasts';
import { isUnderWay } from './columns';
import { GrowingList, VulnerabilityLine } from './lists';
import { vulnerabilityMessages } from './messages';
import { RISKIEST_FIRST } from './source';
import { useRested } from './use-rested';

const ASSESSMENT_PACE: Pace = { delay: 1500, growth: 1.5, maxDelay: 60_000, maxTries: 20 };
const FIRST_IN_SECTION = 5;
const FAILED_STATUSES = ['ERROR', 'CANCELLED', 'NOT_MATCHED'];

const COUNTS = [
  ['critical', 'critical'],
  ['important', 'warning'],
  ['moderate', 'plain'],
  ['low', 'plain'],
] as const satisfies [string, Tone][];

/** A device's vulnerabilities, for the pages that show a device. */
export function DeviceSection({ device }: { device: Device }): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { can, whyNot } = useTenant();
  const reason = whyNot(api.getDeviceAssessment);
  if (!can(api.getDeviceAssessment)) return null;
  if (!reason)
    return <Assessment key={device.id} device={device} visibility="ACTIVE" first={FIRST_IN_SECTION} />;
  return (
    <Section title={t.title}>
      <Muted>{reason}</Muted>
    </Section>
  );
}

interface Props {
  device: Pick<Device, 'id' | 'name' | 'deployment_type'>;
  visibility: api.Visibility;
  /** How many are listed at first. */
  first: number;
}

export function Assessment({ device, visibility, first }: Props): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const kit = useMessages(kitMessages);
  const label = useLabel();
  const { client, can, whyNot, emit, tenant } = useTenant();
  const toast = useToast();
  const action = useAction();
  const [requests, setRequests] = useState(0);
  const params = { deviceId: device.id };

  // It is read until no assessment is under way, and shows each answer meanwhile.
  const request = useRequest<api.DeviceAssessment>(
    [device.id, requests],
    useRested()
      ? async (signal, report) => {
          let latest: api.DeviceAssessment = {};
          async function attempt(): Promise<true | undefined> {
            latest = await client.call(
              api.getDeviceAssessment,
              { params, query: { deploymentType: device.deployment_type } },
              signal,
            );
            report(latest);
            return isUnderWay(latest) ? undefined : true;
          }
          await poll(attempt, ASSESSMENT_PACE, signal);
          return latest;
        }
      : undefined,
  );
  const found = request.interim ?? request.data;
  const isRunning = found !== undefined && isUnderWay(found);

  const wasRunning = useRef(false);
  useEffect(() => {
    // What it found changes the lists and counts around it too.
    if (wasRunning.current && found && !isRunning) readAgain();
    wasRunning.current = isRunning;
  }, [found, isRunning]);

  async function reassess(): Promise<void> {
    await client.call(api.reassessDevice, { params, body: { action_type: 'REFRESH' } });
    emit('action', { action: 'reassess', device_ids: [device.id] });
    toast({ text: t.reassessing({ name: device.name }) });
    setRequests(requests + 1);
  }

  const obstacle = found && obstacleIn(found);
  const reason = whyNot(api.reassessDevice);
  const aside = (
    <>
      {tenant.kind === 'demo' && <Pill>{kit.simulated}</Pill>}
      {found && !obstacle && can(api.reassessDevice) && (
        <LinkButton
          disabled={isRunning || Boolean(reason)}
          title={reason}
          onClick={() => action.run(reassess)}
        >
          {t.reassess}
        </LinkButton>
      )}
    </>
  );

  function body(): ReactNode {
    if (request.error) return <Failure error={request.error} onRetry={request.reload} />;
    if (!found) return <Loading />;
    if (obstacle) return <Muted>{t[obstacle]}</Muted>;
    const { severity_counts: counts, last_sync_ts, sync_status } = found;
    const query = { vulnerabilityVisibility: visibility };
    return (
      <>
        {action.error && <Failure error={action.error} />}
        {isRunning && <Notice>{t.assessing}</Notice>}
        {sync_status && FAILED_STATUSES.includes(sync_status) && (
          <Notice tone="warning">{t.assessmentStatus({ status: label(sync_status) })}</Notice>
        )}
        {last_sync_ts && visibility === 'ACTIVE' && (
          <Row $wrap $gap={4}>
            {COUNTS.map(([level, tone]) => (
              <Pill key={level} $tone={counts?.[level] ? tone : 'plain'}>
                {t[`count_${level}`]({ count: counts?.[level] ?? 0 })}
              </Pill>
            ))}
          </Row>
        )}
        <Muted>
          {last_sync_ts ? t.lastAssessed : t.neverAssessed}{' '}
          {last_sync_ts && <Time value={last_sync_ts} isRelative />}
        </Muted>
        {last_sync_ts && (
          <GrowingList
            inputs={[device.id, visibility, last_sync_ts]}
            first={first}
            load={(rows, signal) =>
              client.call(
                api.searchDeviceVulnerabilities,
                { params, query, body: { sort: [RISKIEST_FIRST], rows } },
                signal,
              )
            }
            whenNone={t.noneActive}
          >
            {(row) => (
              <VulnerabilityLine
                row={row}
                criteria={visibility === 'ACTIVE' ? {} : { visibility: [visibility] }}
                namesProduct
              />
            )}
          </GrowingList>
        )}
      </>
    );
  }

  return (
    <Section title={visibility === 'ACTIVE' ? t.title : t.dismissedOnes} aside={aside}>
      {body()}
    </Section>
  );
}

function obstacleIn(found: api.DeviceAssessment): 'noSensor' | 'unsupportedOs' | 'notMonitored' | undefined {
  if (found.sensor_compatible === false) return 'noSensor';
  if (found.os_compatible === false) return 'unsupportedOs';
  return found.monitored === false ? 'notMonitored' : undefined;
}
