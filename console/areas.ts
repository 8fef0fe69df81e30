import { Bell, type LucideIcon } from 'lucide-react';
import type { Permission } from '../shared/api/permissions';

export interface Area {
  /** The route is `/<page>`. */
  page: string;
  widget: string;
  /** Its name's key in the console's messages. */
  label: 'alerts';
  icon: LucideIcon;
  permission: Permission;
}

/** In the order of the navigation. The first that a person may open is their start page. */
export const AREAS: Area[] = [
  { page: 'alerts', widget: 'alerts', label: 'alerts', icon: Bell, permission: 'org.alerts:READ' },
];
