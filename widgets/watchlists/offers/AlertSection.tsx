/** A noisy report or indicator can be silenced from the alert that shows it to be so. */
import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import type { SlotProps } from '../../../shared/element/slots';
import { toReport } from '../../../shared/search/watchlist-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton, Pill } from '../../../shared/ui/controls';
import { Muted, Row } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Section } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { iocsOf } from '../../../shared/watchlists/iocs';
import { feedOfReport } from '../../../shared/watchlists/reports';
import { reportMessages, watchlistMessages } from '../messages';
import { EnableReportButton } from '../reports/actions';
import { IocView } from '../reports/Iocs';

export function AlertSection({ alert: { type, report_id, ioc_id } }: SlotProps['alert.panels']): ReactNode {
  const t = useMessages(reportMessages);
  const { can, whyNot } = useTenant();
  const [isAsked, setAsked] = useState(false);
  if (type !== 'WATCHLIST' || !report_id || !can(api.getReport) || whyNot(api.getReport)) return null;
  // It takes several requests, and most alerts are closed without it.
  return (
    <Section title={t.tune} aside={isAsked && <PageLink to={toReport(report_id)}>{t.openReport}</PageLink>}>
      {isAsked ? (
        <Tuning key={report_id} reportId={report_id} iocId={ioc_id} />
      ) : (
        <Row>
          <LinkButton onClick={() => setAsked(true)}>{t.showTuning}</LinkButton>
        </Row>
      )}
    </Section>
  );
}

function Tuning({ reportId, iocId }: { reportId: string; iocId: string | undefined }): ReactNode {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const request = useCall(api.getReport, { params: { reportId } });
  const isIgnored = useCall(api.isReportIgnored, request.data && { params: { reportId } }).data;
  const feeds = useCall(api.listFeeds, request.data && { query: { include_public: 'true' } }).data;
  if (request.error?.kind === 'not-found') return <Muted>{t.notHere}</Muted>;
  return (
    <Loaded request={request} failureTitle={t.readFailed}>
      {(found) => {
        const iocs = iocsOf(found);
        const ioc = iocs.find(({ id }) => id === iocId);
        const isOwn = feeds !== undefined && !feedOfReport(reportId, feeds);
        return (
          <>
            {ioc ? (
              <IocView
                report={{ ...found, id: reportId }}
                {...{ ioc, isOwn }}
                number={iocs.indexOf(ioc) + 1}
              />
            ) : (
              <Muted>{t.iocGone}</Muted>
            )}
            <Row $wrap>
              <EnableReportButton {...{ reportId, isIgnored }} />
              {isIgnored && <Pill>{words.disabled}</Pill>}
              <Muted>{t.tuneHint}</Muted>
            </Row>
          </>
        );
      }}
    </Loaded>
  );
}
