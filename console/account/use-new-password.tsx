import { useState, type ReactNode } from 'react';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../shared/api/session';
import { useMessages } from '../../shared/ui/catalogue';
import { TextField } from '../../shared/ui/Field';
import { accountMessages } from './messages';

/** A new password, typed twice. */
export function useNewPassword(): { password: string; isValid: boolean; fields: ReactNode } {
  const t = useMessages(accountMessages);
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const length = { length: MIN_PASSWORD_LENGTH };
  const isShort = password.length < MIN_PASSWORD_LENGTH;
  const box = { type: 'password', autoComplete: 'new-password', maxLength: MAX_PASSWORD_LENGTH };
  const fields = (
    <>
      <TextField
        {...box}
        label={t.newPassword}
        hint={t.passwordHint(length)}
        problem={isShort && t.passwordTooShort(length)}
        value={password}
        onChange={setPassword}
      />
      <TextField
        {...box}
        label={t.repeatPassword}
        problem={repeated !== password && t.passwordsDiffer}
        value={repeated}
        onChange={setRepeated}
      />
    </>
  );
  return { password, isValid: !isShort && repeated === password, fields };
}
