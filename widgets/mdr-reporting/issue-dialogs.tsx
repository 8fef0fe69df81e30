/** What can be done with one month's report. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/threat-reports';
import { isEmailAddress } from '../../shared/api/users';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { Prose } from '../../shared/ui/layout';
import { Loaded, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { threatReportMessages } from './messages';
import { useMonthName } from './months';
import { AddressDialog, useRecipients } from './Recipients';

interface Props {
  month: string;
  issue: api.MonthlyIssue;
  onSent: () => void;
}

export function CommentaryDialog({ month, issue: { commentary } }: Omit<Props, 'onSent'>): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client, tenant } = useTenant();
  const changed = useChanged();
  const [text, setText] = useState(commentary.text);

  async function save(): Promise<void> {
    await client.call(api.setCommentary, { body: { month, text, version: commentary.version } });
    changed('save-commentary', t.commentSaved, { month });
  }

  return (
    <ChangeDialog
      title={t.commentTitle({ month: useMonthName()(month) })}
      submitLabel={t.save}
      width={600}
      hasEdits={text !== commentary.text}
      onSubmit={save}
    >
      <TextField
        label={t.commentary}
        hint={t.commentHint({ tenant: tenant.name })}
        rows={10}
        maxLength={api.MAX_COMMENTARY_LENGTH}
        value={text}
        onChange={setText}
      />
    </ChangeDialog>
  );
}

export function TestDialog({ month, onSent }: Omit<Props, 'issue'>): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client, actor } = useTenant();
  const changed = useChanged();

  async function send(email_address: string): Promise<void> {
    await client.call(api.sendTestReport, { body: { month, email_address } });
    onSent();
    changed('test-report', undefined, { month });
  }

  const start = isEmailAddress(actor.name) ? actor.name : '';
  return (
    <AddressDialog
      title={t.testTitle}
      hint={t.testHint}
      submitLabel={t.testSubmit}
      start={start}
      onSubmit={send}
    />
  );
}

export function SendDialog({ month, issue, onSent }: Props): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client, tenant } = useTenant();
  const changed = useChanged();
  const recipients = useRecipients();
  const again = issue.sent_time !== undefined;

  async function send(): Promise<void> {
    const { count } = await client.call(api.sendReport, { body: { month, again } });
    onSent();
    changed('send-report', undefined, { month, count });
  }

  return (
    <ChangeDialog
      title={t.sendTitle({ month: useMonthName()(month) })}
      submitLabel={t.sendSubmit}
      isDisabled={!recipients.data?.num_found}
      onSubmit={send}
    >
      {again && <Notice tone="warning">{t.sentBefore}</Notice>}
      <Loaded request={recipients} failureTitle={t.recipientsFailed}>
        {({ results }) =>
          results.length === 0 ? (
            <p>{t.noRecipients}</p>
          ) : (
            <>
              <p>{t.sendReach(results.length, { tenant: tenant.name })}</p>
              <Prose>{results.map(({ email_address }) => email_address).join(', ')}</Prose>
            </>
          )
        }
      </Loaded>
    </ChangeDialog>
  );
}
