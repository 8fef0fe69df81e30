import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from './catalogue';
import { kitMessages } from './messages';
import { Empty } from './States';

/** In place of a whole widget that the person may not use. */
export function Forbidden(): ReactNode {
  const t = useMessages(kitMessages);
  return <Empty icon={Lock} title={t.error_forbidden} hint={t.noPermission} />;
}
