import { useStore } from '@nanostores/react';
import { Ban, Lock, SquareTerminal } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Device } from '../../shared/api/devices';
import { listSessionSeats, startSession } from '../../shared/api/live-response';
import { isOffline } from '../../shared/devices/state';
import type { SessionObstacle } from '../../shared/live/eligibility';
import { toDevice } from '../../shared/search/fleet-links';
import { MINUTE } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Pill, type Tone } from '../../shared/ui/controls';
import { useWidth } from '../../shared/ui/hooks';
import { kitMessages } from '../../shared/ui/messages';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Empty, Failure, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { liveMessages } from './messages';
import { IDLE_LIMIT, type Link } from './session/connection';
import { useDesk } from './session/use-desk';
import { useTranscript } from './terminal/use-transcript';
import { WorkplaceContext } from './use-orders';
import { Workbench } from './Workbench';

const TONES: Record<Link['status'], Tone> = { DISCONNECTED: 'plain', PENDING: 'warning', ACTIVE: 'good' };

export function SessionPage({
  device,
  obstacle,
}: {
  device: Device;
  obstacle: SessionObstacle | undefined;
}): ReactNode {
  const t = useMessages(liveMessages);
  const kit = useMessages(kitMessages);
  const { tenant, can, whyNot, now } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const desk = useDesk(device);
  const { status, cause, error } = useStore(desk.connection.$link);
  const entries = useStore(desk.$entries);
  const save = useTranscript(device);
  const seats = useCall(listSessionSeats, {}, status).data?.results ?? [];
  const others = seats.filter(({ device_id, is_own }) => device_id === device.id && !is_own);

  const isOpen = status !== 'DISCONNECTED';
  const isUsed = isOpen || entries.length > 0;
  const unfit =
    obstacle === 'POLICY' ? t.POLICY({ policy: device.policy_name ?? '' }) : obstacle && t[obstacle];
  const refusal = whyNot(startSession) ?? unfit;
  const connect = can(startSession) && (
    <Button
      $look="primary"
      disabled={Boolean(refusal)}
      title={refusal}
      onClick={() => desk.connection.open()}
    >
      {t.connect}
    </Button>
  );

  function invitation(): ReactNode {
    if (refusal) return <Empty icon={Ban} title={t.cannotConnect({ device: device.name })} hint={refusal} />;
    if (!connect) return <Empty icon={Lock} title={kit.error_forbidden} hint={t.mayNotConnect} />;
    return (
      <Empty
        icon={SquareTerminal}
        title={t.connectTo({ device: device.name })}
        hint={t.connectHint({ tenant: tenant.name })}
      >
        {connect}
      </Empty>
    );
  }

  const aside = (
    <>
      <PageLink to={toDevice(device.id)}>{visible(device.name)}</PageLink>
      <Pill role="status" $tone={TONES[status]}>
        {t[status]}
      </Pill>
      {tenant.kind === 'demo' && <Pill>{kit.simulated}</Pill>}
    </>
  );
  return (
    <Page ref={root} $isNarrow={width < NARROW_WIDTH}>
      <PageTitle title={t.title} isNarrow={width < NARROW_WIDTH} aside={aside}>
        {entries.length > 0 && <Button onClick={() => save(entries)}>{t.saveTranscript}</Button>}
        {isOpen ? <Button onClick={() => void desk.disconnect()}>{t.disconnect}</Button> : isUsed && connect}
      </PageTitle>
      {error && <Failure error={error} title={isOpen ? t.checkFailed : t.sessionFailed} />}
      {cause === 'idle' && <Notice>{t.idle({ minutes: IDLE_LIMIT / MINUTE })}</Notice>}
      {cause === 'refused' && <Notice tone="critical">{t.refused}</Notice>}
      {isUsed && !isOpen && refusal && <Notice>{refusal}</Notice>}
      {status !== 'ACTIVE' && !refusal && isOffline(device, now()) && (
        <Notice tone="warning">{t.offline}</Notice>
      )}
      {others.length > 0 && (
        <Notice>{t.alsoHere({ names: others.map(({ holder }) => holder).join(', ') })}</Notice>
      )}
      <WorkplaceContext.Provider value={{ desk, device }}>
        {isUsed ? <Workbench width={width} /> : invitation()}
      </WorkplaceContext.Provider>
    </Page>
  );
}

const Page = styled(ScrollingPage)`
  display: flex;
  flex-direction: column;
`;
