import { useCallback } from 'react';
import { defineMessages, useMessages } from '../catalogue';
import { useLabel, type Label } from '../labels';

const labels = defineMessages<Record<string, string>>('telemetry-values', {
  childproc: 'Child process',
  crossproc: 'Cross-process',
  filemod: 'File',
  modload: 'Module',
  netconn: 'Network',
  regmod: 'Registry',
  scriptload: 'Script',
  fileless_scriptload: 'Fileless script',
  procstart: 'Process found',
  procend: 'Process end',
  apicall: 'API call',
  dns: 'DNS',
  auth: 'Logon',
  alert: 'Alert',
  other: 'Other',
  watchlist_hit: 'Watchlist hit',
  ALLOW: 'Allowed',
  DENY: 'Denied',
  TERMINATE: 'Ended by the sensor',
  LOGON_SUCCESS: 'Signed in',
  LOGON_FAILED: 'Failed to sign in',
  LOGOFF_SUCCESS: 'Signed out',
  EXPLICIT_CREDENTIALS_USED: 'Used other credentials',
  PROTO_TCP: 'TCP',
  PROTO_UDP: 'UDP',
  FILE_SIGNATURE_STATE_OS: 'Part of the OS',
  logon_0: 'System',
  logon_2: 'Interactive',
  logon_3: 'Network',
  logon_4: 'Batch',
  logon_5: 'Service',
  logon_7: 'Unlock',
  logon_8: 'Network, in clear text',
  logon_9: 'New credentials',
  logon_10: 'Remote desktop',
  logon_11: 'Cached',
});

/** Also knows the values that only telemetry has. A logon type is asked for as `logon_3`. */
export function useTelemetryLabel(): Label {
  const known = useMessages(labels);
  const label = useLabel();
  return useCallback(
    (value) => {
      const labelOf = (one: string): string =>
        (Object.hasOwn(known, one) ? known[one] : undefined) ??
        label(one.replace(/^(ACTION|FILE_SIGNATURE_STATE|logon)_/, ''));
      // The forwarder joins several actions into one value.
      return value.split(' | ').map(labelOf).join(', ');
    },
    [known, label],
  );
}
