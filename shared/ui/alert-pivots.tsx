import type { ReactNode } from 'react';
import type { Alert, AlertMembers } from '../api/alert';
import { shortHash, visible } from './text';
import { ValueMenu } from './ValueMenu';

type Member = keyof AlertMembers;

/** A member as a value menu, or nothing if the alert lacks it. */
export function pivot(alert: Alert, field: Member, show?: (value: string) => string): ReactNode {
  const value = alert[field];
  if (!value) return undefined;
  const isHash = /_(sha256|md5)$/.test(field);
  const isCode = !show && /_(ip|pid|id)$|^(process|blocked)_name$|^serial/.test(field);
  return (
    <ValueMenu
      {...{ field, value, isHash, isCode }}
      deviceId={field === 'device_name' ? alert.device_id : undefined}
    >
      {isHash ? visible(shortHash(value)) : show?.(value)}
    </ValueMenu>
  );
}

export function pivots(field: string, values: string[]): ReactNode {
  if (values.length === 0) return undefined;
  return [...new Set(values)].map((value) => (
    <div key={value}>
      <ValueMenu field={field} value={value} />
    </div>
  ));
}
