import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../../shared/api/live-query';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { Clipped, Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { Facts } from '../../../shared/ui/Panel';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { font } from '../../../shared/ui/tokens';
import { SqlText } from '../changes';
import { oneLine, progressOf, Status, Targeted, useStatusLabel } from '../describe';
import { queryMessages } from '../messages';
import { runMessages } from './messages';
import type { Watched } from './use-run';

const SAMPLED_DEVICES = 50;
const MESSAGES_SHOWN = 3;

/** The engine's own words, from the first devices that had this status. */
function Complaints({
  run,
  status,
  count,
}: {
  run: api.Run;
  status: 'error' | 'not_supported';
  count: number;
}): ReactNode {
  const t = useMessages(runMessages);
  const sort = [{ field: 'device.id', order: 'ASC' as const }];
  const body = { criteria: { status: [status] }, sort, start: 0, rows: SAMPLED_DEVICES };
  const request = useCall(
    api.searchSummaries,
    { params: { runId: run.id }, body },
    Math.min(count, SAMPLED_DEVICES),
  );
  return (
    <Notice tone={status === 'error' ? 'critical' : 'plain'}>
      <Strong>{status === 'error' ? t.errors(count) : t.unsupported(count)}</Strong>
      <Loaded request={request}>
        {({ rows }) => {
          const messages = rows
            .filter((row) => row.status === status)
            .map((row) => row.error_description || t.noMessage);
          return [...new Set(messages)]
            .slice(0, MESSAGES_SHOWN)
            .map((text) => <Mono key={text}>{visible(text)}</Mono>);
        }}
      </Loaded>
    </Notice>
  );
}

export function RunSummary({
  run,
  isSlow,
  onShow,
}: Watched & { onShow: (status: string) => void }): ReactNode {
  const [t, words] = [useMessages(runMessages), useMessages(queryMessages)];
  const [statusLabel, formats] = [useStatusLabel(), useFormats()];
  const { done, waiting, total } = progressOf(run);
  const deadline = Date.parse(run.timeout_time ?? '');
  const counts = Object.entries({
    matched: run.match_count,
    not_matched: run.no_match_count,
    error: run.error_count,
    not_supported: run.not_supported_count,
    in_progress: run.in_progress_count,
    not_started: run.not_started_count,
    cancelled: run.cancelled_count,
  }).filter(([, count]) => count > 0);
  return (
    <>
      <Card as="section" aria-label={t.summary}>
        <Stack $gap={8}>
          <Row $wrap $gap={12}>
            <Row role="status">
              <Status value={run.status} />
              <Strong>{t.answered({ done, total })}</Strong>
            </Row>
            <Spacer />
            {counts.map(([status, count]) => (
              <LinkButton key={status} onClick={() => onShow(status)}>
                {t.tally({ status: statusLabel(status), count })}
              </LinkButton>
            ))}
          </Row>
          <ProgressBar label={words.progress} {...{ done, total }} />
          {run.status === 'ACTIVE' && isSlow && waiting > 0 && deadline > 0 && (
            <Muted>{t.waiting(waiting, { time: formats.time(deadline, 'minute') })}</Muted>
          )}
          <details>
            <Opening>
              <Clipped>{visible(oneLine(run.sql))}</Clipped>
            </Opening>
            <Stack $gap={8}>
              <SqlText sql={run.sql} />
              <Facts
                facts={[
                  [words.targets, <Targeted filter={run.device_filter} />],
                  [words.started, <Time value={run.create_time} />],
                  [words.createdBy, visible(run.created_by ?? '')],
                  [words.stoppedBy, visible(run.cancelled_by ?? '')],
                ]}
              />
            </Stack>
          </details>
        </Stack>
      </Card>
      {run.error_count > 0 && <Complaints run={run} status="error" count={run.error_count} />}
      {run.not_supported_count > 0 && (
        <Complaints run={run} status="not_supported" count={run.not_supported_count} />
      )}
    </>
  );
}

const Mono = styled.div`
  font: 12px/20px ${font.mono};
`;

const Opening = styled.summary`
  font: 12px/24px ${font.mono};
  cursor: pointer;

  > span {
    display: inline-block;
    max-width: calc(100% - 20px);
    vertical-align: top;
  }
`;
