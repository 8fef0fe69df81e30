import type { ReactNode } from 'react';
import { searchDevices, type Device } from '../../../shared/api/devices';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { inviteOwners, withdrawInvitation } from '../../../shared/api/sensor-setup';
import { catalogue } from '../../../shared/query/fields';
import { toDevice } from '../../../shared/search/fleet-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { DangerDialog, Opener } from '../../../shared/ui/changes';
import { Pill } from '../../../shared/ui/controls';
import { useOnFleetChange } from '../../../shared/ui/devices/use-requests';
import { Prose, Row } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts } from '../../../shared/ui/Panel';
import { ListPage, useListStore, type ListProps } from '../../../shared/ui/search/ListPage';
import { Slot } from '../../../shared/ui/Slot';
import type { Column } from '../../../shared/ui/table/columns';
import { textCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { InviteDialog } from './InviteDialog';
import { invitationMessages } from './messages';

const FIELDS = catalogue({ text: 'name policy' });

function Validity({ device }: { device: Device }): ReactNode {
  const t = useMessages(invitationMessages);
  const isExpired = Date.parse(device.activation_code_expiry_time ?? '') < useTenant().now();
  return <Pill $tone={isExpired ? 'warning' : 'good'}>{isExpired ? t.expired : t.valid}</Pill>;
}

function WithdrawDialog({ device, onDone }: { device: Device; onDone: () => void }): ReactNode {
  const t = useMessages(invitationMessages);
  const { client, tenant } = useTenant();

  return (
    <DangerDialog
      title={t.withdrawTitle({ name: visible(device.name) })}
      submitLabel={t.withdrawSubmit}
      change={() => client.call(withdrawInvitation, { params: { ownerId: device.device_owner_id ?? 0 } })}
      onDone={onDone}
      news={['withdraw-invitation', t.withdrawn, { device_ids: [device.id] }]}
    >
      <Prose>{t.withdraws({ tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}

export function Invitations({ search, tabs }: { search: ListProps; tabs: ReactNode }): ReactNode {
  const t = useMessages(invitationMessages);
  const { client } = useTenant();
  const store = useListStore('sensor-invitations', search);
  useOnFleetChange(() => store.refresh());
  const expiry = (device: Device): ReactNode => <Time value={device.activation_code_expiry_time} />;

  async function load(signal: AbortSignal): Promise<Device[]> {
    const body = { criteria: { status: ['PENDING'] }, rows: MAX_SEARCH_DEPTH };
    const { rows } = await client.call(searchDevices, { body }, signal);
    // A row is told to the host page when it is opened.
    return rows.map((row) => ({ ...row, activation_code: undefined, uninstall_code: undefined }));
  }

  const columns: Column<Device>[] = [
    {
      id: 'name',
      label: t.owner,
      width: 220,
      sortField: 'name',
      cell: (one, drawn) => (
        <>
          {twoLines(one.name, drawn.includes('policy') ? undefined : one.policy_name)}
          {!drawn.includes('code') && <Validity device={one} />}
        </>
      ),
    },
    {
      id: 'policy',
      label: t.policy,
      width: 180,
      sortField: 'policy',
      cell: (one) => textCell(one.policy_name),
    },
    { id: 'code', label: t.code, width: 96, cell: (one) => <Validity device={one} /> },
    { id: 'expires', label: t.expires, width: 210, showFrom: 760, sortField: 'expires', cell: expiry },
  ];

  return (
    <ListPage<Device>
      {...{ store, columns, load }}
      type="device"
      words={t}
      fields={FIELDS}
      textsOf={({ name, policy_name }) => ({ name, policy: policy_name })}
      ordersOf={(one) => ({ expires: one.activation_code_expiry_time })}
      idOf={({ id }) => String(id)}
      nameOf={({ name }) => visible(name)}
      note={tabs}
      actions={
        <Opener call={inviteOwners} look="primary" dialog={<InviteDialog />}>
          {t.invite}
        </Opener>
      }
      panel={(device) => (
        <>
          <Row $wrap $gap={6}>
            <PageLink to={toDevice(device.id)} look="button">
              {t.open}
            </PageLink>
            <Opener
              call={withdrawInvitation}
              whyNot={!device.device_owner_id && t.noOwner}
              dialog={<WithdrawDialog device={device} onDone={() => store.change({ open: undefined })} />}
            >
              {t.withdraw}
            </Opener>
            <Slot name="device.buttons" props={{ target: { devices: [device] } }} />
          </Row>
          <Facts
            facts={[
              [t.policy, device.policy_name],
              [t.code, <Validity device={device} />],
              [t.expires, expiry(device)],
            ]}
          />
        </>
      )}
    />
  );
}
