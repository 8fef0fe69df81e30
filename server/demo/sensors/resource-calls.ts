/** Simulates the vendor's list of virtual machines, its appliances, and sensor installs. */
import * as api from '../../../shared/api/compute-resources';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sheetOf, startExportJob } from '../../local/export-job';
import { resourcesOf, wireResource } from '../../store/fleet/resources';
import type { StoredRow } from '../../store/wire-row';
import { customerFor } from '../customers';
import { gatewaysOf } from '../gateways/state';
import { pickUpSoon } from './clock';
import { appliancesOf } from './hosting';
import { installProblemOf, orderInstall } from './install';
import { companyCodeOf } from './options';

const MAX_DISTINCT_VALUES = 10_000;

const read = (row: StoredRow): api.ComputeResource => api.readResource(wireResource(row));

const SHEET = sheetOf(
  'compute_resource_export',
  `id name deployment_type installation_status eligibility eligibility_code os_description internal_ip create_time
  vcenter_host_url cluster_name cloud_provider_account_id cloud_provider_resource_id region availability_zone
  virtual_private_cloud_id instance_type cloud_provider_tags`,
  read,
);

const resourcesIn = ({ core, tenant }: Exchange): ReturnType<typeof resourcesOf> =>
  resourcesOf(core.database, tenant.key);

export const demoResourceHandlers: Handler[] = [
  answer(api.searchResources, async (exchange) => {
    const { results, num_found } = await resourcesIn(exchange).search(exchange.body);
    return { results: results.map(wireResource), num_found };
  }),

  answer(api.facetResources, async (exchange) => ({
    terms: (await resourcesIn(exchange).facets(exchange.body)).facets,
  })),

  answer(api.summarizeResources, async (exchange) => {
    const terms = { fields: exchange.body.summary_fields, rows: MAX_DISTINCT_VALUES };
    const { facets } = await resourcesIn(exchange).facets({ ...exchange.body, terms });
    return { summaries: facets.map(({ field, values }) => ({ field, count: values.length })) };
  }),

  answer(api.exportResources, async (exchange) => ({
    jobId: (await startExportJob(exchange, resourcesIn(exchange), exchange.body, SHEET)).id,
  })),

  answer(api.searchApplianceComponents, async (exchange) => {
    const { type: types, uuid: uuids } = exchange.body.criteria;
    // Sample data comes with no appliance.
    const appliances = exchange.tenant.sample ? [] : appliancesOf(customerFor(exchange.tenant.key));
    const results = [...appliances, ...(await gatewaysOf(exchange))].filter(
      ({ type = '', uuid }) => types.includes(type) && (uuids?.includes(uuid) ?? true),
    );
    return { results, num_found: results.length };
  }),

  answer(api.getConfigTemplate, async ({ core, tenant, query }) =>
    [
      '[customer]',
      `EncodedCompanyCode = ${await companyCodeOf(core.database, tenant.key)}`,
      'BackendServer = sensors.demo.example',
      ...(query.deployment_type === 'VDI' ? ['AutoReRegisterForVDIClones = 3'] : []),
      '',
    ].join('\n'),
  ),

  answer(api.installSensors, async (exchange) => {
    const { core, tenant, caller, body } = exchange;
    const { compute_resources, sensor_types } = body.install_request;
    if (body.file && !body.file.includes(await companyCodeOf(core.database, tenant.key)))
      return { type: 'ERROR', code: 'INVALID_COMPANY_CODE' };
    const codes = await core.database.write(async (transaction) => {
      const met = new Set<string>();
      for (const { compute_resource_id: uuid } of compute_resources) {
        const [resource] = (await resourcesOf(transaction, tenant.key).rows({ criteria: { uuid } })).map(
          read,
        );
        const problem = installProblemOf(tenant, resource, sensor_types);
        met.add(problem ?? api.INSTALL_ACCEPTED);
        if (problem || !resource) continue;
        await orderInstall(transaction, tenant.key, resource, sensor_types, caller.name);
      }
      return [...met];
    });
    pickUpSoon(core);
    const type = !codes.includes(api.INSTALL_ACCEPTED) ? 'ERROR' : codes.length > 1 ? 'WARN' : 'INFO';
    return { type, code: codes.join(',') };
  }),
];
