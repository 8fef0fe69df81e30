import { useState, type ReactNode } from 'react';
import { DEPLOYMENT_TYPES } from '../../../shared/api/devices';
import { addUpdateJob, searchUpdateJobs, type UpdateJob } from '../../../shared/api/sensor-updates';
import { catalogue } from '../../../shared/query/fields';
import { toDevices } from '../../../shared/search/fleet-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { useDescribeVersions } from '../../../shared/ui/devices/KitFields';
import { Row } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts } from '../../../shared/ui/Panel';
import { ListPage, useListStore, type ListProps } from '../../../shared/ui/search/ListPage';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { JobButtons } from './JobButtons';
import { jobMessages } from './messages';
import { Progress, Status, useFollowJobs, useStatusLabel } from './progress';

const FIELDS = catalogue({ text: 'name status versions started_by' });
const JOBS_READ = 1000;
const SCOPES = ['jobs'];

interface Props {
  search: ListProps;
  tabs: ReactNode;
  onFollow: (id: string) => void;
}

export function JobList({ search, tabs, onFollow }: Props): ReactNode {
  const t = useMessages(jobMessages);
  const [describe, statusLabel] = [useDescribeVersions(), useStatusLabel()];
  const { client, can } = useTenant();
  const store = useListStore('sensor-jobs', search, SCOPES, SCOPES);
  const [jobs, setJobs] = useState<UpdateJob[]>([]);
  useFollowJobs(jobs, () => store.refresh());
  const versionsOf = (job: UpdateJob): string => describe(job.options?.sensor_version);

  async function load(signal: AbortSignal): Promise<UpdateJob[]> {
    const body = { criteria: { job_type: [...DEPLOYMENT_TYPES] }, rows: JOBS_READ };
    const found = await client.call(searchUpdateJobs, { body }, signal);
    setJobs(found);
    return found;
  }

  const columns: Column<UpdateJob>[] = [
    {
      id: 'name',
      label: t.name,
      width: 200,
      sortField: 'title',
      cell: (job, drawn) => (
        <>
          {twoLines(job.name, versionsOf(job))}
          {!drawn.includes('status') && <Status status={job.status} />}
        </>
      ),
    },
    {
      id: 'status',
      label: t.status,
      width: 112,
      sortField: 'status',
      cell: (job) => <Status status={job.status} />,
    },
    { id: 'progress', label: t.progress, width: 190, cell: (job) => <Progress job={job} /> },
    { id: 'by', label: t.startedBy, width: 200, showFrom: 900, cell: (job) => textCell(job.created_by) },
    {
      id: 'time',
      label: t.started,
      width: 112,
      showFrom: 680,
      sortField: 'time',
      cell: (job) => agoCell(job.create_time),
    },
  ];

  return (
    <ListPage<UpdateJob>
      {...{ store, columns, load }}
      type="update-job"
      words={t}
      fields={FIELDS}
      textsOf={(job) => ({
        name: job.name,
        status: statusLabel(job.status),
        versions: versionsOf(job),
        started_by: job.created_by,
      })}
      ordersOf={(job) => ({ time: job.create_time, title: job.name })}
      idOf={({ id }) => id}
      nameOf={({ name }) => visible(name)}
      note={tabs}
      actions={
        can(addUpdateJob) && (
          <PageLink to={toDevices({ status: ['SENSOR_OUTOFDATE'] })} look="button">
            {t.outOfDate}
          </PageLink>
        )
      }
      panel={(job) => (
        <>
          <Row $wrap $gap={6}>
            <Button $look="primary" onClick={() => onFollow(job.id)}>
              {t.follow}
            </Button>
            <JobButtons job={job} onDeleted={() => store.change({ open: undefined })} />
          </Row>
          <Facts
            facts={[
              [t.status, <Status status={job.status} />],
              [t.progress, job.counts && <Progress job={job} />],
              [t.versions, versionsOf(job)],
              [t.startedBy, job.created_by],
              [t.started, job.create_time && <Time value={job.create_time} />],
              ...Object.entries(job.counts ?? {}).map(([status, count]): [string, string] => [
                statusLabel(status),
                String(count),
              ]),
            ]}
          />
        </>
      )}
    />
  );
}
