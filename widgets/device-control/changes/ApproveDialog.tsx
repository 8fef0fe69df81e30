/** Approves drives that have been seen: each alone, or with all of its product or vendor. */
import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/device-control';
import type { SearchBody } from '../../../shared/api/search';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { useRequest } from '../../../shared/ui/request';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { identityKeyOf, isWildcard, tidyApproval } from '../../../shared/usb/approvals';
import { driveName } from '../describe';
import { usbMessages } from '../messages';
import { ApprovalReach } from './ApprovalReach';
import { changeMessages } from './messages';
import { useStanding } from './standing';

const BREADTHS = ['serial', 'product', 'vendor'] as const;
type Breadth = (typeof BREADTHS)[number];

/** A drive that lacks an id is left out, since its approval would be a wildcard. A drive chooses its own serial number, so that may be `*`. */
function identityAt(
  breadth: Breadth,
  { vendor_id, product_id, serial_number }: api.UsbIdentity,
): api.UsbIdentity[] {
  if (breadth === 'vendor') return [{ vendor_id }];
  if (!product_id) return [];
  if (breadth === 'product') return [{ vendor_id, product_id }];
  return isWildcard(serial_number) ? [] : [{ vendor_id, product_id, serial_number }];
}

interface Props {
  /** The drives, or the search for them. */
  drives: (api.UsbIdentity & api.UsbNames)[] | SearchBody;
  store?: SearchStore;
}

export function ApproveDialog({ drives: given, store }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(usbMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const standing = useStanding();
  const request = useRequest([], async (signal) =>
    Array.isArray(given)
      ? { rows: given, total: given.length }
      : client.call(api.searchDrives, { body: { ...given, rows: api.MAX_APPROVALS_AT_ONCE } }, signal),
  );
  const [breadth, setBreadth] = useState<Breadth>('serial');
  const [approval_name, setName] = useState('');
  const [notes, setNotes] = useState('');
  const drives = request.data?.rows ?? [];
  const identities = drives.flatMap((drive) => identityAt(breadth, drive));
  const wanted = new Map(identities.map((identity) => [identityKeyOf(identity), identity]));
  for (const held of standing.data?.approvals ?? []) wanted.delete(identityKeyOf(held));
  const body = [...wanted.values()].map((identity) => tidyApproval({ ...identity, approval_name, notes }));

  async function submit(): Promise<void> {
    const items = await client.call(api.addApprovals, { body });
    store?.clearSelection();
    changed('approve-usb', t.approved(body.length), { items });
  }

  const [only, second] = drives;
  return (
    <ChangeDialog
      title={t.approveTitle({ drives: only && !second ? driveName(only) : words.drives(drives.length) })}
      width={520}
      submitLabel={t.approve}
      isDisabled={!standing.data || body.length === 0}
      hasEdits={Boolean(approval_name || notes)}
      onSubmit={submit}
    >
      <SelectField
        label={t.breadth}
        options={BREADTHS}
        labelOf={(name) => (name === 'serial' ? t.serial(drives.length) : t[name])}
        value={breadth}
        onChange={setBreadth}
      />
      <TextField label={t.name} maxLength={api.MAX_APPROVAL_NAME} value={approval_name} onChange={setName} />
      <TextField
        label={t.notes}
        maxLength={api.MAX_APPROVAL_NOTES}
        rows={2}
        value={notes}
        onChange={setNotes}
      />
      <Loaded request={request}>
        {({ total }) => (
          <>
            {total > drives.length && <Notice tone="warning">{t.capped({ count: drives.length })}</Notice>}
            {identities.length < drives.length && (
              <Notice tone="warning">{t.noSerial(drives.length - identities.length)}</Notice>
            )}
            {body.length > 0 ? (
              <ApprovalReach {...{ standing }} added={body} />
            ) : (
              <Notice>{t.nothingToAdd}</Notice>
            )}
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
