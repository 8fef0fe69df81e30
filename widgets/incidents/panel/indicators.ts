import type { Alert } from '../../../shared/api/alert';
import { fileName } from '../../../shared/ui/text';

export interface Indicator {
  kind: 'hash' | 'address' | 'domain';
  value: string;
  /** A file's name. */
  name?: string;
}

const KINDS = ['hash', 'domain', 'address'];

function indicatorsIn(alert: Alert): Indicator[] {
  const files = (['process', 'parent', 'childproc', 'blocked'] as const)
    .filter((role) => !alert[`${role}_effective_reputation`]?.includes('WHITE'))
    .map((role): Indicator => {
      const value = alert[`${role}_sha256`]?.toLowerCase() ?? '';
      return { kind: 'hash', value, name: fileName(alert[`${role}_name`] ?? '') };
    });
  return [
    ...files,
    { kind: 'domain', value: alert.netconn_remote_domain ?? '' },
    { kind: 'address', value: alert.netconn_remote_ip ?? '' },
  ];
}

/** The untrusted files, domains and addresses that the alerts name, each once. */
export function indicatorsOf(alerts: Alert[]): Indicator[] {
  const named = alerts.flatMap(indicatorsIn).filter(({ value }) => value !== '');
  return [...new Map(named.map((indicator) => [indicator.value, indicator])).values()].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
  );
}
