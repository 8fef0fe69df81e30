import { useEffect, useMemo, type ReactNode } from 'react';
import { MerlonError } from '../client/errors';
import { Failure } from './States';
import { useTenant } from './tenant';

/** In place of a widget whose attribute cannot be used. The host page is told too. */
export function Misconfigured({ message }: { message: string }): ReactNode {
  const { reportError } = useTenant();
  const error = useMemo(() => new MerlonError('config', message), [message]);
  useEffect(() => reportError(error), [error, reportError]);
  return <Failure error={error} isLarge />;
}
