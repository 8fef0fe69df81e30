import { defineMessages, plural } from '../../../shared/ui/catalogue';

export const codeMessages = defineMessages('one-time-codes', {
  title: 'One-time codes',
  setUpTitle: 'Set up one-time codes',
  required: 'Your organisation requires a code from an authenticator app each time you sign in.',
  off: 'With one-time codes, signing in takes your password and a code from an authenticator app.',
  on: plural(
    'They are on, and you have {count} recovery code left.',
    'They are on, and you have {count} recovery codes left.',
  ),
  task: 'What to do',
  renew: 'Make new recovery codes',
  replace: 'Move to another authenticator',
  disable: 'Turn one-time codes off',
  password: 'Your password',
  next: 'Continue',
  scan: 'Scan this with the app, or type the key into it.',
  picture: 'QR code for an authenticator app',
  key: 'Key',
  code: 'Code from the app',
  sixDigits: 'Give the six digits that the app shows.',
  confirm: 'Turn on',
  keep: 'Keep these recovery codes somewhere safe. Each signs you in once without the app, and they are not shown again.',
  recoveryCodes: 'Recovery codes',
  kept: 'I have kept them',
  turnedOff: 'One-time codes are off.',
});
