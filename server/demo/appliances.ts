/** Simulates the virtual appliances that connect a demo customer's vCenter to the vendor's cloud. */
import { getAppliance, listAppliances, type Appliance } from '../../shared/api/connectors';
import { DAY, HOUR, isoTime, MINUTE } from '../../shared/time/relative';
import { notFound } from '../errors';
import { answer, type Handler } from '../gateway/exchange';
import { hexOf, uuidOf } from './chance';
import { DEMO_TENANTS, FABRIKAM, NORTHWIND } from './customers';

const SITES = [
  { org: NORTHWIND.key, site: 'main-dc', version: '1.3.0', hasNsx: true, silence: MINUTE },
  { org: NORTHWIND.key, site: 'recovery-dc', version: '1.2.1', hasNsx: false, silence: 2 * DAY },
  { org: FABRIKAM.key, site: 'build-farm', version: '1.3.0', hasNsx: false, silence: 2 * MINUTE },
];

function appliancesOf(key: string): Appliance[] {
  const domain = DEMO_TENANTS.find((customer) => customer.key === key)?.domain;
  return SITES.filter(({ org }) => org === key).map(({ site, version, hasNsx, silence }, index) => {
    const isUp = silence < HOUR;
    const heartbeat = Date.now() - silence;
    return {
      appliance_uuid: uuidOf(`appliance ${site}`),
      name: `workload-${site}`,
      status: isUp ? 'CONNECTED' : 'DISCONNECTED',
      version,
      plugin_version: version,
      ip_address: `10.${20 + index}.0.15`,
      heartbeat_timestamp: isoTime(heartbeat),
      vcenter_name: `vcenter.${site}.${domain}.example`,
      vc_connectivity: isUp ? 'CONNECTED' : 'UNKNOWN',
      nsx_connectivity: hasNsx ? 'CONNECTED' : 'NOT_CONFIGURED',
      api_id: hexOf(`appliance key ${site}`, 32).slice(0, 10).toUpperCase(),
      log_export_details: isUp
        ? { enabled: true, last_export_time: isoTime(heartbeat - 3 * HOUR) }
        : { enabled: false },
    };
  });
}

export const demoApplianceHandlers: Handler[] = [
  answer(listAppliances, ({ tenant }) => ({ results: appliancesOf(tenant.key) })),

  answer(getAppliance, ({ tenant, params }) => {
    const appliance = appliancesOf(tenant.key).find(
      ({ appliance_uuid }) => appliance_uuid === params.applianceId,
    );
    if (!appliance) throw notFound('The appliance');
    return appliance;
  }),
];
