import {
  Bell,
  CloudUpload,
  KeyRound,
  LogIn,
  ScrollText,
  Palette,
  Settings,
  ShieldCheck,
  Users,
} from 'lucide-react';
import type { Area } from './area';

export const SETTINGS: Area[] = [
  {
    page: 'settings/users',
    widget: 'users',
    label: 'users',
    icon: Users,
    permission: 'merlon.users:READ',
    heading: 'settings',
  },
  {
    page: 'settings/roles',
    widget: 'roles',
    label: 'roles',
    icon: ShieldCheck,
    permission: 'merlon.roles:READ',
  },
  { page: 'settings/sso', widget: 'sso', label: 'sso', icon: LogIn, permission: 'merlon.sso:READ' },
  {
    page: 'settings/connectors/api-keys',
    widget: 'connectors',
    label: 'connectors',
    icon: KeyRound,
    permission: 'merlon.keys:READ',
  },
  {
    page: 'settings/data-forwarders',
    widget: 'forwarders',
    label: 'forwarders',
    icon: CloudUpload,
    permission: 'event-forwarder.settings:READ',
  },
  {
    page: 'settings/general',
    widget: 'general-settings',
    label: 'generalSettings',
    icon: Settings,
    permission: 'merlon.settings:READ',
  },
  {
    page: 'settings/notifications',
    widget: 'notifications',
    label: 'notificationRules',
    icon: Bell,
    permission: 'merlon.notifications:READ',
  },
  {
    page: 'notifications',
    widget: 'notifications',
    label: 'notifications',
    icon: Bell,
    permission: 'org.alerts:READ',
    // The bell leads to it, so nothing stands for it in the navigation.
    under: 'notifications',
    props: { view: 'centre' },
  },
  {
    page: 'settings/auditlog',
    widget: 'audit-log',
    label: 'auditLog',
    icon: ScrollText,
    permission: 'org.audits:READ',
  },
  {
    page: 'settings/branding',
    widget: 'branding',
    label: 'branding',
    icon: Palette,
    permission: 'merlon.branding:READ',
  },
];
