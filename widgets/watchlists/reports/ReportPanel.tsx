import type { ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { clause } from '../../../shared/query/escape';
import { toAlerts } from '../../../shared/search/destinations';
import { isoTime, SECOND } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { LinkButton, Pill } from '../../../shared/ui/controls';
import { useHasStayed } from '../../../shared/ui/hooks';
import { Clipped, Muted, Prose, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, PanelHeader, Section } from '../../../shared/ui/Panel';
import { Severity } from '../../../shared/ui/Severity';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { feedOfReport, holdsReport } from '../../../shared/watchlists/reports';
import { removeReport } from '../changes';
import { ReportDialog } from '../editor/ReportDialog';
import { EvaluateButton } from '../Evaluate';
import { Hits } from '../Hits';
import { reportMessages, watchlistMessages } from '../messages';
import { useSwitch } from '../use-switch';
import { WebLink } from '../WebLink';
import { AddDialog, DeleteReportDialog, EnableReportButton } from './actions';
import { Iocs } from './Iocs';

interface Props {
  reportId: string;
  row: api.FoundReport | undefined;
  watchlists: api.Watchlist[] | undefined;
  feeds: api.Feed[];
  onClose: () => void;
}

export function ReportPanel({ reportId, row, watchlists, feeds, onClose }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const isSettled = useHasStayed();
  const request = useCall(api.getReport, isSettled ? { params: { reportId } } : undefined);
  const { title, severity } = request.data ?? row ?? {};
  return (
    <Stack $gap={16}>
      <PanelHeader
        badge={severity !== undefined && <Severity value={severity} />}
        title={visible(title ?? t.panel)}
        onClose={onClose}
      />
      {request.error?.kind === 'not-found' ? (
        <Muted>{t.notFound}</Muted>
      ) : (
        <Loaded request={request} failureTitle={t.readFailed}>
          {(report) => (
            <Details
              report={{ ...report, id: reportId }}
              holders={watchlists?.filter((watchlist) => holdsReport(watchlist, reportId))}
              feed={feedOfReport(reportId, feeds)}
              onClose={onClose}
            />
          )}
        </Loaded>
      )}
    </Stack>
  );
}

interface DetailsProps {
  report: api.Report;
  holders: api.Watchlist[] | undefined;
  feed: api.Feed | undefined;
  onClose: () => void;
}

function Details({ report, holders, feed, onClose }: DetailsProps): ReactNode {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const { client, can, whyNot } = useTenant();
  const act = useSwitch();
  const { id, title, description, tags, link, timestamp } = report;
  const ignored = useCall(api.isReportIgnored, { params: { reportId: id } });
  const mayRemove = can(api.updateWatchlist) && !whyNot(api.updateWatchlist);
  const remove = ({ id: watchlistId, name }: api.Watchlist): void =>
    act('remove-report', () => removeReport(client, watchlistId, id).then(() => t.removed({ name })), {
      id: watchlistId,
      report_id: id,
    });
  return (
    <>
      {description && <Prose>{visible(description.trim())}</Prose>}
      <Row $wrap $gap={6}>
        {!feed && (
          <Opener call={api.updateReport} dialog={<ReportDialog report={report} />}>
            {words.edit}
          </Opener>
        )}
        <EnableReportButton reportId={id} isIgnored={ignored.data} />
        <EvaluateButton name={title} watchlists={holders ?? []} reportId={id} />
        <PageLink to={toAlerts(clause('report_id', id))} look="button">
          {words.seeAlerts}
        </PageLink>
        {!feed && (
          <Opener
            call={api.deleteReport}
            dialog={<DeleteReportDialog id={id} name={title} onDeleted={onClose} />}
          >
            {words.delete}
          </Opener>
        )}
      </Row>
      <Facts
        facts={[
          [
            words.state,
            <Loaded key="state" request={ignored}>
              {(isIgnored) => (
                <Pill $tone={isIgnored ? 'plain' : 'good'}>{isIgnored ? words.disabled : words.enabled}</Pill>
              )}
            </Loaded>,
          ],
          [words.source, visible(feed?.name ?? words.own)],
          [t.tags, visible(tags?.join(', ') ?? '')],
          [t.link, link && <WebLink address={link} />],
          [words.changed, Boolean(timestamp) && <Time value={isoTime(Number(timestamp) * SECOND)} />],
        ]}
      />
      <Section
        title={words.watchlists}
        aside={
          <Opener call={api.updateWatchlist} look="link" dialog={<AddDialog ids={[id]} />}>
            {t.addTo}
          </Opener>
        }
      >
        {holders?.length === 0 && <Muted>{t.inNone}</Muted>}
        {holders?.map((watchlist) => (
          <Row key={watchlist.id}>
            <Clipped>{visible(watchlist.name)}</Clipped>
            <Spacer />
            {mayRemove && !api.feedIdOf(watchlist) && (
              <LinkButton
                aria-label={t.removeFrom({ name: watchlist.name })}
                onClick={() => remove(watchlist)}
              >
                {t.remove}
              </LinkButton>
            )}
          </Row>
        ))}
      </Section>
      <Iocs report={report} isOwn={!feed} />
      <Hits watchlistIds={holders?.map((watchlist) => watchlist.id) ?? []} reportId={id} />
    </>
  );
}
