import { useState, type ReactNode } from 'react';
import { FEEDBACK_CATEGORIES, MAX_REPORT_LENGTH, sendFeedback } from '../../shared/api/support';
import type { TenantSummary } from '../../shared/api/tenants';
import { useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import { SelectField, TextField } from '../../shared/ui/Field';
import { kitMessages } from '../../shared/ui/messages';
import { useToast } from '../../shared/ui/Toasts';
import { clientFor } from '../session';
import { accountMessages } from './messages';

export function FeedbackDialog({
  loginId,
  tenant,
  onClose,
}: {
  loginId: number;
  tenant: TenantSummary;
  onClose: () => void;
}): ReactNode {
  const t = useMessages(accountMessages);
  const kit = useMessages(kitMessages);
  const toast = useToast();
  const [category, setCategory] = useState<(typeof FEEDBACK_CATEGORIES)[number]>('PROBLEM');
  const [feedback, setFeedback] = useState('');
  const hasText = feedback.trim() !== '';

  async function send(): Promise<void> {
    await clientFor(tenant).call(sendFeedback, { params: { loginId }, body: { category, feedback } });
    toast({ text: t.feedbackSent });
  }

  return (
    <FormDialog
      title={t.feedback}
      submitLabel={t.send}
      isValid={hasText}
      hasEdits={hasText}
      onSubmit={send}
      onClose={onClose}
    >
      <SelectField
        label={t.category}
        options={FEEDBACK_CATEGORIES}
        labelOf={(name) => t[name]}
        value={category}
        onChange={setCategory}
      />
      <TextField
        label={t.message}
        hint={t.feedbackHint}
        rows={5}
        maxLength={MAX_REPORT_LENGTH}
        problem={!hasText && kit.required}
        value={feedback}
        onChange={setFeedback}
      />
    </FormDialog>
  );
}
