/** Adds an approval by its ids, or edits one. */
import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/device-control';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { MerlonError } from '../../../shared/client/errors';
import { merged } from '../../../shared/groups/merge';
import { isSame } from '../../../shared/policies/same';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { identityKeyOf, problemsWith, tidyApproval } from '../../../shared/usb/approvals';
import { productName } from '../describe';
import { usbMessages } from '../messages';
import { ApprovalReach } from './ApprovalReach';
import { changeMessages } from './messages';
import { useStanding } from './standing';

type Draft = Required<api.NewApproval>;

const MEMBERS = ['vendor_id', 'product_id', 'serial_number', 'approval_name', 'notes'] as const;

function draftOf(approval: Partial<api.NewApproval> = {}): Draft {
  const { vendor_id = '', product_id = '', serial_number = '', approval_name = '', notes = '' } = approval;
  return { vendor_id, product_id, serial_number, approval_name, notes };
}

export function ApprovalDialog({ approval: given }: { approval?: api.Approval }): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(usbMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const standing = useStanding();
  const [approval, setApproval] = useState(given);
  const [draft, setDraft] = useState(draftOf(approval));
  const problems = problemsWith(draft);
  const body = tidyApproval(draft);
  const isRepeated = standing.data?.approvals.some(
    (other) => other.id !== approval?.id && identityKeyOf(other) === identityKeyOf(body),
  );
  if (isRepeated) problems.push({ member: 'vendor_id', message: t.repeated });
  const hasIds = problemsWith({ ...draft, approval_name: '', notes: '' }).length === 0;
  const hasOtherIds = !approval || identityKeyOf(approval) !== identityKeyOf(body);

  /** A save sends every member, so a changed note would otherwise undo someone else's narrower ids. */
  async function checkUnchanged(before: api.Approval): Promise<void> {
    const { rows } = await client.call(api.searchApprovals, { body: { rows: MAX_SEARCH_DEPTH } });
    const latest = rows.find(({ id }) => id === before.id);
    if (!latest || isSame(draftOf(latest), draftOf(before))) return;
    setDraft(merged(draftOf(before), draft, draftOf(latest)));
    setApproval(latest);
    standing.reload();
    throw new MerlonError('invalid', t.overtaken);
  }

  async function submit(): Promise<void> {
    if (approval) {
      await checkUnchanged(approval);
      const item = await client.call(api.updateApproval, { params: { approvalId: approval.id }, body });
      changed('edit-usb-approval', t.edited, { item });
    } else {
      const items = await client.call(api.addApprovals, { body: [body] });
      changed('approve-usb', t.approved(1), { items });
    }
  }

  const field = (
    name: keyof Draft,
    label: string,
    more: { hint?: string; rows?: number } = {},
  ): ReactNode => (
    <TextField
      {...{ name, label, ...more }}
      problem={problems.find(({ member }) => member === name)?.message}
      value={draft[name]}
      onChange={(text) => setDraft({ ...draft, [name]: text })}
    />
  );
  return (
    <ChangeDialog
      title={approval ? t.editTitle : t.addTitle}
      width={520}
      submitLabel={approval ? t.save : t.approve}
      isValid={problems.length === 0}
      isDisabled={!standing.data}
      hasEdits={MEMBERS.some((name) => draft[name] !== draftOf(approval)[name])}
      fields={[...MEMBERS]}
      onSubmit={submit}
    >
      {!approval && <SeenProducts chosen={body} onChoose={(ids) => setDraft({ ...draft, ...ids })} />}
      {field('vendor_id', words.vendorId, { hint: t.vendorHint })}
      {field('product_id', words.productId, { hint: t.productHint })}
      {field('serial_number', words.serial, { hint: t.serialHint })}
      {field('approval_name', t.name)}
      {field('notes', t.notes, { rows: 2 })}
      {((hasIds && hasOtherIds) || standing.error) && (
        <ApprovalReach {...{ standing }} added={[body]} removed={approval ? [approval] : []} />
      )}
    </ChangeDialog>
  );
}

type Ids = Pick<Draft, 'vendor_id' | 'product_id'>;

function SeenProducts({
  chosen,
  onChoose,
}: {
  chosen: api.UsbIdentity;
  onChoose: (ids: Ids) => void;
}): ReactNode {
  const t = useMessages(changeMessages);
  const { data = [], error, isLoading } = useCall(api.listUsbProducts, {});
  if (error) return <Notice tone="warning">{t.suggestionsFailed}</Notice>;
  if (data.length === 0 && !isLoading) return null;
  const choices = new Map<string, Ids & { label: string }>();
  for (const { vendor_id, vendor_name: name, products } of data) {
    const vendor = { vendor_id, vendor_name: name ?? undefined };
    const label = t.everyProductOf({ vendor: productName(vendor) });
    choices.set(identityKeyOf(vendor), { vendor_id, product_id: '', label });
    for (const { product_id, product_name } of products) {
      const product = { ...vendor, product_id, product_name: product_name ?? undefined };
      choices.set(identityKeyOf(product), { vendor_id, product_id, label: productName(product) });
    }
  }
  const current = identityKeyOf({ ...chosen, serial_number: undefined });
  return (
    <SelectField
      label={t.seenProducts}
      options={['', ...choices.keys()]}
      labelOf={(key) => choices.get(key)?.label ?? t.choose}
      value={choices.has(current) ? current : ''}
      onChange={(key) => {
        const { vendor_id = '', product_id = '' } = choices.get(key) ?? {};
        onChoose({ vendor_id, product_id });
      }}
    />
  );
}
