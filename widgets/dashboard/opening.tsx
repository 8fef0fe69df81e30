import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Clipped } from '../../shared/ui/layout';

/** The face of a button that opens a menu. */
export function opening(words: string): ReactNode {
  return (
    <>
      <Clipped style={{ maxWidth: 200 }}>{words}</Clipped>
      <ChevronDown />
    </>
  );
}
