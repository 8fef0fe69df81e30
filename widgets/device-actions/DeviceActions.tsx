import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { searchDevices } from '../../shared/api/devices';
import type { Destination } from '../../shared/search/address';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { useFleetRevision } from '../../shared/ui/devices/use-requests';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Clipped, Muted, Row, Spacer } from '../../shared/ui/layout';
import { Card, ScrollingPage } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { SubjectForm } from '../../shared/ui/SubjectForm';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { devicesWithIds } from './find-devices';
import { actionMessages } from './messages';
import { ActionButtons, RequestsOf } from './Offers';

export interface DeviceActionsProps {
  /** Separated by commas or spaces. */
  deviceIds?: string;
}

const MAX_IDS = 100;

function idsIn(text: string): number[] | undefined {
  const parts = text.split(/[\s,]+/).filter(Boolean);
  const isUsable =
    parts.length > 0 && parts.length <= MAX_IDS && parts.every((part) => /^\d{1,15}$/.test(part));
  return isUsable ? [...new Set(parts.map(Number))] : undefined;
}

const pageOf = (ids: string): Destination => ({ page: 'device-actions', params: { ids } });

export function DeviceActions({ deviceIds }: DeviceActionsProps): ReactNode {
  const t = useMessages(actionMessages);
  const [subject, choose] = useSubject(deviceIds, pageOf);
  const ids = idsIn(subject);
  if (!useTenant().can(searchDevices)) return <Forbidden />;
  if (ids) return <Chosen key={subject} ids={ids} />;
  return (
    <SubjectForm
      icon={Wrench}
      words={{ title: t.formTitle, hint: t.formHint, label: t.formLabel, submit: t.formSubmit }}
      initial={subject}
      problemOf={(text) => !idsIn(text) && t.formProblem({ most: MAX_IDS })}
      onSubmit={choose}
    />
  );
}

function Chosen({ ids }: { ids: number[] }): ReactNode {
  const t = useMessages(actionMessages);
  const { client } = useTenant();
  const request = useRequest([useFleetRevision()], (signal) => devicesWithIds(client, ids, signal));
  useReady(request.data !== undefined);
  return (
    <ScrollingPage>
      <PageTitle title={t.title}>
        <ActionButtons target={{ devices: request.data?.devices ?? [] }} />
      </PageTitle>
      <Card>
        <Section title={t.devices}>
          <Loaded request={request}>
            {({ devices, missing = 0 }) => (
              <>
                {devices.map((device) => (
                  <Row key={device.id} $gap={6}>
                    <PageLink to={toDevice(device.id)}>
                      <Clipped>{visible(device.name)}</Clipped>
                    </PageLink>
                    <Spacer />
                    <DeviceStatus device={device} />
                  </Row>
                ))}
                {missing > 0 && <Muted>{devices.length > 0 ? t.missing(missing) : t.noneFound}</Muted>}
              </>
            )}
          </Loaded>
        </Section>
      </Card>
      <Card>
        <RequestsOf ids={ids} />
      </Card>
    </ScrollingPage>
  );
}
