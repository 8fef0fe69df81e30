import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { getDevice, searchDevices, type Device } from '../../api/devices';
import { hasSensor, isIncompatibleWindows, isLiveResponseKilled } from '../../devices/state';
import { deviceFilter, toDevice, toDevices } from '../../search/fleet-links';
import { toAssetGroup } from '../../search/group-links';
import { useMessages } from '../catalogue';
import { useCopy } from '../clipboard';
import { LinkButton, Pill } from '../controls';
import { Muted, Row } from '../layout';
import { PageLink } from '../PageLink';
import { FactSection } from '../Panel';
import { Loaded } from '../States';
import { useCall, useTenant } from '../tenant';
import { visible } from '../text';
import { Time } from '../Time';
import { font } from '../tokens';
import { HostingFacts, pivotFact, textFact } from './HostingFacts';
import { deviceMessages, useDeviceLabel } from './messages';

const at = (time: string | undefined): ReactNode => time && <Time value={time} />;

export function DeviceFacts({ device }: { device: Device }): ReactNode {
  const t = useMessages(deviceMessages);
  const label = useDeviceLabel();
  const isImported = useTenant().tenant.kind === 'local';
  const named = (value: string | undefined): string | undefined => value && label(value);
  return (
    <FactSection
      title={t.device}
      facts={[
        [isImported ? t.lastSeen : t.lastContact, at(device.last_contact_time)],
        [t.firstSeen, isImported && at(device.registered_time)],
        [t.policy, textFact(device.policy_name ?? device.policy_id?.toString())],
        [t.assigned, device.policy_override && t.byHand],
        [t.user, pivotFact('login_user_name', device.login_user_name)],
        [device.status === 'PENDING' ? t.invited : t.installedBy, textFact(device.email)],
        [t.os, textFact(device.os_version) ?? named(device.os)],
        [t.type, !isImported && named(device.deployment_type)],
        [t.priority, named(device.target_priority)],
        [t.groups, Boolean(device.asset_group?.length) && <GroupLinks device={device} />],
        [t.internalIp, pivotFact('last_internal_ip_address', device.last_internal_ip_address)],
        [t.externalIp, pivotFact('last_external_ip_address', device.last_external_ip_address)],
        [t.location, named(device.last_location)],
        [t.mac, textFact(device.mac_address?.replace(/([\da-f]{2})(?=[\da-f])/gi, '$1:'))],
        [t.id, pivotFact(undefined, String(device.id))],
      ]}
    />
  );
}

function GroupLinks({ device }: { device: Device }): ReactNode {
  return (
    <Row $wrap style={{ gap: '0 12px' }}>
      {device.asset_group?.map(({ id, name }) => (
        <PageLink key={id} to={toAssetGroup(id)}>
          {visible(name)}
        </PageLink>
      ))}
    </Row>
  );
}

export function SensorFacts({ device }: { device: Device }): ReactNode {
  const t = useMessages(deviceMessages);
  const label = useDeviceLabel();
  const isImported = useTenant().tenant.kind === 'local';
  const { sensor_version, sensor_states, activation_code, uninstall_code } = device;
  const isLive = hasSensor(device);
  const isPending = device.status === 'PENDING';
  const enabled = sensor_states?.includes('LIVE_RESPONSE_ENABLED') ? t.liveResponseOn : t.liveResponseOff;
  const version = sensor_version && (
    <Row $wrap $gap={6}>
      {visible(sensor_version)}
      {isLive && device.sensor_out_of_date && <Pill $tone="warning">{t.outOfDate}</Pill>}
      {device.sensor_pending_update && <Pill $tone="accent">{t.updating}</Pill>}
      {isLive && isIncompatibleWindows(device) && <Muted>{t.incompatible}</Muted>}
    </Row>
  );
  return (
    <>
      <FactSection
        title={t.sensor}
        facts={[
          [t.version, version],
          [t.registered, !isImported && at(device.registered_time)],
          [t.deregistered, at(device.deregistered_time)],
          [t.scan, device.scan_status && label(device.scan_status)],
          [
            t.liveResponse,
            isLive && sensor_states && (isLiveResponseKilled(device) ? t.liveResponseKilled : enabled),
          ],
          [t.nsx, device.nsx_enabled && label(device.nsx_distributed_firewall_policy ?? t.noNsxTag)],
          [
            t.activationCode,
            activation_code && (
              <Secret key={activation_code} name={t.activationCode} code={activation_code} />
            ),
          ],
          [t.codeExpires, isPending && at(device.activation_code_expiry_time)],
          [
            t.uninstallCode,
            isLive && uninstall_code && (
              <Secret key={uninstall_code} name={t.uninstallCode} code={uninstall_code} />
            ),
          ],
        ]}
      />
      <FactSection
        title={t.desktops}
        facts={[
          [
            t.goldenImage,
            Number(device.golden_device_id) > 0 && <GoldenImage id={Number(device.golden_device_id)} />,
          ],
          [t.clones, device.golden_device_status === 'GOLDEN_DEVICE' && <Clones id={device.id} />],
        ]}
      />
      <HostingFacts machine={device} />
    </>
  );
}

/** It is not in the page until it is asked for, so a shared screen or a screenshot does not give it away. */
function Secret({ name, code }: { name: string; code: string }): ReactNode {
  const t = useMessages(deviceMessages);
  const copy = useCopy();
  const [isShown, setShown] = useState(false);
  return (
    <Row>
      <CodeText>{isShown ? visible(code) : '••••••••'}</CodeText>
      <LinkButton
        aria-label={isShown ? undefined : t.showCode({ name: name.toLowerCase() })}
        onClick={() => (isShown ? copy(code) : setShown(true))}
      >
        {isShown ? t.copy : t.show}
      </LinkButton>
    </Row>
  );
}

function GoldenImage({ id }: { id: number }): ReactNode {
  const image = useCall(getDevice, { params: { deviceId: id } }).data;
  return <PageLink to={toDevice(id)}>{visible(image?.name ?? `#${id}`)}</PageLink>;
}

function Clones({ id }: { id: number }): ReactNode {
  const t = useMessages(deviceMessages);
  const criteria = { golden_device_id: [String(id)] };
  return (
    <Loaded request={useCall(searchDevices, { body: { ...deviceFilter({ criteria }, 'vdis'), rows: 1 } })}>
      {({ total }) => <PageLink to={toDevices(criteria, 'vdis')}>{t.cloneCount(total)}</PageLink>}
    </Loaded>
  );
}

const CodeText = styled.span`
  font-family: ${font.mono};
  font-size: 12px;
`;
