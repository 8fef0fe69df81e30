/** The areas of the product, each with its page of the manual and the files of `shared/api` that declare its calls. */
import { ALL_CALLS, isCall } from '../shared/api/all-calls';
import { callId, type Call } from '../shared/api/call';

const AREAS: [name: string, page: string, files: string][] = [
  ['Alerts', 'alerts', 'alerts alert-details alert-notes alert-rules alert-trends favorites jobs'],
  ['Dashboard and reports', 'dashboard', 'dashboard published-layouts report threat-reports'],
  ['Search and process trees', 'investigating', 'investigate process-analysis'],
  ['Incidents and graphs', 'incidents', 'incidents tracer'],
  ['Files and reputation', 'reputation', 'binaries reputation'],
  ['Sandbox', 'investigating', 'sandbox'],
  ['Watchlists', 'watchlists', 'watchlists'],
  ['Inventory', 'inventory', 'devices compute-resources'],
  ['Device actions', 'inventory', 'device-actions inbox'],
  ['Live response', 'live-response', 'live-response'],
  ['Live query', 'live-query', 'live-query'],
  ['Policies', 'policies', 'policies policy-assignment'],
  ['Rule groups', 'rule-groups', 'rule-groups'],
  ['Asset groups', 'asset-groups', 'asset-groups'],
  ['USB devices', 'device-control', 'device-control'],
  ['Vulnerabilities', 'vulnerabilities', 'vulnerabilities'],
  ['Compliance', 'compliance', 'compliance'],
  ['Recommendations', 'recommendations', 'recommendations'],
  [
    'Sensors and their settings',
    'sensors',
    'sensor-diagnostics sensor-groups sensor-kits sensor-setup sensor-updates general-settings',
  ],
  ['Sensor gateways', 'gateways', 'gateways'],
  ['Cloud accounts', 'public-cloud', 'public-cloud'],
  ['Forwarders', 'forwarders', 'forwarders'],
  ['Notifications', 'notifications', 'notifications notification-rules deliveries'],
  ['Managed detection', 'mdr', 'mdr-queue mdr-hunts mdr-suppressions alert-hunts'],
  [
    'Users, keys and audit',
    'access',
    'session one-time-codes personal-keys users grants roles sso connectors audit support',
  ],
  ['Tenants, brands and embedding', 'mssp', 'tenants links mssp imports branding embed frames'],
  ['Provider support', 'organisations', 'support-orgs entitlements'],
];

export interface CallArea {
  name: string;
  page: string;
  calls: Call[];
}

/** Some families are declared by a function, and exported as an object of calls. */
function callsIn(value: unknown): Call[] {
  if (isCall(value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(callsIn) : [];
}

export async function callAreas(): Promise<CallArea[]> {
  const left = new Set(ALL_CALLS);
  const areas: CallArea[] = [];
  for (const [name, page, files] of AREAS) {
    const families: unknown[] = await Promise.all(
      files.split(' ').map((file) => import(`../shared/api/${file}`)),
    );
    areas.push({ name, page, calls: callsIn(families).filter((call) => left.delete(call)) });
  }
  if (left.size > 0)
    throw new Error(
      `Give these calls' files an area in scripts/call-areas.ts: ${[...left].map(callId).join(', ')}`,
    );
  return areas;
}
