import type { ReactNode } from 'react';
import * as api from '../../shared/api/users';
import { useMessages } from '../../shared/ui/catalogue';
import { TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { kitMessages } from '../../shared/ui/messages';
import { userMessages } from './messages';

interface Props {
  details: api.UserDetails;
  emailHint?: string;
  onChange: (details: api.UserDetails) => void;
}

export function areWhole({ email, first_name }: api.UserDetails): boolean {
  return api.isEmailAddress(email.trim()) && first_name.trim() !== '';
}

export function DetailsFields({ details, emailHint, onChange }: Props): ReactNode {
  const t = useMessages(userMessages);
  const kit = useMessages(kitMessages);
  const box = (name: keyof api.UserDetails, maxLength: number) => ({
    name,
    maxLength,
    autoComplete: 'off',
    value: details[name],
    onChange: (value: string) => onChange({ ...details, [name]: value }),
  });
  return (
    <FieldPairs>
      <TextField
        {...box('email', api.MAX_EMAIL_LENGTH)}
        label={t.email}
        hint={emailHint}
        problem={!api.isEmailAddress(details.email.trim()) && t.notAnAddress}
      />
      <TextField {...box('phone', api.MAX_PHONE_LENGTH)} label={t.phone} type="tel" />
      <TextField
        {...box('first_name', api.MAX_NAME_LENGTH)}
        label={t.firstName}
        problem={!details.first_name.trim() && kit.required}
      />
      <TextField {...box('last_name', api.MAX_NAME_LENGTH)} label={t.lastName} />
    </FieldPairs>
  );
}
