import { useState, type ReactNode } from 'react';
import { changePassword } from '../../shared/api/session';
import { useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { kitMessages } from '../../shared/ui/messages';
import { useToast } from '../../shared/ui/Toasts';
import { clientFor } from '../session';
import { accountMessages } from './messages';
import { useNewPassword } from '../../shared/ui/access/use-new-password';

export function PasswordDialog({ loginId, onClose }: { loginId: number; onClose: () => void }): ReactNode {
  const t = useMessages(accountMessages);
  const kit = useMessages(kitMessages);
  const toast = useToast();
  const [oldPassword, setOldPassword] = useState('');
  const { password, isValid, fields } = useNewPassword();

  async function save(): Promise<void> {
    await clientFor().call(changePassword, { params: { loginId }, body: { oldPassword, password } });
    toast({ text: t.passwordChanged });
  }

  return (
    <FormDialog
      title={t.changePassword}
      width={400}
      submitLabel={t.changePassword}
      isValid={isValid && oldPassword !== ''}
      fields={['oldPassword']}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={t.currentPassword}
        name="oldPassword"
        type="password"
        autoComplete="current-password"
        problem={!oldPassword && kit.required}
        value={oldPassword}
        onChange={setOldPassword}
      />
      {fields}
    </FormDialog>
  );
}
