import type { ComponentType } from 'react';
import type { Alert } from '../api/alert';
import type { Device, DeviceFilter } from '../api/devices';
import type { Permission } from '../api/permissions';
import type { SearchFilter } from '../api/search';

/** Devices that are at hand, or named by id, by a search for them, or by a search for their alerts. */
export type DeviceTarget =
  { devices: Device[] } | { ids: number[] } | { search: DeviceFilter } | { alerts: SearchFilter };

/** The places where one area can appear inside another, and what it is told there. */
export interface SlotProps {
  /** Sections of the alert panel's overview. */
  'alert.panels': { alert: Alert };
  /** All of an alert's facts and actions, on a page that is about that one alert. */
  'alert.details': { alertId: string };
  /** Items of a device's value menu. */
  'device.actions': { deviceId: string };
  /** Buttons that act on one device or many. `hash` is the file that the page is about. */
  'device.buttons': { target: DeviceTarget; hash?: string };
  /** Sections of a device's details. */
  'device.panels': { device: Device };
  /** Cards on the page about one file. */
  'file.cards': { sha256: string };
  /** Items of a hash's value menu. */
  'hash.actions': { hash: string };
  /** Buttons on a page or a pane that is about one file. */
  'hash.buttons': { hash: string };
  /** The watchlist hits in a process's details. `tags` are its `watchlist_hit` values. */
  'process.hits': { processGuid: string; tags: string[] };
  /** Items of every value's menu. */
  'value.actions': { field: string | undefined; value: string; isHash?: boolean; deviceId?: string };
  /** Buttons beside a search of processes. `query` has its filters in it. */
  'process-search.buttons': { query: string };
}

export type Contribution = {
  [Name in keyof SlotProps]: {
    slot: Name;
    permission: Permission;
    load: () => Promise<ComponentType<SlotProps[Name]>>;
  };
}[keyof SlotProps];
