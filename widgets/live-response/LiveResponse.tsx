import type { ReactNode } from 'react';
import { getDevice } from '../../shared/api/devices';
import { listSessionSeats, startSession } from '../../shared/api/live-response';
import { getPolicy } from '../../shared/api/policies';
import { obstacleToSession } from '../../shared/live/eligibility';
import { toLiveResponse } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Misconfigured } from '../../shared/ui/Misconfigured';
import { RevisionContext, useRequest } from '../../shared/ui/request';
import { Failure, Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { DeviceChooser } from './DeviceChooser';
import { liveMessages } from './messages';
import { SessionPage } from './SessionPage';

export interface LiveResponseProps {
  deviceId?: string;
}

export function LiveResponse({ deviceId }: LiveResponseProps): ReactNode {
  const t = useMessages(liveMessages);
  const { can } = useTenant();
  const [subject, choose] = useSubject(String(deviceId ?? ''), toLiveResponse);
  if (!can(listSessionSeats) || !can(getDevice)) return <Forbidden />;
  if (subject === '') return <DeviceChooser onChoose={choose} />;
  if (!/^\d{1,15}$/.test(subject)) return <Misconfigured message={t.badId({ value: subject })} />;
  // A refresh that failed would take the session's page away with it.
  return (
    <RevisionContext.Provider value={0}>
      <Checked key={subject} deviceId={Number(subject)} />
    </RevisionContext.Provider>
  );
}

function Checked({ deviceId }: { deviceId: number }): ReactNode {
  const t = useMessages(liveMessages);
  const { client, can, whyNot } = useTenant();
  const { data, error, reload } = useRequest([deviceId], async (signal) => {
    const device = await client.call(getDevice, { params: { deviceId } }, signal);
    const policyId = can(getPolicy) && !whyNot(startSession) ? device.policy_id : undefined;
    const policy = policyId
      ? await client.call(getPolicy, { params: { policyId } }, signal).catch((failure: { code?: string }) => {
          // A key without the right to read policies may still open sessions, and the vendor then decides.
          if (failure.code !== 'UPSTREAM_FORBIDDEN') throw failure as Error;
        })
      : undefined;
    return { device, obstacle: obstacleToSession(device, policy ?? undefined) };
  });
  useReady(data !== undefined);
  if (error) return <Failure error={error} title={t.lookUpFailed} onRetry={reload} isLarge />;
  return data ? <SessionPage {...data} /> : <Loading isLarge />;
}
