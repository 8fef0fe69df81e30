/** How far a job has come, and following it for as long as it is on screen. */
import type { ReactNode } from 'react';
import { isUnderWay, type UpdateJob } from '../../../shared/api/sensor-updates';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill, type Tone } from '../../../shared/ui/controls';
import { useFollowing } from '../../../shared/ui/devices/use-requests';
import { Problem } from '../../../shared/ui/Field';
import type { Label } from '../../../shared/ui/labels';
import { useReadable } from '../../../shared/ui/language';
import { Row, Stack } from '../../../shared/ui/layout';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { jobMessages, statusMessages } from './messages';

const TONES = new Map<string, Tone>([
  ['PROCESSING', 'accent'],
  ['COMPLETED', 'good'],
  ['FAILED', 'critical'],
]);

export function useStatusLabel(): Label {
  const readable = useReadable();
  const known = useMessages(statusMessages);
  return (status) => (Object.hasOwn(known, status) ? known[status] : undefined) ?? readable(status);
}

export function Status({ status }: { status: string }): ReactNode {
  return <Pill $tone={TONES.get(status)}>{useStatusLabel()(status)}</Pill>;
}

export function Progress({ job: { name, counts } }: { job: UpdateJob }): ReactNode {
  const t = useMessages(jobMessages);
  if (!counts) return null;
  const { PENDING = 0, PROCESSING = 0, FAILED = 0 } = counts;
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const done = total - PENDING - PROCESSING;
  return (
    <Stack $gap={4} style={{ flex: 1, maxWidth: 320 }}>
      <Row>
        <span>{t.settled({ done, total })}</span>
        {FAILED > 0 && <Problem>{t.failures(FAILED)}</Problem>}
      </Row>
      <ProgressBar label={name} {...{ done, total }} />
    </Stack>
  );
}

export function useFollowJobs(jobs: UpdateJob[], reload: () => void): void {
  const starts = jobs.filter(isUnderWay).map(({ create_time }) => Date.parse(create_time ?? '') || 0);
  useFollowing(starts.length > 0 ? Math.max(...starts) : undefined, JSON.stringify(jobs), reload);
}
