/** Getting sensors onto devices and off them: packages, codes, invitations, and what happens by itself. */
import { declareCall, type Call } from './call';
import type { SensorType } from './compute-resources';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = { ...cloud, method: 'GET', access: 'read' } as const;
const writes = { ...cloud, method: 'POST', access: 'write' } as const;
const ORG = '/appservices/v5/orgs/{orgId}';

export const downloadScriptPackage = declareCall<{
  body: { sensor_url_request: { sensor_types: SensorType[] }; configParams: string };
  answer: AsyncIterable<Uint8Array | string>;
  result: Blob;
}>({
  ...reads,
  method: 'POST',
  path: '/lcm/v1/orgs/{org}/install_script_package/_download',
  permission: 'workloads.vcenter.vm_sensor_install:EXECUTE',
  download: true,
  form({ sensor_url_request, configParams }) {
    const form = new FormData();
    const request = new Blob([JSON.stringify(sensor_url_request)], { type: 'application/json' });
    form.set('sensor_url_request', request, 'request.json');
    form.set('configParams', new Blob([configParams], { type: 'text/plain' }), 'config.ini');
    return form;
  },
});

export type CodeKind = 'register' | 'deregister';
type Code = { answer: { code: string }; result: string };
type CodeCalls = { get: Call<Code>; renew: Call<Code & { body: object }> };

function readCode({ code }: Code['answer']): string {
  if (typeof code !== 'string') throw new TypeError('It has no code.');
  return code;
}

/* @__NO_SIDE_EFFECTS__ */
function codeCalls(kind: CodeKind): CodeCalls {
  // Like a device's own codes, these are only for a token that may uninstall.
  const both = { path: `${ORG}/company-codes/${kind}`, action: 'uninstall', read: readCode } as const;
  return {
    get: { ...reads, ...both, permission: 'merlon.device-codes:READ' },
    renew: { ...writes, ...both, permission: 'merlon.device-codes:CREATE' },
  };
}

export const COMPANY_CODES = { register: codeCalls('register'), deregister: codeCalls('deregister') };
export const { get: getRegisterCode, renew: renewRegisterCode } = COMPANY_CODES.register;
export const { get: getDeregisterCode, renew: renewDeregisterCode } = COMPANY_CODES.deregister;

export const MAX_INVITATIONS_AT_ONCE = 100;

/** `deviceGroupId` is the vendor's old name for a policy's id. */
type Placement = { deviceGroupId: number; organizationId?: number };
type Invited = { success?: boolean; message?: string };

const invites = { ...writes, permission: 'merlon.invitations:CREATE' } as const;

export const inviteOwner = declareCall<{ body: Placement & { email: string }; answer: Invited }>({
  ...invites,
  path: `${ORG}/owners`,
});

export const inviteOwners = declareCall<{
  body: Placement & { contactList: { email: string }[] };
  answer: Invited;
}>({ ...invites, path: `${ORG}/owners/list` });

export const withdrawInvitation = declareCall<{ params: { ownerId: number }; answer: Invited }>({
  ...writes,
  method: 'DELETE',
  path: `${ORG}/owners/{ownerId}/pending`,
  permission: 'merlon.invitations:DELETE',
});

const readsSetting = { ...reads, permission: 'merlon.settings:READ' } as const;
const setsSetting = { ...writes, method: 'PUT', permission: 'merlon.settings:UPDATE' } as const;

export const CLEAN_UPS = [
  'auto-delete',
  'vdi-sensor-auto-deregister',
  'vm-workload-sensor-auto-deregister',
] as const;
export type CleanUp = (typeof CLEAN_UPS)[number];

/** In milliseconds. A setting that is off has neither. */
export interface Interval {
  autodeleteInterval?: number | null;
  inactiveInterval?: number | null;
}

interface CleanUpCalls {
  member: keyof Interval;
  get: Call<{ answer: Interval; result: number }>;
  set: Call<{ body: Interval; answer: undefined }>;
  clear: Call<{ answer: undefined }>;
}

/* @__NO_SIDE_EFFECTS__ */
function cleanUpCalls(name: CleanUp): CleanUpCalls {
  const path = `${ORG}/device-settings/${name}`;
  const isDeleting = name === 'auto-delete';
  const member = isDeleting ? 'autodeleteInterval' : 'inactiveInterval';
  return {
    member,
    get: { ...readsSetting, path, read: (answer) => answer[member] ?? 0 },
    // Whoever could not do it by hand must not have it done for them.
    set: {
      ...setsSetting,
      path,
      action: 'uninstall',
      entitlement: isDeleting ? undefined : name.startsWith('vdi') ? 'VDI' : 'WORKLOAD',
      bodyPermissions: () => [isDeleting ? 'device.deregistered:DELETE' : 'device.uninstall:EXECUTE'],
    },
    clear: { ...setsSetting, method: 'DELETE', path },
  };
}

export const CLEAN_UP_CALLS: Record<CleanUp, CleanUpCalls> = {
  'auto-delete': cleanUpCalls('auto-delete'),
  'vdi-sensor-auto-deregister': cleanUpCalls('vdi-sensor-auto-deregister'),
  'vm-workload-sensor-auto-deregister': cleanUpCalls('vm-workload-sensor-auto-deregister'),
};
export const { get: getAutoDelete, set: setAutoDelete, clear: endAutoDelete } = CLEAN_UP_CALLS['auto-delete'];
export const {
  get: getCloneCleanUp,
  set: setCloneCleanUp,
  clear: endCloneCleanUp,
} = CLEAN_UP_CALLS['vdi-sensor-auto-deregister'];
export const {
  get: getWorkloadCleanUp,
  set: setWorkloadCleanUp,
  clear: endWorkloadCleanUp,
} = CLEAN_UP_CALLS['vm-workload-sensor-auto-deregister'];

const AUTO_INSTALL = '/lcm/v1/orgs/{org}/sensor_settings/AUTO_SENSOR_INSTALL_WORKLOADS';

export const getAutoInstall = declareCall<{ answer: { enabled?: boolean }; result: boolean }>({
  ...readsSetting,
  entitlement: 'WORKLOAD',
  path: AUTO_INSTALL,
  read: ({ enabled }) => enabled === true,
});

export const setAutoInstall = declareCall<{ body: { enabled: boolean }; answer: undefined }>({
  ...setsSetting,
  entitlement: 'WORKLOAD',
  path: AUTO_INSTALL,
  bodyPermissions: ({ enabled }) => (enabled ? ['workloads.vcenter.vm_sensor_install:EXECUTE'] : []),
});
