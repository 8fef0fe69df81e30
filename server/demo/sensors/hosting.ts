/** Where the demo's virtual machines run. Accounts, networks and addresses are made up. */
import type { ApplianceComponent } from '../../../shared/api/compute-resources';
import type { DeploymentType, Hosting } from '../../../shared/api/devices';
import { Chance, hexOf, uuidOf } from '../chance';
import { NORTHWIND, type Customer } from '../customers';

export interface DemoAppliance extends Required<ApplianceComponent> {
  site: string;
}

/** One for each site. The hospital's second has lost its connection. */
export function appliancesOf(customer: Customer): DemoAppliance[] {
  const sites = customer === NORTHWIND ? ['main', 'clinic'] : ['main'];
  return sites.map((site) => ({
    site,
    uuid: uuidOf(`appliance ${customer.key} ${site}`),
    name: `${customer.domain}-${site}-appliance`,
    type: 'APPLIANCE',
    status: site === 'clinic' ? 'OFFLINE' : 'ONLINE',
    version: '1.3.0',
  }));
}

function vSphereHosting(customer: Customer, name: string, type: DeploymentType): Hosting {
  const site = name.toLowerCase().startsWith('clinic') ? 'clinic' : 'main';
  return {
    appliance_uuid: appliancesOf(customer).find((appliance) => appliance.site === site)?.uuid,
    vcenter_name: 'VMware vCenter Server 8.0.3',
    vcenter_host_url: `vcenter-${site}.${customer.domain}.example`,
    vcenter_uuid: uuidOf(`vcenter ${customer.key} ${site}`),
    datacenter_name: `${site}-dc`,
    cluster_name: `${site}-${type === 'VDI' ? 'desktops' : 'servers'}`,
    esx_host_name: `esx-${site}-0${new Chance(`host ${name}`).between(1, 4)}`,
  };
}

const CLOUDS = {
  AWS: { regions: ['eu-west-1', 'eu-central-1'], zones: ['a', 'b'], sizes: ['t3.medium', 'm6i.large'] },
  AZURE: {
    regions: ['westeurope', 'uksouth'],
    zones: ['-1', '-2'],
    sizes: ['Standard_D2s_v5', 'Standard_B2ms'],
  },
  GCP: {
    regions: ['europe-west1', 'europe-west4'],
    zones: ['-b', '-c'],
    sizes: ['e2-standard-4', 'n2-standard-8'],
  },
};

function cloudHosting(customer: Customer, name: string, type: keyof typeof CLOUDS): Hosting {
  const chance = new Chance(`cloud ${customer.key} ${name}`);
  const { regions, zones, sizes } = CLOUDS[type];
  const [region, zone] = [chance.pick(regions, 2), chance.pick(zones)];
  const family = name.replace(/-?\d+$/, '');
  const hex = (seed: string, length: number): string =>
    hexOf(`${customer.key} ${type} ${seed}`, 32).slice(0, length);
  const ids = {
    AWS: [
      String(parseInt(hex('account', 12), 16)).slice(0, 12),
      `i-0${hex(name, 16)}`,
      `vpc-${hex(region, 8)}`,
    ],
    AZURE: [uuidOf(`subscription ${customer.key}`), uuidOf(`vm ${customer.key} ${name}`), `vnet-${region}`],
    GCP: [`${customer.domain}-production`, String(parseInt(hex(name, 12), 16)), `network-${region}`],
  }[type];
  return {
    cloud_provider_account_id: ids[0],
    cloud_provider_resource_id: ids[1],
    virtual_private_cloud_id: ids[2],
    cloud_provider_tags: [`Name##${name}`, `service##${family}`],
    auto_scaling_group_name: `${family}-group`,
    region,
    availability_zone: region + zone,
    subnet_id: `subnet-${hex(region + zone, 8)}`,
    security_group_id: [`sg-${hex(family, 8)}`],
    instance_type: chance.pick(sizes),
    instance_state: 'running',
  };
}

export function hostingOf(customer: Customer, name: string, type: DeploymentType): Hosting {
  if (type === 'ENDPOINT') return {};
  return type === 'VDI' || type === 'WORKLOAD'
    ? vSphereHosting(customer, name, type)
    : cloudHosting(customer, name, type);
}
