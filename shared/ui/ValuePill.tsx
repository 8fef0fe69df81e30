import type { ReactNode } from 'react';
import { Pill } from './controls';
import { toneOf, useLabel } from './labels';

/** A status, outcome or reputation, in words and in its colour. */
export function ValuePill({ value }: { value: string | undefined }): ReactNode {
  const label = useLabel();
  return value && <Pill $tone={toneOf(value)}>{label(value)}</Pill>;
}
