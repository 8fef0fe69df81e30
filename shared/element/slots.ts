import type { ComponentType } from 'react';
import type { Alert } from '../api/alert';
import type { Permission } from '../api/permissions';

/** The places where one area can appear inside another, and what it is told there. */
export interface SlotProps {
  /** Sections of the alert panel's overview. */
  'alert.panels': { alert: Alert };
  /** All of an alert's facts and actions, on a page that is about that one alert. */
  'alert.details': { alertId: string };
  /** Items of a device's value menu. */
  'device.actions': { deviceId: string };
  /** Items of a hash's value menu. */
  'hash.actions': { hash: string };
  /** Buttons on a page or a pane that is about one file. */
  'hash.buttons': { hash: string };
}

export type Contribution = {
  [Name in keyof SlotProps]: {
    slot: Name;
    permission: Permission;
    load: () => Promise<ComponentType<SlotProps[Name]>>;
  };
}[keyof SlotProps];
