import type { ReactNode } from 'react';
import { getAutoInstall } from '../../shared/api/sensor-setup';
import { searchUpdateJobs } from '../../shared/api/sensor-updates';
import type { Destination } from '../../shared/search/address';
import { SENSOR_VIEWS, toSensors, toUpdateJob } from '../../shared/search/sensor-links';
import { Available } from '../../shared/ui/Available';
import { useMessages } from '../../shared/ui/catalogue';
import { Misconfigured } from '../../shared/ui/Misconfigured';
import { PageTabs } from '../../shared/ui/PageTabs';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { JobList } from './jobs/JobList';
import { JobPage } from './jobs/JobPage';
import { sensorMessages } from './messages';
import { Install } from './setup/Install';
import { Invitations } from './setup/Invitations';
import { Settings } from './setup/Settings';

export interface SensorsProps extends ListProps {
  view?: string;
  jobId?: string;
}

const JOB = 'job/';

function pageOf(subject: string): Destination {
  return subject.startsWith(JOB) ? toUpdateJob(subject.slice(JOB.length)) : toSensors(subject);
}

export function Sensors(props: SensorsProps): ReactNode {
  return (
    <Available call={searchUpdateJobs} title={useMessages(sensorMessages).unavailable}>
      <Views {...props} />
    </Available>
  );
}

function Views({ view, jobId, ...given }: SensorsProps): ReactNode {
  const t = useMessages(sensorMessages);
  const { can } = useTenant();
  const first = jobId ? JOB + jobId : String(view ?? '').trim() || 'updates';
  const [subject, choose] = useSubject(first, pageOf);
  // A search belongs to the view that it was given for.
  const search = subject === first ? given : {};
  if (subject.startsWith(JOB))
    return (
      <JobPage
        key={subject}
        id={subject.slice(JOB.length)}
        search={search}
        onBack={() => choose('updates')}
      />
    );

  const shown = SENSOR_VIEWS.filter((id) => id !== 'settings' || can(getAutoInstall));
  const tabs = (
    <PageTabs<string>
      label={t.title}
      tabs={shown.map((id) => ({ id, label: t[id] }))}
      current={subject}
      onChange={choose}
    />
  );
  if (subject === 'updates') return <JobList {...{ search, tabs }} onFollow={(id) => choose(JOB + id)} />;
  if (subject === 'install') return <Install tabs={tabs} />;
  if (subject === 'invitations') return <Invitations {...{ search, tabs }} />;
  if (subject === 'settings') return <Settings tabs={tabs} />;
  return <Misconfigured message={t.badView({ value: subject, views: SENSOR_VIEWS.join(', ') })} />;
}
