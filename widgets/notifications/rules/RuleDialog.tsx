/** The form of either kind of rule: a name, then what is particular to the kind, then where it sends. */
import { useState, type ReactNode } from 'react';
import {
  MAX_RULE_ADDRESSES,
  MAX_RULE_NAME_LENGTH,
  type RuleFacts,
  type RuleTerms,
} from '../../../shared/api/notification-rules';
import { isEmailAddress } from '../../../shared/api/users';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CopyBox } from '../../../shared/ui/CopyBox';
import { CheckField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Muted } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { webAddress } from '../../../shared/ui/text';
import { ruleMessages } from '../messages';

export type AnyRule = RuleTerms & RuleFacts;

interface Props {
  rule: AnyRule | undefined;
  newTitle: string;
  /** Of the fields that are the children. */
  isValid: boolean;
  hasEdits: boolean;
  onSave: (terms: RuleTerms) => Promise<{ id: string; webhookSecret?: string }>;
  children: ReactNode;
}

export function RuleDialog({ rule, newTitle, isValid, hasEdits, onSave, children }: Props): ReactNode {
  const t = useMessages(ruleMessages);
  const { required } = useMessages(kitMessages);
  const { show } = useTenant();
  const changed = useChanged();
  const [start] = useState({
    name: rule?.name ?? '',
    addresses: rule?.emails.join('\n') ?? '',
    webhookUrl: rule?.webhookUrl ?? '',
    inApp: rule?.inApp ?? false,
    renewSecret: false,
  });
  const [draft, setDraft] = useState(start);
  const edit = (change: Partial<typeof start>): void => setDraft({ ...draft, ...change });

  const { inApp, renewSecret } = draft;
  const [name, webhookUrl] = [draft.name.trim(), draft.webhookUrl.trim()];
  const emails = [...new Set(draft.addresses.split(/[\s,;]+/).filter(Boolean))];
  const stray = emails.find((text) => !isEmailAddress(text));
  const emailProblem =
    (stray && t.notAnAddress({ text: stray })) ||
    (emails.length > MAX_RULE_ADDRESSES && t.tooManyAddresses({ most: MAX_RULE_ADDRESSES })) ||
    (emails.length === 0 && !webhookUrl && !inApp && t.noTarget);
  const webhookProblem = webhookUrl !== '' && !webAddress(webhookUrl) && t.notAWebAddress;

  async function save(): Promise<void> {
    const kept = { enabled: rule?.enabled ?? true, version: rule?.version };
    const terms = { ...kept, name, emails, webhookUrl, inApp, renewSecret };
    const { id, webhookSecret } = await onSave(terms);
    show(
      webhookSecret && (
        <ResultDialog title={t.secretTitle({ name })} width={560}>
          <Notice tone="warning">{t.secretOnce}</Notice>
          <CopyBox label={t.secret} value={webhookSecret} />
          <Muted>{t.secretUse}</Muted>
        </ResultDialog>
      ),
    );
    changed('save-notification-rule', t.saved({ name }), { id });
  }

  return (
    <ChangeDialog
      title={rule ? t.editTitle({ name: rule.name }) : newTitle}
      submitLabel={t.save}
      width={640}
      leadsOn
      isValid={isValid && name !== '' && !emailProblem && !webhookProblem}
      hasEdits={hasEdits || draft !== start}
      fields={['name', 'emails', 'webhookUrl', 'query']}
      onSubmit={save}
    >
      <TextField
        label={t.name}
        name="name"
        maxLength={MAX_RULE_NAME_LENGTH}
        problem={!name && required}
        value={draft.name}
        onChange={(text) => edit({ name: text })}
      />
      {children}
      <FieldPairs style={{ alignItems: 'start' }}>
        <TextField
          label={t.emails}
          name="emails"
          rows={2}
          hint={t.emailsHint({ most: MAX_RULE_ADDRESSES })}
          problem={emailProblem}
          value={draft.addresses}
          onChange={(addresses) => edit({ addresses })}
        />
        <TextField
          label={t.webhook}
          name="webhookUrl"
          type="url"
          placeholder="https://"
          hint={t.webhookHint}
          problem={webhookProblem}
          value={draft.webhookUrl}
          onChange={(text) => edit({ webhookUrl: text })}
        />
      </FieldPairs>
      <div>
        <CheckField label={t.inApp} value={inApp} onChange={(value) => edit({ inApp: value })} />
        {rule?.webhookUrl && webhookUrl && (
          <CheckField
            label={t.renewSecret}
            value={renewSecret}
            onChange={(value) => edit({ renewSecret: value })}
          />
        )}
      </div>
    </ChangeDialog>
  );
}
