import type { Feature } from '../../shared/api/permissions';
import type { DeviceRole } from './customers';
import type { Program } from './programs';

/** Something that raises alerts. Every alert of one detection belongs to one threat. */
export interface Detection {
  type: keyof typeof FEATURE_OF_TYPE;
  reason: string;
  severity: number;
  blocked?: boolean;
  /** The kinds of device that it happens on, as ordinary noise. */
  on?: DeviceRole[];
  /** The parent, the process and its command line, and perhaps a child. */
  chain?: [parent: Program, process: Program, commandLine: string, child?: Program];
  /** Tactic and technique in MITRE ATT&CK. */
  attack?: [tactic: string, technique: string];
  connection?: { inbound?: boolean; port: number; address: string; domain?: string };
  /** Members that only this type of alert has. */
  members?: Record<string, unknown>;
}

export const FEATURE_OF_TYPE = {
  CB_ANALYTICS: 'ENDPOINT_STANDARD',
  DEVICE_CONTROL: 'ENDPOINT_STANDARD',
  WATCHLIST: 'ENTERPRISE_EDR',
  HOST_BASED_FIREWALL: 'FIREWALL',
  INTRUSION_DETECTION_SYSTEM: 'XDR',
  CONTAINER_RUNTIME: 'CONTAINERS',
} satisfies Record<string, Feature>;
