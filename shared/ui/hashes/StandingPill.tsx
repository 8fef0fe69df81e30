import type { ReactNode } from 'react';
import type { Standing, Verdict } from '../../hashes/standing';
import { useMessages } from '../catalogue';
import { Pill, type Tone } from '../controls';
import { useLabel } from '../labels';
import { standingInWords } from './describe';
import { verdictMessages } from './messages';

const TONES: Record<Standing, Tone> = {
  banned: 'critical',
  malicious: 'critical',
  suspicious: 'warning',
  unchecked: 'warning',
  unrated: 'accent',
  unseen: 'plain',
  approved: 'good',
  clean: 'good',
};

export function StandingPill({
  verdict,
}: {
  verdict: Pick<Verdict, 'standing' | 'reputation' | 'fault'>;
}): ReactNode {
  const [t, label] = [useMessages(verdictMessages), useLabel()];
  return (
    <Pill $tone={TONES[verdict.standing]} title={verdict.fault?.message}>
      {standingInWords(verdict, t, label)}
    </Pill>
  );
}
