import type { ReactNode } from 'react';
import { getReportHits, startReportHits, type ReportHit } from '../../../shared/api/watchlists';
import { untilDone } from '../../../shared/client/search-jobs';
import type { SlotProps } from '../../../shared/element/slots';
import { useMessages } from '../../../shared/ui/catalogue';
import { useHasStayed } from '../../../shared/ui/hooks';
import { Code, Muted, Row, Stack } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Severity } from '../../../shared/ui/Severity';
import { Loading } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { readHitTag } from '../../../shared/watchlists/hits';
import { ReportLink } from '../Hits';
import { reportMessages } from '../messages';

const PACE = { delay: 2000, maxTries: 31 };
const MAX_SHOWN = 10;

/** Which reports a process matched. Where the vendor does not answer why, its tags still name them. */
export function ProcessHits({ processGuid, tags }: SlotProps['process.hits']): ReactNode {
  const t = useMessages(reportMessages);
  const { client, can, whyNot } = useTenant();
  const isPossible = useHasStayed() && can(startReportHits) && !whyNot(startReportHits);
  const { data, error } = useRequest(
    [processGuid, tags],
    !isPossible
      ? undefined
      : async (signal) => {
          const jobId = await client.call(startReportHits, { body: { process_guid: processGuid } }, signal);
          return untilDone(() => client.call(getReportHits, { params: { jobId } }, signal), PACE, signal);
        },
  );
  if (!can(startReportHits) || whyNot(startReportHits)) return null;
  const hits: ReportHit[] = data?.hits.length ? data.hits : tags.map(readHitTag);
  const worstFirst = hits.toSorted((a, b) => (b.severity ?? 0) - (a.severity ?? 0));
  return (
    <Section title={t.processHits}>
      {!data && !error ? (
        <Loading />
      ) : (
        worstFirst
          .slice(0, MAX_SHOWN)
          .map(({ watchlist_id, watchlist_name, report_id, report_name, severity, ioc_hit }) => (
            <Stack key={watchlist_id + report_id} $gap={2}>
              <Row>
                <Severity value={severity} />
                <ReportLink reportId={report_id} title={report_name} />
              </Row>
              {watchlist_name && <Muted>{visible(watchlist_name)}</Muted>}
              {ioc_hit && <Code>{visible(ioc_hit)}</Code>}
            </Stack>
          ))
      )}
      {hits.length > MAX_SHOWN && <Muted>{t.moreValues({ count: hits.length - MAX_SHOWN })}</Muted>}
      {(error || data?.isDone === false) && (
        <Muted>{t.noCauses({ cause: error?.message ?? t.hitsUnfinished })}</Muted>
      )}
    </Section>
  );
}
