import { useState, type ReactNode } from 'react';
import { searchAlerts } from '../../shared/api/alerts';
import * as api from '../../shared/api/general-settings';
import { MerlonError } from '../../shared/client/errors';
import { isAddress, tidyHost } from '../../shared/devices/network-names';
import { clause } from '../../shared/query/escape';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { PASSING_TIME, useSettled } from '../../shared/ui/hooks';
import { Muted, Prose, Row } from '../../shared/ui/layout';
import { PlainTable } from '../../shared/ui/page';
import { SettingCard } from '../../shared/ui/SettingCard';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { settingMessages } from './messages';

type Edit = (addresses: api.ApprovedAddress[]) => api.ApprovedAddress[];

/** The whole list is sent, so each change is made to the list as it is at that moment. */
function useEdit(ruleConfigId: string): (edit: Edit) => Promise<void> {
  const { client } = useTenant();
  return async (edit) => {
    const params = { ruleConfigId };
    const latest = await client.call(api.getCollectionConfig, { params });
    const parameters = {
      ...latest.parameters,
      ids_approved_list: edit(latest.parameters?.ids_approved_list ?? []),
    };
    await client.call(api.updateCollectionConfig, { params, body: { ...latest, parameters } });
  };
}

export function ApprovedAddresses(): ReactNode {
  const t = useMessages(settingMessages);
  const request = useCall(api.findApprovedAddresses, {});
  const adder = request.data && (
    <Opener call={api.updateCollectionConfig} dialog={<AddressDialog configId={request.data.id} />}>
      {t.approve}
    </Opener>
  );
  return (
    <SettingCard call={api.findApprovedAddresses} title={t.approved} hint={t.approvedHint} aside={adder}>
      <Loaded request={request} failureTitle={t.approvedFailed}>
        {(config) => (config ? <Addresses config={config} /> : <Notice>{t.noList}</Notice>)}
      </Loaded>
    </SettingCard>
  );
}

function Addresses({ config: { id: configId, parameters } }: { config: api.CollectionConfig }): ReactNode {
  const t = useMessages(settingMessages);
  if (!parameters?.ids_approved_list?.length) return <Muted>{t.none}</Muted>;
  return (
    <PlainTable>
      <thead>
        <tr>
          <th>{t.address}</th>
          <th>{t.note}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {parameters.ids_approved_list.map((address) => {
          const entry = address.ip_address;
          const opener = { call: api.updateCollectionConfig, look: 'link' } as const;
          return (
            <tr key={entry}>
              <td style={{ minWidth: 112 }}>{visible(entry)}</td>
              <td>{visible(address.note ?? '')}</td>
              <td style={{ minWidth: 64, paddingInlineEnd: 0 }}>
                <Row $wrap style={{ justifyContent: 'end', rowGap: 0 }}>
                  <Opener
                    {...opener}
                    label={t.editOne({ entry })}
                    dialog={<AddressDialog {...{ configId, address }} />}
                  >
                    {t.edit}
                  </Opener>
                  <Opener
                    {...opener}
                    label={t.removeOne({ entry })}
                    dialog={<RemoveDialog {...{ configId, entry }} />}
                  >
                    {t.remove}
                  </Opener>
                </Row>
              </td>
            </tr>
          );
        })}
      </tbody>
    </PlainTable>
  );
}

function Reach({ entry }: { entry: string }): ReactNode {
  const t = useMessages(settingMessages);
  const { tenant } = useTenant();
  const settled = useSettled(entry, PASSING_TIME);
  const criteria = { type: ['INTRUSION_DETECTION_SYSTEM'] };
  const body = {
    query: clause('netconn_remote_ip', settled),
    criteria,
    time_range: { range: '-30d' },
    rows: 1,
  };
  const { data, isLoading } = useCall(searchAlerts, { body });
  return (
    <Notice tone="warning">
      {t.silences({ tenant: tenant.name })}{' '}
      {data && !isLoading && settled === entry && t.pastAlerts(data.total)}
    </Notice>
  );
}

/** With `address`, it changes that one's note. */
function AddressDialog({
  configId,
  address,
}: {
  configId: string;
  address?: api.ApprovedAddress;
}): ReactNode {
  const t = useMessages(settingMessages);
  const [edit, announce] = [useEdit(configId), useChanged()];
  const [typed, setTyped] = useState('');
  const [note, setNote] = useState(address?.note ?? '');
  const entry = address?.ip_address ?? tidyHost(typed);
  const isValid = address !== undefined || isAddress(entry);

  async function submit(): Promise<void> {
    await edit((all) => {
      const twin = all.find(({ ip_address }) => tidyHost(ip_address) === tidyHost(entry));
      if (twin && !address) throw new MerlonError('invalid', t.listed({ entry }), { field: 'ip_address' });
      if (!twin && address) throw new MerlonError('invalid', t.gone({ entry }));
      const next = { ip_address: entry, ...twin, note: note.trim() };
      return twin ? all.with(all.indexOf(twin), next) : [...all, next];
    });
    announce(
      address ? 'update-approved-address' : 'approve-address',
      (address ? t.saved : t.added)({ entry }),
      { id: entry },
    );
  }

  return (
    <ChangeDialog
      title={address ? t.editOne({ entry }) : t.approveTitle}
      submitLabel={address ? t.save : t.approveSubmit}
      isValid={isValid}
      hasEdits={typed !== '' || note !== (address?.note ?? '')}
      fields={address ? [] : ['ip_address']}
      onSubmit={submit}
    >
      {!address && (
        <TextField
          name="ip_address"
          label={t.address}
          autoComplete="off"
          problem={!isValid && t.addressProblem}
          value={typed}
          onChange={setTyped}
        />
      )}
      <TextField
        label={t.optionalNote}
        maxLength={api.MAX_ADDRESS_NOTE_LENGTH}
        value={note}
        onChange={setNote}
      />
      {!address && isValid && <Reach entry={entry} />}
    </ChangeDialog>
  );
}

function RemoveDialog({ configId, entry }: { configId: string; entry: string }): ReactNode {
  const t = useMessages(settingMessages);
  const [{ tenant }, edit] = [useTenant(), useEdit(configId)];

  return (
    <DangerDialog
      title={t.removeOne({ entry })}
      submitLabel={t.removeSubmit}
      change={() => edit((all) => all.filter(({ ip_address }) => ip_address !== entry))}
      news={['remove-approved-address', t.removed({ entry }), { id: entry }]}
    >
      <Prose>{t.unsilences({ tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}
