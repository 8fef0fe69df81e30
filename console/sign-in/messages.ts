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

  forgotTitle: 'Reset your password',
  notAnAddress: 'Give the e-mail address that you sign in with.',
  sendLink: 'Send a reset link',
  mailed: fill('If {email} has an account, a link is on its way to it. The link works once, within an hour.'),
  noMail: 'This server does not send mail. Ask its operator to run this and pass you the link:',

  resetTitle: 'Choose a new password',
  setPassword: 'Set password',
  resetDone: 'Your password is set. Sign in with it.',
  resetFailed: 'The password was not set',
  brokenLink: 'This link is incomplete. Copy the whole of it, or ask for a new one.',

  licenceTitle: 'Licence',
  accept: 'Accept and continue',
  decline: 'Decline and sign out',
});
