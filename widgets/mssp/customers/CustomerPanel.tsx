import { useState, type ReactNode } from 'react';
import {
  MAX_CUSTOMER_NOTE_LENGTH,
  searchCustomers,
  setCustomerNote,
  type Customer,
} from '../../../shared/api/mssp';
import { MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { FormDialog } from '../../../shared/ui/Dialog';
import { TextField } from '../../../shared/ui/Field';
import { Muted, Prose, Row, Stack } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, PanelHeader, Section } from '../../../shared/ui/Panel';
import { readAgain } from '../../../shared/ui/request';
import { Loading, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { LinkControls } from '../links/LinkControls';
import { customerMessages, msspMessages } from '../messages';
import { SyncStatus, troubleOf } from '../SyncStatus';
import { EVERY_TENANT } from '../use-tenants';

interface Props {
  customer: Customer | undefined;
  isLoading: boolean;
  onClose: () => void;
}

export function CustomerPanel({ customer, isLoading, onClose }: Props): ReactNode {
  const t = useMessages(customerMessages);
  return (
    <Stack $gap={16}>
      <PanelHeader title={customer ? visible(customer.name) : t.panel} onClose={onClose} />
      {customer ? (
        <Details {...{ customer, onClose }} />
      ) : isLoading ? (
        <Loading />
      ) : (
        <Muted>{t.notOnPage}</Muted>
      )}
    </Stack>
  );
}

function Details({ customer, onClose }: { customer: Customer; onClose: () => void }): ReactNode {
  const t = useMessages(customerMessages);
  const words = useMessages(msspMessages);
  const { actor, can, whyNot, show } = useTenant();
  const { org_key, kind, sync, note } = customer;
  const trouble = troubleOf(sync, words);
  const edit = customer.may_note && can(setCustomerNote) && (
    <LinkButton
      disabled={Boolean(whyNot(setCustomerNote))}
      title={whyNot(setCustomerNote)}
      onClick={() => show(<NoteDialog customer={customer} />)}
    >
      {t.editNote}
    </LinkButton>
  );
  return (
    <>
      <Row $wrap $gap={6}>
        <PageLink to={{ page: '' }} org={org_key} look="primary">
          {t.open}
        </PageLink>
        <PageLink to={{ page: 'report' }} org={org_key} look="button">
          {t.report}
        </PageLink>
        {actor.isOperator && kind === 'linked' && <LinkControls tenant={customer} onUnlinked={onClose} />}
      </Row>
      {trouble && <Notice tone="warning">{visible(trouble)}</Notice>}
      <Facts
        facts={[
          [t.key, org_key],
          [t.kind, words[kind]],
          [t.vendor, customer.vendor_url],
          [t.manager, visible(customer.parent_name ?? '')],
          [words.sync, <SyncStatus key="" sync={sync} />],
          [t.features, customer.features.map((feature) => words[feature]).join(', ')],
        ]}
      />
      {(note ?? edit) && (
        <Section title={t.note} aside={edit}>
          {note ? <Prose>{visible(note.text)}</Prose> : <Muted>{t.noNote}</Muted>}
          {note && (
            <Muted>
              {t.by({ name: note.by })} · <Time value={note.time} isRelative />
            </Muted>
          )}
        </Section>
      )}
    </>
  );
}

function NoteDialog({
  customer: { org_key, parent_org_key, name, note },
}: {
  customer: Customer;
}): ReactNode {
  const t = useMessages(customerMessages);
  const here = useTenant();
  const { emit, show } = here;
  const { client } = here.reach?.(parent_org_key ?? org_key) ?? here;
  const [text, setText] = useState(note?.text ?? '');
  const [seen, setSeen] = useState(note);

  async function save(): Promise<void> {
    // The staff share one note, and the list that this began from may be hours old.
    const { results } = await here.client.call(searchCustomers, EVERY_TENANT);
    const latest = results.find((one) => one.org_key === org_key)?.note;
    if (latest && latest.text !== seen?.text) {
      setSeen(latest);
      readAgain();
      throw new MerlonError('invalid', t.overtaken({ name: latest.by }), { field: 'note' });
    }
    await client.call(setCustomerNote, { params: { customerKey: org_key }, body: { note: text } });
    emit('action', { action: 'note-tenant', org: org_key });
    readAgain();
  }
  return (
    <FormDialog
      title={t.noteTitle({ name })}
      submitLabel={t.save}
      hasEdits={text !== (note?.text ?? '')}
      fields={['note']}
      onSubmit={save}
      onClose={() => show(undefined)}
    >
      <TextField
        label={t.note}
        name="note"
        hint={t.noteHint}
        rows={6}
        maxLength={MAX_CUSTOMER_NOTE_LENGTH}
        value={text}
        onChange={setText}
      />
      {seen && seen !== note && (
        <Section title={t.theirNote}>
          <Prose>{visible(seen.text)}</Prose>
        </Section>
      )}
    </FormDialog>
  );
}
