/** Apart from the other alert calls, which the alerts widget loads before its first row. */
import { alertHistogram, ALERTS_BASE, type Bucket, type Grouped } from './alerts';
import { declareCall } from './call';
import type { SearchFilter } from './search';

/** Each bucket counts the threats that had an alert in it. */
export const alertGroupHistogram = /* @__PURE__ */ declareCall<{
  body: SearchFilter & Grouped & { bucket_size: string };
  answer: { results: { step_start: string; total: number }[] };
  result: Bucket[];
}>({
  method: 'POST',
  path: `${ALERTS_BASE}/grouped_alerts/_histogram`,
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.alerts:READ',
  read: (answer) => alertHistogram.read?.(answer) ?? [],
});
