import * as v from 'valibot';
import * as api from '../../../shared/api/forwarders';
import { addressOf } from '../../../shared/forwarders/destinations';
import { MAX_QUERY_LENGTH } from '../../../shared/query/problems';
import { contract, type Contract } from './contract';
import { oneOf, text } from './schemas';

const name = text(api.MAX_FORWARDER_NAME_LENGTH);
const word = text(64);
const member = v.optional(v.pipe(v.string(), v.maxLength(1024)));

// Loose, so that what the vendor has added to a record goes back to it. The rules of each cloud are the vendor's to apply.
const forwarder = v.looseObject({
  name,
  type: word,
  enabled: v.boolean(),
  destination: member,
  version_constraint: member,
  s3_bucket_name: member,
  s3_prefix: member,
  gcs_bucket_name: member,
  gcs_prefix: member,
  azure_tenant_id: member,
  azure_client_id: member,
  azure_storage_account: member,
  azure_container_name: member,
});

const filterEntries = { name, action: oneOf(api.FILTER_ACTIONS), query: text(MAX_QUERY_LENGTH) };
const filter = v.object({ ...filterEntries, enabled: v.optional(v.boolean(), true) });
const filters = v.pipe(
  v.array(filter),
  v.maxLength(api.MAX_FILTERS, `There can be at most ${api.MAX_FILTERS} filters.`),
);

const describe = (settings: api.ForwarderSettings): string =>
  `${settings.name}: ${settings.type} to ${addressOf(settings)}, ${settings.enabled ? 'on' : 'off'}`;

const describeFilters = (configId: string, added: api.FilterSettings[]): string =>
  `Added filters to the forwarder ${configId}: ${added.map(({ action, query }) => `${action} ${query}`).join('; ')}`;

export const forwarderContracts: Contract[] = [
  contract(api.addForwarder, {
    body: forwarder,
    audit: ({ body }) => `Added the forwarder ${describe(body)}`,
  }),
  contract(api.updateForwarder, {
    body: forwarder,
    audit: ({ params, body }) => `Changed the forwarder ${describe(body)} (${params.configId})`,
  }),
  contract(api.deleteForwarder, { audit: ({ params }) => `Deleted the forwarder ${params.configId}` }),
  contract(api.addFilter, {
    body: filter,
    audit: ({ params, body }) => describeFilters(params.configId, [body]),
  }),
  contract(api.addFilters, {
    body: filters,
    audit: ({ params, body }) => describeFilters(params.configId, body),
  }),
  contract(api.deleteFilter, {
    audit: ({ params }) => `Deleted the filter ${params.filterId} of the forwarder ${params.configId}`,
  }),
  contract(api.listSchemaVersions, { query: v.object({ type: word }) }),
  contract(api.listFilterableFields, {
    query: v.object({ filterable: v.optional(word), version_constraint: v.optional(word) }),
  }),
  contract(api.validateFilter, {
    body: v.object({ ...filterEntries, version_constraint: v.optional(word) }),
  }),
  contract(api.tryFilters, { body: v.object({ filters }) }),
];
