import { defineMessages, fill } from '../../shared/ui/catalogue';

export const signInMessages = defineMessages('sign-in', {
  signIn: 'Sign in',
  signingIn: 'Signing in…',
  email: 'E-mail address',
  password: 'Password',
  notSignedIn: 'You were not signed in',
  expired: 'Your session has ended. Sign in to return to where you were.',
  left: 'You are signed out.',
  forgot: 'Forgot your password?',
  back: 'Back to sign-in',

  signOn: 'Continue with single sign-on',
  needsAddress: 'Give your e-mail address first.',
  noSignOn:
    'This address’s domain has no single sign-on. Use your password, or your organisation’s sign-in link.',
  signOnFailed: 'Single sign-on failed',
  stillIn: 'Go back to Merlon, where you are still signed in',
  SSO_NOT_STARTED:
    'That sign-on was used already, took too long, or did not start here. Start it again from this page.',
  SSO_REFUSED: 'Your identity provider’s answer was refused. An administrator can read why in the audit log.',
  SSO_NO_ACCOUNT:
    'Your identity provider knows you, but its organisation has no account for you in Merlon. Ask an administrator.',

  codeTitle: 'One more step',
  code: 'One-time code',
  codeHint: 'From your authenticator app. A recovery code works too.',
  ownPasswordTitle: 'Choose your own password',
  oneTimePassword: 'One-time password',
  signOut: 'Sign out',

  forgotTitle: 'Reset your password',
  notAnAddress: 'Give the e-mail address that you sign in with.',
  sendLink: 'Send a reset link',
  mailed: fill('If {email} has an account, a link is on its way to it. The link works once, within an hour.'),
  noMail: 'This server does not send mail. Ask its operator to run this and pass you the link:',

  resetTitle: 'Choose a new password',
  setPassword: 'Set password',
  resetDone: 'Your password is set. Sign in with it.',
  resetFailed: 'The password was not set',
  askAgain: 'Ask for a new link',
  brokenLink: 'This link is incomplete. Copy the whole of it, or ask for a new one.',

  licenceTitle: 'Licence',
  accept: 'Accept and continue',
  decline: 'Decline and sign out',
});
