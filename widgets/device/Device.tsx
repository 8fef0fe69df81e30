import { Monitor, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { getDevice, searchDevices } from '../../shared/api/devices';
import { clause } from '../../shared/query/escape';
import type { Destination } from '../../shared/search/address';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { useFleetRevision } from '../../shared/ui/devices/use-requests';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Clipped, Muted, Spacer } from '../../shared/ui/layout';
import { Option } from '../../shared/ui/Menu';
import { Misconfigured } from '../../shared/ui/Misconfigured';
import { Empty, Failure, Loading } from '../../shared/ui/States';
import { SubjectForm } from '../../shared/ui/SubjectForm';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { DeviceView } from './DeviceView';
import { devicePageMessages } from './messages';
import { devicesCalled, hostOf } from './names';

export interface DeviceProps {
  deviceId?: string;
  /** With or without its domain. `deviceId` wins if both are given. */
  deviceName?: string;
}

const ID = /^\d{1,15}$/;
const CANDIDATES_READ = 200;
const CANDIDATES_LISTED = 10;

function pageOf(subject: string): Destination {
  return ID.test(subject) ? toDevice(subject) : { page: 'device', params: { name: subject } };
}

export function DevicePage({ deviceId, deviceName }: DeviceProps): ReactNode {
  const t = useMessages(devicePageMessages);
  const [givenId, givenName] = [String(deviceId ?? '').trim(), String(deviceName ?? '').trim()];
  const [subject, choose] = useSubject(givenId || givenName, pageOf);
  if (!useTenant().can(searchDevices)) return <Forbidden />;
  if (subject === '') {
    return (
      <SubjectForm
        icon={Monitor}
        words={{ title: t.formTitle, hint: t.formHint, label: t.formLabel, submit: t.formSubmit }}
        problemOf={(text) => text === '' && t.formProblem}
        onSubmit={choose}
      />
    );
  }
  if (subject === givenId && !ID.test(subject))
    return <Misconfigured message={t.badId({ value: subject })} />;
  const isId = ID.test(subject) && (givenId !== '' || subject !== givenName);
  return isId ? (
    <ById key={subject} id={Number(subject)} />
  ) : (
    <ByName key={subject} name={subject} onChoose={choose} />
  );
}

function ById({ id }: { id: number }): ReactNode {
  const t = useMessages(devicePageMessages);
  const { data, error, reload } = useCall(getDevice, { params: { deviceId: id } }, useFleetRevision());
  useReady(data !== undefined);
  if (error) return <Failure error={error} title={t.loadFailed} onRetry={reload} isLarge />;
  return data ? <DeviceView device={data} /> : <Loading isLarge />;
}

function ByName({ name, onChoose }: { name: string; onChoose: (id: string) => void }): ReactNode {
  const t = useMessages(devicePageMessages);
  const body = { query: clause(undefined, hostOf(name) || name), rows: CANDIDATES_READ };
  const { data, error, reload } = useCall(searchDevices, { body });
  const called = devicesCalled(name, data?.rows ?? []);
  const only = called.length === 1 ? called[0] : undefined;
  useReady(data !== undefined && !only);
  if (error) return <Failure error={error} title={t.loadFailed} onRetry={reload} isLarge />;
  if (!data) return <Loading isLarge />;
  if (only) return <ById id={only.id} />;
  // Acting on the wrong machine is worse than asking.
  const listed = (called.length > 0 ? called : data.rows).slice(0, CANDIDATES_LISTED);
  return (
    <Empty
      icon={SearchX}
      title={(called.length > 0 ? t.several : t.notFound)({ name })}
      hint={called.length > 0 ? t.which : listed.length > 0 ? t.similar : t.notFoundHint}
    >
      <Candidates>
        {listed.map((device) => (
          <Option key={device.id} type="button" onClick={() => onChoose(String(device.id))}>
            <Clipped>{visible(device.name)}</Clipped>
            <Spacer />
            <Muted>
              <Time value={device.last_contact_time} isRelative />
            </Muted>
            <DeviceStatus device={device} most={1} />
          </Option>
        ))}
      </Candidates>
    </Empty>
  );
}

const Candidates = styled.div`
  width: 300px;
  white-space: nowrap;
`;
