/** What this area adds beside a device, in whichever widget it appears. */
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { getDevice, type Device } from '../../shared/api/devices';
import type { DeviceAction } from '../../shared/devices/orders';
import type { DeviceTarget, SlotProps } from '../../shared/element/slots';
import { toInbox } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { useDeviceLabel } from '../../shared/ui/devices/messages';
import { RequestList } from '../../shared/ui/devices/RequestList';
import { useFleetRevision, useRequests } from '../../shared/ui/devices/use-requests';
import { Muted } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { Loading } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useOffers, type Offer } from './calls';
import { actionMessages } from './messages';
import { useObstacles } from './use-obstacles';

const ActionDialog = onDemand(async () => (await import('./ActionDialog')).ActionDialog);

const RECENT = 5;

type Props = SlotProps['device.buttons'];

function isQuarantine(action: DeviceAction): boolean {
  return action === 'QUARANTINE' || action === 'RELEASE';
}

/** With the devices at hand, only what would change one of them is offered. */
function useFitting(offers: Offer[], devices: Device[] | undefined): Offer[] {
  const obstacleTo = useObstacles(offers.length > 0 ? devices : undefined, useFleetRevision());
  return offers.filter(({ action }) => devices?.some((device) => !obstacleTo({ action }, device)) ?? true);
}

function onlyIdOf(target: DeviceTarget): number | undefined {
  return 'ids' in target && target.ids.length === 1 ? target.ids[0] : undefined;
}

function ActionItems({ target, hash, offers }: Props & { offers: Offer[] }): ReactNode {
  const t = useMessages(actionMessages);
  const actionLabel = useDeviceLabel('action_');
  const { show } = useTenant();
  const deviceId = offers.length > 0 ? onlyIdOf(target) : undefined;
  const { data, isLoading } = useCall(
    getDevice,
    deviceId === undefined ? undefined : { params: { deviceId } },
  );
  const fitting = useFitting(offers, data && [data]);
  if (isLoading && !data)
    return (
      <Note as="div" role="none">
        <Loading />
      </Note>
    );
  return fitting.map(({ action, whyNot }) => (
    <MenuItem
      key={action}
      whyNot={whyNot}
      onSelect={() => show(<ActionDialog {...{ action, target, hash }} />)}
    >
      {t.item({ action: actionLabel(action) })}
    </MenuItem>
  ));
}

export function QuarantineItems({ deviceId }: SlotProps['device.actions']): ReactNode {
  const offers = useOffers().filter(({ action }) => isQuarantine(action));
  return <ActionItems target={{ ids: [Number(deviceId)] }} offers={offers} />;
}

export function ActionButtons({ target, hash }: Props): ReactNode {
  const t = useMessages(actionMessages);
  const { show } = useTenant();
  const devices = 'devices' in target ? target.devices : undefined;
  const offers = useFitting(useOffers(), devices);
  const upFront = offers.filter(({ action }) => devices && isQuarantine(action));
  const rest = offers.filter((offer) => !upFront.includes(offer));
  const label = upFront.length > 0 ? t.more : t.menu;
  const trigger = (
    <>
      {label}
      <ChevronDown />
    </>
  );
  return (
    <>
      {upFront.map(({ action, whyNot }) => (
        <Button
          key={action}
          disabled={Boolean(whyNot)}
          title={whyNot}
          onClick={() => show(<ActionDialog {...{ action, target }} />)}
        >
          {action === 'QUARANTINE' ? t.quarantine : t.release}
        </Button>
      ))}
      {rest.length > 0 && (
        <Menu trigger={trigger} label={label} placement="bottom-end">
          <ActionItems {...{ target, hash }} offers={rest} />
        </Menu>
      )}
    </>
  );
}

export function RecentRequests({ device }: SlotProps['device.panels']): ReactNode {
  return useTenant().tenant.kind !== 'local' && <RequestsOf ids={[device.id]} />;
}

export function RequestsOf({ ids }: { ids: number[] }): ReactNode {
  const t = useMessages(actionMessages);
  const request = useRequests({ criteria: { device_id: ids }, rows: ids.length > 1 ? 4 * RECENT : RECENT });
  const total = request.data?.num_found ?? 0;
  const all = <PageLink to={toInbox({ device_id: ids.map(String) })}>{t.all(total)}</PageLink>;
  return (
    <Section title={t.recent} aside={total > 0 && all}>
      <RequestList request={request} by={ids.length > 1 ? 'both' : 'action'} whenEmpty={t.noRecent} />
    </Section>
  );
}

const Note = styled(Muted)`
  padding: 6px 8px;
`;
