/** Named as the vendor names an API key's rights, so that a refusal by the vendor can say which one to add. */
const VIEWER = [
  'org.alerts:READ',
  'org.alerts.notes:READ',
  'org.alerts.tags:READ',
  'org.policies:READ',
  'merlon.graphs:READ',
  'org.reputations:READ',
  'org.search.events:CREATE',
  'org.search.events:READ',
  'org.search.events:DELETE',
  'org.watchlists:READ',
  'org.feeds:READ',
  'ubs.org.sha256:READ',
  'ubs.org.sandbox:READ',
  'org.xdr.metadata:READ',
  'script.deobfuscation:EXECUTE',
  'jobs.status:READ',
  'merlon.searches:USE',
  'vulnerabilityAssessment.data:READ',
  'external-device.manage:READ',
  'complianceAssessment.data:READ',
  'org.recommendations:READ',
  'device:READ',
  'livequery.manage:READ',
  'group-management:READ',
  'workloads.vcenter.vm:READ',
  'appliances.registration:READ',
] as const;

const ANALYST = [
  ...VIEWER,
  'org.alerts.close:EXECUTE',
  'org.alerts.notes:CREATE',
  'org.alerts.notes:DELETE',
  'org.alerts.tags:CREATE',
  'org.alerts.tags:DELETE',
  'merlon.incidents:UPDATE',
  'merlon.incidents:DELETE',
  'merlon.graphs:UPDATE',
  'merlon.graphs:DELETE',
  'org.reputations:CREATE',
  'org.reputations:DELETE',
  'org.watchlists:CREATE',
  'org.watchlists:UPDATE',
  'org.watchlists:DELETE',
  'ubs.org.file:READ',
  'ubs.org.sandbox:CREATE',
  /** See the overview and the table of tenants, and keep notes on this tenant's customers. */
  'merlon.tenants:READ',
  'merlon.tenants:UPDATE',
  'merlon.searches:SHARE',
  /** See the monthly report's set-up, and write its commentary or send it. */
  'merlon.reports:READ',
  'merlon.reports:CREATE',
  /** Managed detection. They count for a tenant only if its manager gives the first of them too. */
  'merlon.mdr:READ',
  'merlon.mdr:UPDATE',
  'merlon.mdr.suppressions:UPDATE',
  'merlon.mdr.hunts:UPDATE',
  /** Reassess a device, and dismiss or restore a vulnerability. */
  'vulnerabilityAssessment.data:EXECUTE',
  /** Approve USB drives, and edit or remove approvals. */
  'external-device.manage:CREATE',
  'external-device.manage:UPDATE',
  'external-device.manage:DELETE',
  /** Accept and reject. Accepting also needs the permission for its approval or rule. */
  'org.recommendations:CREATE',
  'device.quarantine:EXECUTE',
  'device.bg-scan:EXECUTE',
  'appliances.nsx.remediation:EXECUTE',
  'org.liveresponse.session:CREATE',
  'org.liveresponse.session:READ',
  'org.liveresponse.session:DELETE',
  'org.liveresponse.file:READ',
  'org.liveresponse.file:DELETE',
  'org.liveresponse.process:READ',
  'org.liveresponse.process:DELETE',
  'org.liveresponse.registry:READ',
  /** Run and schedule live queries, stop or change them, and delete them. */
  'livequery.manage:CREATE',
  'livequery.manage:UPDATE',
  'livequery.manage:DELETE',
  /** Have a sensor upload a file, or delete one. */
  'merlon.device-files:READ',
  'merlon.device-files:DELETE',
] as const;

const ADMIN = [
  ...ANALYST,
  'org.audits:READ',
  'merlon.delegation:UPDATE',
  /** Set auto-ban and the grey list. */
  'org.reputations:UPDATE',
  'org.policies:CREATE',
  'org.policies:UPDATE',
  'org.policies:DELETE',
  'org.firewall.rules:UPDATE',
  'merlon.imports:CREATE',
  'merlon.branding:READ',
  'merlon.branding:UPDATE',
  'merlon.reports:UPDATE',
  'merlon.notifications:READ',
  'merlon.notifications:UPDATE',
  'merlon.announcements:CREATE',
  'device.bypass:EXECUTE',
  /** Choose which policies block USB drives. */
  'external-device.enforce:UPDATE',
  /** Clone benchmark sets, switch rules, set the schedule and acknowledge updates. */
  'complianceAssessment.data:UPDATE',
  /** Enable, disable and reassess sets, and reassess, exclude or include devices. */
  'complianceAssessment.data:EXECUTE',
  'device.policy:UPDATE',
  'group-management:CREATE',
  'group-management:UPDATE',
  'group-management:DELETE',
  'device.uninstall:EXECUTE',
  'device.deregistered:DELETE',
  'org.kits:EXECUTE',
  'org.liveresponse:DELETE',
  'org.liveresponse.file:CREATE',
  'org.liveresponse.process:EXECUTE',
  'org.liveresponse.memdump:READ',
  'org.liveresponse.registry:CREATE',
  'org.liveresponse.registry:UPDATE',
  'org.liveresponse.registry:DELETE',
  'workloads.vcenter.vm_sensor_install:EXECUTE',
  /** See activation and uninstall codes, and make new activation codes. */
  'merlon.device-codes:READ',
  'merlon.device-codes:CREATE',
  'merlon.invitations:CREATE',
  'merlon.invitations:DELETE',
  /** Read a sensor's logs. Ask for them, monitor its performance and reset it. */
  'merlon.diagnostics:READ',
  'merlon.diagnostics:EXECUTE',
  /** Remove other people's notes and shared searches. */
  'merlon.content:MODERATE',
  'merlon.users:READ',
  'merlon.users:UPDATE',
  'merlon.roles:READ',
  'merlon.roles:UPDATE',
  'merlon.keys:READ',
  'merlon.keys:UPDATE',
  'merlon.sso:READ',
  'merlon.sso:UPDATE',
  'event-forwarder.settings:READ',
  'event-forwarder.settings:CREATE',
  'event-forwarder.settings:UPDATE',
  'event-forwarder.settings:DELETE',
  'public.cloud.accounts:READ',
  'public.cloud.accounts:CREATE',
  'public.cloud.accounts:UPDATE',
  'public.cloud.accounts:DELETE',
  'public.cloud.accounts:EXECUTE',
  'appliances.registration:UPDATE',
  'appliances.registration:DELETE',
  /** What counts as on site, and the Windows compatibility key. */
  'merlon.settings:READ',
  'merlon.settings:UPDATE',
] as const;

export type Permission = (typeof ADMIN)[number];

export const ROLE_NAMES = ['viewer', 'analyst', 'admin'] as const;
export type Role = (typeof ROLE_NAMES)[number];
export const ROLES: Record<Role, readonly Permission[]> = { viewer: VIEWER, analyst: ANALYST, admin: ADMIN };

/** The licences that show in what a vendor answers. */
export const MODULES = ['ENDPOINT_STANDARD', 'ENTERPRISE_EDR', 'XDR', 'CONTAINERS', 'FIREWALL'] as const;
export type Module = (typeof MODULES)[number];

/** No answer shows these, so they come with any module until entitlements or flags decide. */
export const ADD_ONS = ['VDI', 'WORKLOAD', 'PUBLIC_CLOUD', 'MANAGED_DETECTION'] as const;

/** What a tenant is licensed for. */
export const FEATURES = [...MODULES, ...ADD_ONS] as const;
export type Feature = (typeof FEATURES)[number];
