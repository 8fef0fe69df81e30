import { useState, type ReactNode } from 'react';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../api/session';
import { defineMessages, fill, useMessages } from '../catalogue';
import { TextField } from '../Field';

const messages = defineMessages('new-password', {
  newPassword: 'New password',
  repeatPassword: 'New password again',
  passwordHint: fill('At least {length} characters.'),
  passwordTooShort: fill('A password needs at least {length} characters.'),
  passwordsDiffer: 'The two passwords differ.',
});

/** A new password, typed twice. */
export function useNewPassword(): { password: string; isValid: boolean; fields: ReactNode } {
  const t = useMessages(messages);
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
