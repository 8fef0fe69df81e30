import * as forwarders from '../../shared/api/forwarders';
import * as settings from '../../shared/api/general-settings';

export const EVENTS_TO_S3 = {
  name: 'Events',
  type: 'endpoint.event',
  enabled: true,
  version_constraint: '1.1.0',
  s3_bucket_name: 'some-bucket',
  s3_prefix: 'events',
};

export const filterOf = (query, action = 'INCLUDE') => ({ name: query, action, enabled: true, query });

const filter = filterOf('event_origin:EDR');

export const ESTATE_BODIES = [
  [forwarders.addForwarder, EVENTS_TO_S3],
  [forwarders.updateForwarder, EVENTS_TO_S3],
  [forwarders.addFilter, filter],
  [forwarders.addFilters, [filter]],
  [forwarders.validateFilter, filter],
  [forwarders.tryFilters, { filters: [filter] }],
  [settings.addDnsSuffix, { dnsSuffix: 'lab.example' }],
  [settings.addPingHost, { pingHost: '10.0.0.1' }],
  [settings.sendRegistryKey, { enabled: true }],
  [settings.updateCollectionConfig, { id: 'none', parameters: { ids_approved_list: [] } }],
];

export const ESTATE_QUERIES = [
  [forwarders.listSchemaVersions, { type: 'alert' }],
  [settings.removeDnsSuffix, { dnsSuffix: 'lab.example' }],
  [settings.removePingHost, { pingHost: '10.0.0.1' }],
];
