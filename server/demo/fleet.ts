import { Chance } from './chance';
import { DEMO_TENANTS, type Customer, type DeviceRole } from './customers';

export interface DemoDevice {
  id: number;
  name: string;
  role: DeviceRole;
  os: 'WINDOWS' | 'LINUX' | 'MAC';
  osVersion: string;
  policy: string;
  policyId: number;
  account: string;
  internalIp: string;
  externalIp: string;
}

const OS_VERSIONS: Record<DeviceRole, string[]> = {
  laptop: ['Windows 11 x64', 'Windows 10 x64'],
  workstation: ['Windows 10 x64', 'Windows 11 x64'],
  till: ['Windows 10 IoT x64'],
  server: ['Windows Server 2022 x64', 'Windows Server 2019 x64'],
  linux: ['Ubuntu 22.04 x64', 'RHEL 9.4 x64'],
  mac: ['macOS 15.2', 'macOS 14.7'],
};

const HOSTS_PER_NETWORK = 250;

/** Every address is from the ranges set aside for documentation. */
export function fleetOf(customer: Customer): DemoDevice[] {
  const chance = new Chance(`fleet ${customer.key}`);
  const number = DEMO_TENANTS.indexOf(customer) + 1;
  const policies = [...new Set(customer.groups.map((group) => group.policy))];
  const members = customer.groups.flatMap((group) =>
    Array.from({ length: group.count }, (_, at) => ({ ...group, at })),
  );
  return members.map(({ prefix, count, role, policy, at }, index) => {
    const isShared = role === 'server' || role === 'linux';
    const department = prefix.replace(/-.*/, '').toLowerCase();
    return {
      id: number * 1_000_000 + index + 1,
      name: prefix + String(at + 1).padStart(role === 'linux' ? 1 : count < 10 ? 2 : 3, '0'),
      role,
      os: role === 'linux' ? 'LINUX' : role === 'mac' ? 'MAC' : 'WINDOWS',
      osVersion: chance.pick(OS_VERSIONS[role], 2),
      policy,
      policyId: number * 1000 + policies.indexOf(policy) + 1,
      account: isShared ? `svc-${department}` : `${department}${String(at + 1).padStart(3, '0')}`,
      internalIp: `${index < HOSTS_PER_NETWORK ? '192.0.2' : '198.51.100'}.${(index % HOSTS_PER_NETWORK) + 2}`,
      externalIp: `198.51.100.${240 + number}`,
    };
  });
}
