import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/threat-reports';
import { isEmailAddress } from '../../shared/api/users';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import type { Request } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { textCell } from '../../shared/ui/table/contents';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { line } from '../../shared/ui/tokens';
import { threatReportMessages } from './messages';

export function useRecipients(): Request<{ results: api.Recipient[]; num_found: number }> {
  return useCall(api.searchRecipients, {
    body: { rows: api.MAX_RECIPIENTS, sort: [{ field: 'email_address', order: 'ASC' }] },
  });
}

interface AddressProps {
  title: string;
  hint?: string;
  submitLabel: string;
  start: string;
  onSubmit: (address: string) => Promise<void>;
}

export function AddressDialog({ title, hint, submitLabel, start, onSubmit }: AddressProps): ReactNode {
  const t = useMessages(threatReportMessages);
  const [text, setText] = useState(start);
  const isValid = isEmailAddress(text.trim());
  return (
    <ChangeDialog
      {...{ title, submitLabel, isValid }}
      hasEdits={text !== start}
      fields={['email_address']}
      onSubmit={() => onSubmit(text.trim())}
    >
      <TextField
        label={t.address}
        name="email_address"
        type="email"
        hint={hint}
        problem={!isValid && t.notAnAddress}
        value={text}
        onChange={setText}
      />
    </ChangeDialog>
  );
}

export function Recipients(): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client, tenant } = useTenant();
  const changed = useChanged();
  const request = useRecipients();

  async function save(address: string, recipientId?: string): Promise<void> {
    const body = { email_address: address };
    const { id } = await (recipientId
      ? client.call(api.updateRecipient, { params: { recipientId }, body })
      : client.call(api.addRecipient, { body }));
    changed('save-recipient', t.recipientSaved({ address }), { id });
  }

  function row({ id, email_address: address }: api.Recipient): ReactNode {
    async function remove(): Promise<void> {
      await client.call(api.deleteRecipient, { params: { recipientId: id } });
      changed('remove-recipient', t.recipientRemoved({ address }), { id });
    }
    const form = (
      <AddressDialog
        title={t.editAddress({ address })}
        submitLabel={t.save}
        start={address}
        onSubmit={(next) => save(next, id)}
      />
    );
    const question = (
      <ChangeDialog
        title={t.removeTitle({ address })}
        submitLabel={t.remove}
        submitLook="danger"
        onSubmit={remove}
      >
        <p>{t.removeReach({ tenant: tenant.name })}</p>
      </ChangeDialog>
    );
    return (
      <Line as="li" key={id} $gap={12}>
        {textCell(address)}
        <Spacer />
        <Opener call={api.updateRecipient} look="link" label={t.editAddress({ address })} dialog={form}>
          {t.edit}
        </Opener>
        <Opener call={api.deleteRecipient} look="link" label={t.removeAddress({ address })} dialog={question}>
          {t.remove}
        </Opener>
      </Line>
    );
  }

  const add = (
    <Opener
      call={api.addRecipient}
      look="primary"
      whyNot={(request.data?.num_found ?? 0) >= api.MAX_RECIPIENTS && t.full({ most: api.MAX_RECIPIENTS })}
      dialog={<AddressDialog title={t.addTitle} submitLabel={t.save} start="" onSubmit={save} />}
    >
      {t.addRecipient}
    </Opener>
  );
  return (
    <Section title={t.recipientList} aside={add}>
      <Loaded request={request} failureTitle={t.recipientsFailed}>
        {({ results }) =>
          results.length > 0 ? <ul>{results.map(row)}</ul> : <Muted>{t.noRecipients}</Muted>
        }
      </Loaded>
    </Section>
  );
}

const Line = styled(Row)`
  min-height: 36px;

  & + & {
    border-top: ${line};
  }
`;
