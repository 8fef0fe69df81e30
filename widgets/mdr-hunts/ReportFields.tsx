import { useState, type ReactNode } from 'react';
import type { NewHunt } from '../../shared/api/mdr-hunts';
import { MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH } from '../../shared/api/mdr-suppressions';
import { getFeed, listFeeds, type Report } from '../../shared/api/watchlists';
import { useMessages } from '../../shared/ui/catalogue';
import { SelectField } from '../../shared/ui/Field';
import { mdrMessages } from '../../shared/ui/mdr/messages';
import { Loaded } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { iocsOf, queryOf } from '../../shared/watchlists/iocs';
import { huntMessages } from './messages';

function huntFor(feed_id: string, report: Report): Partial<NewHunt> {
  const queries = iocsOf(report).map(queryOf);
  const name = report.title.slice(0, MAX_NAME_LENGTH);
  const description = (report.description ?? '').slice(0, MAX_DESCRIPTION_LENGTH);
  return {
    ...{
      name,
      description,
      feed_id,
      report_id: report.id,
      report_name: name,
      report_description: description,
    },
    severity: Math.min(Math.max(report.severity, 1), 10),
    ioc: queries.length === 1 ? queries.join('') : queries.map((query) => `(${query})`).join(' OR '),
  };
}

interface Props {
  reportId: string;
  onChange: (change: Partial<NewHunt>) => void;
}

/** The feeds are those of the tenant that the page is in. */
export function ReportFields({ reportId, onChange }: Props): ReactNode {
  const t = useMessages(huntMessages);
  const { choose } = useMessages(mdrMessages);
  const [feedId, setFeedId] = useState('');
  const feeds = useCall(listFeeds, { query: { include_public: 'true' } });
  const feed = useCall(getFeed, feedId ? { params: { feedId } } : undefined);

  function chooseFeed(id: string): void {
    setFeedId(id);
    onChange({ report_id: undefined });
  }
  function reportField(reports: Report[]): ReactNode {
    const byId = new Map(reports.map((report) => [report.id, report]));
    return (
      <SelectField
        label={t.reportField}
        options={['', ...byId.keys()]}
        labelOf={(id) => visible(byId.get(id)?.title ?? choose)}
        problem={!reportId && t.reportNeeded}
        value={reportId}
        onChange={(id) => {
          const report = byId.get(id);
          onChange(report ? huntFor(feedId, report) : { report_id: undefined });
        }}
      />
    );
  }
  return (
    <>
      <Loaded request={feeds} failureTitle={t.feedsFailed}>
        {(all) => (
          <SelectField
            label={t.feed}
            options={['', ...all.map(({ id }) => id)]}
            labelOf={(id) => visible(all.find((one) => one.id === id)?.name ?? choose)}
            problem={!feedId && t.reportNeeded}
            value={feedId}
            onChange={chooseFeed}
          />
        )}
      </Loaded>
      <Loaded request={feed.isLoading ? { ...feed, data: undefined } : feed} failureTitle={t.feedsFailed}>
        {({ reports }) => reportField(reports ?? [])}
      </Loaded>
    </>
  );
}
