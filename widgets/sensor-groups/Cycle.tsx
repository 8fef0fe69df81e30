/** Takes pending changes through to processed. Its timers live only as long as it is on screen. */
import { useEffect, type ReactNode } from 'react';
import { processSensorGroups, type SensorGroups } from '../../shared/api/sensor-groups';
import { MINUTE, SECOND } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { LinkButton } from '../../shared/ui/controls';
import { useEvent } from '../../shared/ui/hooks';
import { Muted } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { Failure, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { sensorGroupMessages } from './messages';

const PROCESSING_DELAY = 2 * MINUTE;
const POLL_INTERVAL = 10 * SECOND;
/** The simulator is done within seconds. */
const DEMO_POLL_INTERVAL = SECOND;

export function Cycle({ latest, reload }: { latest: SensorGroups; reload: () => void }): ReactNode {
  const t = useMessages(sensorGroupMessages);
  const [{ client, tenant, can, whyNot, now }, announce] = [useTenant(), useChanged()];
  const { run, error } = useAction();
  const { status = 'PROCESSED', changed_time } = latest;
  const mayApply = can(processSensorGroups) && !whyNot(processSensorGroups);
  const again = useEvent(reload);
  const apply = useEvent(() =>
    run(async () => {
      await client.call(processSensorGroups, { body: {} });
      announce('process-sensor-groups', undefined);
    }),
  );

  useEffect(() => {
    if (status !== 'PENDING' || !mayApply) return;
    const changed = Date.parse(changed_time ?? '') || now();
    const timer = setTimeout(apply, changed + PROCESSING_DELAY - now());
    return () => clearTimeout(timer);
  }, [status, changed_time, mayApply, apply, now]);

  const interval = tenant.kind === 'demo' && status === 'PROCESSING' ? DEMO_POLL_INTERVAL : POLL_INTERVAL;
  useEffect(() => {
    if (status === 'PROCESSED') return;
    const timer = setInterval(() => document.hidden || again(), interval);
    return () => clearInterval(timer);
  }, [status, interval, again]);

  return (
    <div role="status">
      {status === 'PROCESSED' ? (
        <Muted>{t.processed}</Muted>
      ) : error && status === 'PENDING' ? (
        <Failure error={error} title={t.applyFailed} onRetry={apply} />
      ) : status === 'PENDING' ? (
        <Notice tone="warning">
          {t.pending} {mayApply && <LinkButton onClick={apply}>{t.applyNow}</LinkButton>}
        </Notice>
      ) : (
        <Notice>{t.processing}</Notice>
      )}
    </div>
  );
}
