import type { Feature } from '../../shared/api/permissions';

export type DeviceRole = 'laptop' | 'workstation' | 'till' | 'server' | 'linux' | 'mac';

interface DeviceGroup {
  prefix: string;
  count: number;
  role: DeviceRole;
  policy: string;
}

export interface Customer {
  key: string;
  name: string;
  domain: string;
  features: Feature[];
  /** Ordinary alerts over the 30 days. */
  noise: number;
  groups: DeviceGroup[];
}

function group(prefix: string, count: number, role: DeviceRole, policy: string): DeviceGroup {
  return { prefix, count, role, policy };
}

export const MSSP: Customer = {
  key: 'DEMOMSSP',
  name: 'Rampart Managed Security',
  domain: 'rampart',
  features: ['ENDPOINT_STANDARD', 'ENTERPRISE_EDR', 'FIREWALL'],
  noise: 120,
  groups: [group('SOC-LT-', 12, 'laptop', 'Analyst laptops'), group('JUMP-', 2, 'server', 'Jump hosts')],
};

/** A hospital group with everything licensed. */
export const NORTHWIND: Customer = {
  key: 'DEMOHLTH',
  name: 'Northwind Health',
  domain: 'northwind',
  features: ['ENDPOINT_STANDARD', 'ENTERPRISE_EDR', 'XDR', 'CONTAINERS', 'FIREWALL'],
  noise: 3200,
  groups: [
    group('FIN-LT-', 45, 'laptop', 'Finance laptops'),
    group('HR-LT-', 20, 'laptop', 'Standard'),
    group('OPS-LT-', 40, 'laptop', 'Standard'),
    group('WARD-WS-', 110, 'workstation', 'Clinical workstations'),
    group('ENG-WS-', 35, 'workstation', 'Lab'),
    group('DC-', 2, 'server', 'Domain controllers'),
    group('FS-', 8, 'server', 'Servers'),
    group('web-prod-', 12, 'linux', 'Linux servers'),
  ],
};

/** A software maker: Macs, Linux and containers. */
export const FABRIKAM: Customer = {
  key: 'DEMOSOFT',
  name: 'Fabrikam Software',
  domain: 'fabrikam',
  features: ['ENDPOINT_STANDARD', 'ENTERPRISE_EDR', 'XDR', 'CONTAINERS'],
  noise: 1900,
  groups: [
    group('dev-mac-', 70, 'mac', 'Developers'),
    group('SALES-LT-', 35, 'laptop', 'Standard'),
    group('build-', 25, 'linux', 'Build farm'),
    group('node-', 40, 'linux', 'Cluster nodes'),
  ],
};

/** A chain of shops with prevention only: no watchlists and no network detection. */
export const TAILSPIN: Customer = {
  key: 'DEMOSHOP',
  name: 'Tailspin Stores',
  domain: 'tailspin',
  features: ['ENDPOINT_STANDARD', 'FIREWALL'],
  noise: 900,
  groups: [
    group('TILL-', 110, 'till', 'Locked-down tills'),
    group('OFFICE-LT-', 30, 'laptop', 'Standard'),
    group('STOCK-', 4, 'server', 'Servers'),
  ],
};

export const DEMO_TENANTS = [MSSP, NORTHWIND, FABRIKAM, TAILSPIN];

/** A tenant that was given sample data has no plan here, and needs only a key and a domain. */
export function customerFor(key: string): Customer {
  const plain = { key, name: key, domain: 'sample', features: [], noise: 0, groups: [] };
  return DEMO_TENANTS.find((customer) => customer.key === key) ?? plain;
}
