// Written by `npm run generate` from the console's areas, which a widget may not import.

interface Page {
  widget: string;
  props: Record<string, string>;
  /** Properties that come from a link, each with its name there. */
  params: Record<string, string>;
}

/** The element that shows each page. */
export const PAGES: Record<string, Page> = {
  dashboard: { widget: 'dashboard', props: {}, params: {} },
  alerts: { widget: 'alerts', props: {}, params: {} },
  report: { widget: 'report', props: {}, params: {} },
  mssp: { widget: 'mssp', props: { view: 'overview' }, params: {} },
  'mssp/customers': { widget: 'mssp', props: { view: 'customers' }, params: {} },
  'mssp/hash': { widget: 'mssp', props: { view: 'hash' }, params: {} },
  'mssp/delegation': { widget: 'mssp', props: { view: 'delegation' }, params: {} },
  'mssp/set-up': { widget: 'mssp', props: { view: 'set-up' }, params: {} },
  'mdr/orgs': { widget: 'mssp', props: { view: 'customers' }, params: {} },
  triage: { widget: 'triage', props: {}, params: { alertId: 'alertId' } },
  investigate: { widget: 'investigate', props: {}, params: {} },
  analyze: { widget: 'process-analysis', props: {}, params: { processGuid: 'processGUID' } },
  binary: { widget: 'binary', props: {}, params: { hash: 'hash' } },
  hash: { widget: 'hash', props: {}, params: { hash: 'hash' } },
  sandbox: { widget: 'sandbox', props: {}, params: {} },
  'live-response': { widget: 'live-response', props: {}, params: { deviceId: 'deviceId' } },
  livequery: {
    widget: 'live-query',
    props: { view: 'new' },
    params: {
      runId: 'runId',
      scheduleId: 'scheduleId',
      recommendedId: 'recommendedId',
      deviceId: 'deviceId',
    },
  },
  'livequery/recommended': { widget: 'live-query', props: { view: 'recommended' }, params: {} },
  'livequery/schedules': { widget: 'live-query', props: { view: 'schedules' }, params: {} },
  'livequery/history': {
    widget: 'live-query',
    props: { view: 'history' },
    params: { scheduleId: 'scheduleId' },
  },
  'livequery/runs': { widget: 'live-query', props: { view: 'run' }, params: { runId: 'runId' } },
  'live-query-details': { widget: 'live-query', props: { view: 'run' }, params: { runId: 'runId' } },
  import: { widget: 'import', props: {}, params: {} },
  inventory: { widget: 'inventory', props: { view: 'all' }, params: {} },
  'inventory/endpoints': { widget: 'inventory', props: { view: 'endpoints' }, params: {} },
  'inventory/vdis': { widget: 'inventory', props: { view: 'vdis' }, params: {} },
  'inventory/workloads': { widget: 'inventory', props: { view: 'workloads' }, params: {} },
  'inventory/aws': { widget: 'inventory', props: { view: 'aws' }, params: {} },
  'inventory/azure': { widget: 'inventory', props: { view: 'azure' }, params: {} },
  'inventory/gcp': { widget: 'inventory', props: { view: 'gcp' }, params: {} },
  'inventory/vdis/not-enabled': { widget: 'inventory', props: { view: 'vdis/not-enabled' }, params: {} },
  'inventory/workloads/not-enabled': {
    widget: 'inventory',
    props: { view: 'workloads/not-enabled' },
    params: {},
  },
  'inventory/aws/not-enabled': { widget: 'inventory', props: { view: 'aws/not-enabled' }, params: {} },
  'inventory/azure/not-enabled': { widget: 'inventory', props: { view: 'azure/not-enabled' }, params: {} },
  'inventory/gcp/not-enabled': { widget: 'inventory', props: { view: 'gcp/not-enabled' }, params: {} },
  device: { widget: 'device', props: {}, params: { deviceId: 'id', deviceName: 'name' } },
  'device-actions': { widget: 'device-actions', props: {}, params: { deviceIds: 'ids' } },
  'inventory/asset-groups': { widget: 'asset-groups', props: {}, params: {} },
  'inventory/asset-groups/edit': { widget: 'asset-groups', props: {}, params: { groupId: 'groupId' } },
  'device-control': { widget: 'device-control', props: {}, params: {} },
  'settings/inbox': { widget: 'inbox', props: {}, params: {} },
  'settings/policies': { widget: 'policies', props: {}, params: { policyId: 'id', tab: 'tab' } },
  'settings/policies-v2/rule-groups': { widget: 'rule-groups', props: {}, params: {} },
  'settings/policies-v2/rule-groups/edit': {
    widget: 'rule-groups',
    props: {},
    params: { groupId: 'groupId' },
  },
  'settings/policies-v2/rule-groups/policy': {
    widget: 'rule-groups',
    props: {},
    params: { policyId: 'policyId' },
  },
  'settings/reputation': { widget: 'reputation', props: {}, params: {} },
  'enforce/watchlists': { widget: 'watchlists', props: {}, params: {} },
  'enforce/recommendations': { widget: 'recommendations', props: {}, params: {} },
  vulnerabilities: { widget: 'vulnerabilities', props: {}, params: {} },
  compliance: { widget: 'compliance', props: {}, params: {} },
  'settings/users': { widget: 'users', props: {}, params: {} },
  'settings/roles': { widget: 'roles', props: {}, params: {} },
  'settings/sso': { widget: 'sso', props: {}, params: {} },
  'settings/connectors/api-keys': { widget: 'connectors', props: {}, params: {} },
  'settings/auditlog': { widget: 'audit-log', props: {}, params: {} },
  'settings/branding': { widget: 'branding', props: {}, params: {} },
};
