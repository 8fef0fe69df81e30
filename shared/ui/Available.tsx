import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Call } from '../api/call';
import { Forbidden } from './Forbidden';
import { Empty } from './States';
import { useTenant } from './tenant';
import { useReady } from './use-subject';

/** Draws a whole widget only if the person may make its first call and the tenant can answer it. */
export function Available({
  call,
  title,
  children,
}: {
  call: Call;
  title: string;
  children: ReactNode;
}): ReactNode {
  const { can, whyNot } = useTenant();
  const reason = whyNot(call);
  useReady(can(call) && reason !== undefined);
  if (!can(call)) return <Forbidden />;
  return reason ? <Empty icon={Ban} title={title} hint={reason} /> : children;
}
