import type { ReactNode } from 'react';
import { Pill, type Tone } from '../controls';
import { useMdrLabel } from './messages';

const TONES: Record<string, Tone> = {
  UNCLAIMED: 'accent',
  IN_PROGRESS: 'warning',
  ACTIVE: 'good',
  LIKELY_THREAT: 'critical',
  UNLIKELY_THREAT: 'good',
};

export function MdrPill({ value }: { value: string | undefined }): ReactNode {
  const label = useMdrLabel();
  return value && value !== 'NONE' && <Pill $tone={TONES[value]}>{label(value)}</Pill>;
}
