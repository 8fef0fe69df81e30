import type { ReactNode } from 'react';
import { useReadable } from './language';

/** For a cell that is drawn where no hook can be called. */
export function Readable({ value }: { value: string }): ReactNode {
  return useReadable()(value);
}
