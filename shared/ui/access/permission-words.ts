/** Permissions in people's words. One that is not named here still shows, under the name that it has in the API. */
import type { Permission } from '../../api/permissions';
import { defineMessages, useMessages } from '../catalogue';

/** By the part of a permission before its colon. What follows a dash is a hint. */
const resources = defineMessages<Record<string, string>>('permission-resources', {
  'org.alerts': 'Alerts',
  'org.alerts.close': 'Close and reopen alerts',
  'org.alerts.notes': 'Notes',
  'org.alerts.tags': 'Tags',
  'merlon.incidents': 'Incidents — Whoever reads alerts reads them too',
  'merlon.graphs': 'Threat tracer graphs — Exploring also needs alerts or telemetry search',
  'org.search.events': 'Telemetry search — Searching needs all three',
  'merlon.searches': 'Saved searches — Creating is sharing them',
  'ubs.org.sha256': 'File details',
  'ubs.org.file': 'File downloads',
  'ubs.org.sandbox': 'Sandbox — Creating is running a file',
  'org.xdr.metadata': 'Network detections',
  'script.deobfuscation': 'Decode scripts',
  'jobs.status': 'Background jobs — Exports and closing alerts need it',
  'merlon.imports': 'Imports',
  'org.policies': 'Policies',
  'org.firewall.rules': 'Firewall rules — Changing them also needs changing policies',
  'org.watchlists': 'Watchlists and reports — Changing is also disabling, and running on past data',
  'org.feeds': 'Threat feeds',
  'org.reputations': 'Bans and approvals — Changing is auto-ban',
  'org.recommendations': 'Recommendations — Creating is deciding on them',
  device: 'Devices',
  'device.quarantine': 'Quarantine',
  'device.bg-scan': 'Background scan',
  'device.bypass': 'Bypass',
  'device.policy': 'A device’s policy',
  'group-management': 'Asset groups — Creating and deleting cover members too',
  'device.uninstall': 'Uninstall sensors',
  'device.deregistered': 'Deregistered devices',
  'merlon.device-files': 'Files on devices',
  'merlon.device-codes': 'Activation and uninstall codes',
  'org.kits': 'Update sensors',
  'merlon.invitations': 'Invitations to install a sensor',
  'merlon.diagnostics': 'Sensor diagnostics — Running is asking for logs, monitoring and resetting',
  'livequery.manage': 'Live queries — Updating is stopping one, or changing a schedule',
  'org.liveresponse': 'Turn live response off for good',
  'org.liveresponse.session': 'Live response sessions — Using one needs all three',
  'org.liveresponse.file': 'Live response: files',
  'org.liveresponse.process': 'Live response: processes — Deleting is killing one',
  'org.liveresponse.registry': 'Live response: registry',
  'org.liveresponse.memdump': 'Live response: memory dumps',
  'workloads.vcenter.vm': 'Machines without a sensor',
  'workloads.vcenter.vm_sensor_install': 'Install sensors',
  'appliances.registration': 'Appliances and sensor gateways',
  'public.cloud.accounts': 'Cloud accounts',
  'appliances.nsx.remediation': 'NSX tags',
  'external-device.manage': 'USB drives and approvals',
  'external-device.enforce': 'USB blocking',
  'complianceAssessment.data': 'Compliance — Running is enabling, reassessing and excluding',
  'vulnerabilityAssessment.data': 'Vulnerabilities — Running is reassessing and dismissing',
  'merlon.tenants': 'Overview of tenants — Changing is keeping notes',
  'merlon.settings': 'General settings',
  'event-forwarder.settings': 'Forwarders — They send this tenant’s data to outside storage',
  'merlon.mdr': 'Managed detection — Reading must also be given in the tenant’s manager',
  'merlon.mdr.suppressions': 'Suppression rules',
  'merlon.mdr.hunts': 'Threat hunts',
  'merlon.delegation': 'Delegation to an MSSP',
  'org.audits': 'Audit log',
  'merlon.content': 'Other people’s notes and searches',
  'merlon.users': 'People and their access',
  'merlon.roles': 'Roles',
  'merlon.keys': 'API keys',
  'merlon.sso': 'Single sign-on',
  'merlon.branding': 'Branding',
  'merlon.notifications': 'Notification rules',
  'merlon.announcements': 'Announcements',
  'merlon.reports':
    'Monthly reports — Creating is commenting and sending. Changing is recipients and settings',
});

export const permissionMessages = defineMessages('permissions', {
  READ: 'Read',
  CREATE: 'Create',
  UPDATE: 'Change',
  DELETE: 'Delete',
  EXECUTE: 'Run',
  alerts: 'Alerts',
  investigate: 'Investigate',
  enforce: 'Enforce',
  devices: 'Devices',
  administer: 'Administer',
  other: 'Other',
  permission: 'Permission',
  given: 'Given',
  notGiven: 'Not given',
  denied: 'Denied',
  inherited: 'From a subrole',
  none: 'No permissions.',
});

export const ACTIONS = ['READ', 'CREATE', 'UPDATE', 'DELETE', 'EXECUTE'] as const;
type Action = (typeof ACTIONS)[number];

const ALIKE: Record<string, Action> = { USE: 'READ', SHARE: 'CREATE', MODERATE: 'DELETE' };

/** A resource is in the first group that matches. */
const GROUPS = [
  ['alerts', /^org\.alerts|^merlon\.mdr/],
  ['investigate', /search|incidents|graphs|^ubs|xdr|^script|^jobs|^livequery|imports/],
  ['enforce', /^org\.(reputations|watchlists|feeds|recommendations|policies|firewall)/],
  ['devices', /device|^group|^workloads|^appliances|^public|kits|liveresponse|^vulnerab|^compliance/],
  [
    'administer',
    /tenants|delegation|audits|content|users|roles|keys|sso|settings$|notifications|announcements|merlon\.reports/,
  ],
  ['other', /./],
] as const;

export interface Resource {
  name: string;
  label: string;
  hint: string | undefined;
  permissions: { name: Permission; action: Action; label: string }[];
}

/** Gives permissions as headed groups of resources, in a steady order. */
export function usePermissionGroups(
  permissions: readonly Permission[],
): { label: string; resources: Resource[] }[] {
  const t = useMessages(permissionMessages);
  const known = useMessages(resources);
  const present = permissions.map((name) => name.split(':')[0] ?? '');
  const names = [...new Set([...Object.keys(known), ...present])].filter((name) => present.includes(name));
  const all = names.map((resource): Resource => {
    const [label = resource, hint] = known[resource]?.split(' — ') ?? [];
    const own = [...new Set(permissions)].filter((name) => name.startsWith(`${resource}:`));
    const described = own.map((name) => {
      const verb = name.slice(resource.length + 1);
      const action = ACTIONS.find((one) => one === verb) ?? ALIKE[verb] ?? 'EXECUTE';
      return { name, action, label: `${label}: ${t[action]}` };
    });
    return { name: resource, label, hint, permissions: described };
  });
  const groupOf = ({ name }: Resource): unknown => GROUPS.find(([, pattern]) => pattern.test(name))?.[0];
  return GROUPS.map(([id]) => ({ label: t[id], resources: all.filter((one) => groupOf(one) === id) })).filter(
    (group) => group.resources.length > 0,
  );
}
