import { defineMessages, fill } from '../../shared/ui/catalogue';

export const frameMessages = defineMessages('frame', {
  signInTitle: 'Sign in to see this',
  signInHint: 'A small window opens, in which you sign in and say what this page may show.',
  signIn: 'Sign in',
  blocked:
    'The window could not be opened. Allow popups here. If the frame has a sandbox, it needs allow-popups.',
  noAnswer:
    'The page around this frame did not answer merlon-token-request. If it runs no script, add sign-in=popup to the frame’s address.',
  wrongOrigin: fill('The token was minted for {minted}, but the page around this frame is at {actual}.'),

  allowTitle: 'Show Merlon in another page?',
  page: 'Page',
  unknownPage: 'One that hides its address',
  tenant: 'Tenant',
  widgets: 'Widgets',
  access: 'Access',
  actions: 'Actions',
  devices: 'Only devices',
  account: 'Signed in as',
  read: 'Read only',
  write: 'Read and change, as far as your role allows',
  terms: 'The page is told what you search for and open there. This lasts until you sign out of Merlon.',
  allow: 'Allow',
  allowFailed: 'It was not allowed',
  noFrame:
    'This window has lost the frame that opened it. You are signed in now, so close it and choose Sign in there again.',
  noTenant: fill('You have no access to the tenant {org}, or it does not exist.'),
});
