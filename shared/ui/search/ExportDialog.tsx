import { useState, type ReactNode } from 'react';
import { downloadJob, type Job } from '../../api/jobs';
import { MerlonError } from '../../client/errors';
import { EXPORT_PACE, followJob } from '../../client/jobs';
import { wallClock } from '../../time/zone';
import { defineMessages, fill, useMessages } from '../catalogue';
import { FormDialog } from '../Dialog';
import { useDisplay } from '../display';
import { useLifetime } from '../hooks';
import { saveFile } from '../save-file';
import { Loading, Notice } from '../States';
import { useTenant } from '../tenant';
import { useToast } from '../Toasts';
import type { PageRequest, SearchSource, SearchWords } from './config';

const messages = defineMessages('export', {
  title: fill('Export {items}'),
  reach: fill('The CSV file will hold the {items} of {tenant} that match this search, with times in {zone}.'),
  capped: fill(
    'A file holds at most {limit} rows, so {count} will be left out. Narrow the search to get them.',
  ),
  submit: 'Export CSV',
  progress: fill('Writing {done} of {total}…'),
  failed: fill('The export failed. {reason}'),
  tooSlow: 'The export is taking too long. Narrow the search and try again.',
  done: 'The export is in your downloads.',
});

interface Props {
  view: string;
  page: PageRequest & { itemCount: number };
  words: SearchWords;
  source: Pick<SearchSource<unknown>, 'startExport' | 'exportFile' | 'exportLimit'>;
  onClose: () => void;
}

export function ExportDialog({ view, page, words, source, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { client, tenant } = useTenant();
  const { timeZone } = useDisplay();
  const toast = useToast();
  const lifetime = useLifetime();
  const [progress, setProgress] = useState<Job['progress']>();
  const { exportLimit: limit = Infinity } = source;
  const items = words.items(Math.min(page.itemCount, limit));

  async function byJob(signal: AbortSignal): Promise<Blob> {
    const jobId = (await source.startExport?.(page.filter, page.sort, page.grouped, signal)) ?? '';
    const job = await followJob(client, jobId, EXPORT_PACE, signal, (latest) =>
      setProgress(latest.progress),
    ).finally(() => setProgress(undefined));
    if (job?.status === 'FAILED')
      throw new MerlonError('upstream', t.failed({ reason: job.progress?.message ?? '' }));
    if (job?.status !== 'COMPLETED') throw new MerlonError('upstream', t.tooSlow);
    return client.call(downloadJob, { params: { jobId }, query: { time_zone: timeZone } }, signal);
  }

  async function run(): Promise<void> {
    const file = await (source.exportFile?.(page.filter, page.sort, timeZone, lifetime()) ??
      byJob(lifetime()));
    saveFile(file, `${view}-${tenant.org_key}-${wallClock(Date.now(), timeZone).slice(0, 10)}.csv`);
    toast({ text: t.done });
  }

  return (
    <FormDialog title={t.title({ items })} submitLabel={t.submit} onSubmit={run} onClose={onClose}>
      <p>
        {words.exportReach?.({ items, zone: timeZone }) ??
          t.reach({ items, tenant: tenant.name, zone: timeZone })}
      </p>
      {page.itemCount > limit && (
        <Notice tone="warning">{t.capped({ limit, count: page.itemCount - limit })}</Notice>
      )}
      {progress && (
        <Loading label={t.progress({ done: progress.num_completed, total: progress.num_total })} />
      )}
    </FormDialog>
  );
}
