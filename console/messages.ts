import { defineMessages, fill } from '../shared/ui/catalogue';

export const consoleMessages = defineMessages('console', {
  product: 'Merlon',
  pageTitle: fill('{page} · {tenant} · Merlon'),
  navigation: 'Main',
  menu: 'Menu',
  alerts: 'Alerts',
  tenant: fill('Tenant: {name}'),
  findTenant: 'Find a tenant',
  switched: fill('This tab now shows {name}.'),
  switchFailed: fill('This tab switched, but new tabs will not: {reason}'),
  kind_linked: 'Linked',
  kind_local: 'Imported data',
  kind_demo: 'Demo data',
  palette: 'Go to a page, hash, device or alert',
  paletteKey: 'Ctrl K',
  account: fill('Account of {name}'),
  preferences: 'Preferences…',
  changePassword: 'Change password…',
  feedback: 'Send feedback…',
  serverStatus: 'Server status…',
  signOut: 'Sign out',
  signOutFailed: fill('You are still signed in: {reason}'),

  notFound: 'There is no such page',
  notFoundHint:
    'The address may be mistyped, or belong to a part of the vendor’s console that Merlon does not have.',
  goHome: 'Go to the start page',
  noTenants: 'There are no tenants yet',
  noTenantsHint:
    'On the server, link a Carbon Black Cloud tenant or import Data Forwarder files. Then reload this page.',
  noGrants: 'Your account has no tenant. Ask an administrator for access.',
  wrongTenant: 'You cannot open this tenant',
  wrongTenantHint: fill('You have no access to {org}, or it does not exist.'),
  openTenant: fill('Open {name}'),

  readOnlyTitle: 'Merlon is in read-only mode',
  readOnlyText: 'You can search and read, but nothing can be changed until the operator ends this mode.',
  understood: 'Understood',
  healthFailed: 'Merlon cannot be reached. What you see may be out of date.',
});
