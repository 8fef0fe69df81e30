/** The demo's machines beyond those that report events: quiet devices, and virtual machines with no sensor. */
import type { DeploymentType } from '../../../shared/api/devices';
import { FABRIKAM, MSSP, NORTHWIND, TAILSPIN, type Customer } from '../customers';

export type Lot = 'running' | 'golden' | 'inactive' | 'invited' | 'deregistered';

export interface Batch {
  prefix: string;
  count: number;
  type: DeploymentType;
  osVersion: string;
}

export interface QuietBatch extends Batch {
  lot: Lot;
  policy: string;
  /** The prefix of the golden image that they are clones of. */
  cloneOf?: string;
}

const WINDOWS_11 = 'Windows 11 x64';
const SERVER = 'Windows Server 2022 x64';
const UBUNTU = 'Ubuntu 22.04 x64';

function batch(prefix: string, count: number, type: DeploymentType, osVersion: string): Batch {
  return { prefix, count, type, osVersion };
}

function quiet(lot: Lot, policy: string, ...members: Parameters<typeof batch>): QuietBatch {
  return { ...batch(...members), lot, policy };
}

function desktops(image: string, clones: string, count: number): QuietBatch[] {
  return [
    quiet('golden', 'Virtual desktops', image, 1, 'VDI', WINDOWS_11),
    { ...quiet('running', 'Virtual desktops', clones, count, 'VDI', WINDOWS_11), cloneOf: image },
  ];
}

export const QUIET_DEVICES = new Map<Customer, QuietBatch[]>([
  [MSSP, [quiet('invited', 'Analyst laptops', 'soc-starter', 1, 'ENDPOINT', WINDOWS_11)]],
  [
    NORTHWIND,
    [
      ...desktops('GOLD-CLINICAL-', 'VDI-CLIN-', 18),
      ...desktops('GOLD-OFFICE-', 'VDI-OFFICE-', 9),
      quiet('running', 'Servers', 'CLINIC-APP-', 3, 'WORKLOAD', SERVER),
      quiet('running', 'Servers', 'portal-', 5, 'AZURE', SERVER),
      quiet('running', 'Linux servers', 'analytics-', 4, 'GCP', UBUNTU),
      quiet('running', 'Lab', 'XRAY-PC-', 3, 'ENDPOINT', 'Windows 7 x86 SP: 1'),
      quiet('inactive', 'Standard', 'SPARE-LT-', 6, 'ENDPOINT', 'Windows 10 x64'),
      quiet('deregistered', 'Standard', 'RETIRED-LT-', 4, 'ENDPOINT', 'Windows 10 x64'),
      quiet('invited', 'Standard', 'starter', 3, 'ENDPOINT', WINDOWS_11),
    ],
  ],
  [
    FABRIKAM,
    [
      ...desktops('GOLD-CONTRACTOR-', 'VDI-CONTRACTOR-', 6),
      quiet('running', 'Build farm', 'artifacts-', 4, 'AWS', UBUNTU),
      quiet('inactive', 'Developers', 'loaner-mac-', 3, 'ENDPOINT', 'macOS 14.7'),
      quiet('invited', 'Developers', 'starter', 2, 'ENDPOINT', 'macOS 15.2'),
    ],
  ],
  [
    TAILSPIN,
    [
      quiet('running', 'Locked-down tills', 'KIOSK-', 5, 'ENDPOINT', 'Windows 7 x86 SP: 1'),
      quiet('deregistered', 'Locked-down tills', 'OLD-TILL-', 7, 'ENDPOINT', 'Windows 10 IoT x64'),
    ],
  ],
]);

export const UNPROTECTED = new Map<Customer, Batch[]>([
  [MSSP, [batch('LAB-VM-', 3, 'WORKLOAD', SERVER)]],
  [
    NORTHWIND,
    [
      batch('PACS-', 6, 'WORKLOAD', SERVER),
      batch('db-test-', 5, 'WORKLOAD', UBUNTU),
      batch('CLINIC-PRINT-', 2, 'WORKLOAD', SERVER),
      batch('VDI-TRAINING-', 6, 'VDI', WINDOWS_11),
      batch('web-staging-', 7, 'AWS', UBUNTU),
      batch('reports-', 3, 'AWS', SERVER),
      batch('portal-test-', 4, 'AZURE', SERVER),
      batch('notebook-', 3, 'GCP', UBUNTU),
    ],
  ],
  [
    FABRIKAM,
    [
      batch('ci-runner-', 14, 'AWS', UBUNTU),
      batch('preview-', 6, 'AZURE', UBUNTU),
      batch('batch-', 9, 'GCP', UBUNTU),
    ],
  ],
  [TAILSPIN, [batch('BACKOFFICE-', 4, 'WORKLOAD', SERVER)]],
]);

const FLEET_TYPES: [RegExp, DeploymentType][] = [
  [/^(DC|FS|JUMP|STOCK)-/, 'WORKLOAD'],
  [/^web-prod-/, 'AWS'],
  [/^build-/, 'AZURE'],
  [/^node-/, 'GCP'],
];

/** For the devices that report events. */
export function deploymentOf(name: string): DeploymentType {
  return FLEET_TYPES.find(([pattern]) => pattern.test(name))?.[1] ?? 'ENDPOINT';
}

export function osOf(osVersion: string): { os: string; kit: string } {
  if (osVersion.startsWith('Windows')) return { os: 'WINDOWS', kit: 'WINDOWS' };
  if (osVersion.startsWith('macOS')) return { os: 'MAC', kit: 'MAC' };
  return { os: 'LINUX', kit: osVersion.startsWith('RHEL') ? 'RHEL' : 'UBUNTU' };
}
