/** One rollout, followed sensor by sensor. */
import { useStore } from '@nanostores/react';
import { SearchX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { MAX_DEVICES_AT_ONCE } from '../../../shared/api/device-actions';
import * as api from '../../../shared/api/sensor-updates';
import { JOB_SENSOR_FIELDS } from '../../../shared/query/sensor-fields';
import { toDevice } from '../../../shared/search/fleet-links';
import { ALL_TIME } from '../../../shared/search/state';
import { BackLink } from '../../../shared/ui/BackLink';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Button, Select } from '../../../shared/ui/controls';
import { useDescribeVersions } from '../../../shared/ui/devices/KitFields';
import { Dialog } from '../../../shared/ui/Dialog';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, PanelHeader } from '../../../shared/ui/Panel';
import { useAction } from '../../../shared/ui/request';
import { saveFile } from '../../../shared/ui/save-file';
import type { SearchConfig } from '../../../shared/ui/search/config';
import type { ListProps } from '../../../shared/ui/search/ListPage';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import { useSearchStore } from '../../../shared/ui/search/use-search-store';
import { Empty, Failure, Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { JobButtons } from './JobButtons';
import { jobSensorMessages } from './messages';
import { NewJobDialog } from './NewJobDialog';
import { Progress, Status, useFollowJobs, useStatusLabel } from './progress';
import { SENSOR_SORTS, useSensorColumns } from './sensor-columns';

const sort = { field: 'name', order: 'ASC' } as const;

function RetryDialog({ job }: { job: api.UpdateJob }): ReactNode {
  const t = useMessages(jobSensorMessages);
  const { show } = useTenant();
  const body = { criteria: { status: ['FAILED'] }, rows: MAX_DEVICES_AT_ONCE };
  const request = useCall(api.searchJobSensors, { params: { updateId: job.id }, body });
  const id = request.data?.rows.map(({ device_id }) => device_id) ?? [];
  // No ids would be a search for every device.
  if (id.length > 0)
    return <NewJobDialog search={{ criteria: { id } }} initial={job.options?.sensor_version} />;
  return (
    <Dialog title={t.title} onClose={() => show(undefined)}>
      <Loaded request={request}>{() => t.empty}</Loaded>
    </Dialog>
  );
}

function SensorFacts({ sensor }: { sensor: api.JobSensor }): ReactNode {
  const t = useMessages(jobSensorMessages);
  return (
    <>
      <Row>
        <PageLink to={toDevice(sensor.device_id)} look="button">
          {t.open}
        </PageLink>
      </Row>
      <Facts
        facts={[
          [t.status, <Status status={sensor.status} />],
          [t.reason, sensor.reason],
          [t.system, sensor.os_version],
          [t.from, sensor.from_version],
          [t.to, sensor.to_version],
          [t.changed, sensor.update_time && <Time value={sensor.update_time} />],
        ]}
      />
    </>
  );
}

export function JobPage({
  id,
  search,
  onBack,
}: {
  id: string;
  search: ListProps;
  onBack: () => void;
}): ReactNode {
  const t = useMessages(jobSensorMessages);
  const [describe, statusLabel, columns] = [useDescribeVersions(), useStatusLabel(), useSensorColumns()];
  const { client } = useTenant();
  const exporting = useAction();
  const params = { updateId: id };
  const request = useCall(api.getUpdateJob, { params });
  const job = request.data;
  const store = useSearchStore(
    {
      view: 'job-sensors',
      defaults: { criteria: {}, time_range: ALL_TIME, sort },
      repair: (state) => ({
        ...state,
        sort: SENSOR_SORTS.includes(state.sort.field) ? state.sort : sort,
        exclusions: {},
        time_range: ALL_TIME,
        grouped: false,
      }),
    },
    search,
  );
  const { state } = useStore(store.$view);
  useFollowJobs(job ? [job] : [], request.reload);
  // The rows follow the job, so that they are never older than its figures.
  useEffect(() => {
    if (job) store.refresh();
  }, [job, store]);

  async function exportFile(): Promise<void> {
    const body = { query: state.query.trim() || undefined, criteria: state.criteria, sort: [state.sort] };
    saveFile(await client.call(api.exportJobSensors, { params, body }), 'sensor-updates.csv');
  }

  if (request.error?.kind === 'not-found')
    return (
      <Empty icon={SearchX} title={t.missing} hint={t.missingHint} isAlert>
        <Button onClick={onBack}>{t.back}</Button>
      </Empty>
    );

  const config: SearchConfig<api.JobSensor> = {
    words: { ...t, title: job ? visible(job.name) : t.title, groups: t.items },
    fields: JOB_SENSOR_FIELDS,
    timeField: '',
    source: {
      async page({ filter: { query, criteria }, sort: order, fromRow, size }, signal) {
        const body = {
          query: query.trim() || undefined,
          criteria,
          sort: [order],
          start: fromRow - 1,
          rows: size,
        };
        const page = await client.call(api.searchJobSensors, { params, body }, signal);
        return { ...page, itemCount: page.total };
      },
    },
    columns,
    facets: [],
    groupings: [],
    hasNoExclusions: true,
    back: <BackLink onClick={onBack}>{t.back}</BackLink>,
    tabs: (
      <>
        {request.error && <Failure error={request.error} title={t.jobFailed} onRetry={request.reload} />}
        {exporting.error && <Failure error={exporting.error} />}
        {job && (
          <Row $wrap $gap={16} role="group" aria-label={t.title}>
            <Status status={job.status} />
            <Muted>{describe(job.options?.sensor_version)}</Muted>
            <Progress job={job} />
          </Row>
        )}
      </>
    ),
    list: {
      actions: job && (
        <>
          {Boolean(job.counts?.FAILED) && (
            <Opener call={api.addUpdateJob} dialog={<RetryDialog job={job} />}>
              {t.retry}
            </Opener>
          )}
          <JobButtons job={job} onDeleted={onBack} />
          <Button aria-busy={exporting.isBusy} onClick={() => exporting.run(exportFile)}>
            {t.export}
          </Button>
        </>
      ),
      filters: (
        <Select
          style={{ width: 'auto' }}
          aria-label={t.status}
          value={state.criteria.status?.[0] ?? ''}
          onChange={({ currentTarget: { value } }) =>
            store.change({ criteria: value ? { status: [value] } : {} })
          }
        >
          <option value="">{t.anyStatus}</option>
          {api.SENSOR_STATUSES.map((status) => (
            <option key={status} value={status}>
              {job?.counts
                ? t.counted({ status: statusLabel(status), count: job.counts[status] ?? 0 })
                : statusLabel(status)}
            </option>
          ))}
        </Select>
      ),
    },
    keyOf: ({ device_id }) => String(device_id),
    idOf: ({ device_id }) => String(device_id),
    nameOf: ({ name }) => visible(name),
    timeOf: () => undefined,
    recordOf: (item) => ({ type: 'job-sensor', id: String(item.device_id), item }),
    shortcuts: [],
    panel: (_, row, __, onClose) => (
      <Stack $gap={16}>
        <PanelHeader title={row ? visible(row.name) : t.panel} onClose={onClose} />
        {row ? <SensorFacts sensor={row} /> : <Muted>{t.gone}</Muted>}
      </Stack>
    ),
  };
  return <SearchPage store={store} config={config} />;
}
