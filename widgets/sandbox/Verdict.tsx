import { useEffect, type ReactNode } from 'react';
import { isUnfinished, type Execution } from '../../shared/api/sandbox';
import { SECOND } from '../../shared/time/relative';
import { Pill, type Tone } from '../../shared/ui/controls';
import { useEvent } from '../../shared/ui/hooks';
import { useReadable } from '../../shared/ui/language';
import { useTenant } from '../../shared/ui/tenant';

const TONES = new Map<string, Tone>([
  ['MALICIOUS', 'critical'],
  ['SUSPICIOUS', 'warning'],
  ['BENIGN', 'good'],
]);

/** Until there is a verdict, it shows how far the run has come. */
export function Verdict({ execution }: { execution: Execution }): ReactNode {
  const readable = useReadable();
  const word = String(execution.verdict ?? execution.status ?? '').toUpperCase();
  return (
    word && (
      <Pill $tone={TONES.get(word) ?? (isUnfinished(execution) ? 'accent' : 'plain')}>{readable(word)}</Pill>
    )
  );
}

/** Reads again after each answer that holds a run which is under way. */
export function useFollowing(
  executions: Execution[] | Execution | null | undefined,
  reload: () => void,
): void {
  const delay = useTenant().tenant.kind === 'linked' ? 15 * SECOND : SECOND;
  const read = useEvent(reload);
  useEffect(() => {
    if (![executions ?? []].flat().some(isUnfinished)) return;
    const timer = setTimeout(read, delay);
    return () => clearTimeout(timer);
  }, [executions, delay, read]);
}
