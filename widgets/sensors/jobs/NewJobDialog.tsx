import { useState, type ReactNode } from 'react';
import { MAX_DEVICES_AT_ONCE } from '../../../shared/api/device-actions';
import { DEPLOYMENT_TYPES, searchDevices, type DeviceFilter } from '../../../shared/api/devices';
import { addUpdateJob, type UpdateJob } from '../../../shared/api/sensor-updates';
import { obstacleTo, targetOf, type Order } from '../../../shared/devices/orders';
import { hasSensor, kitOf } from '../../../shared/devices/state';
import { toUpdateJob } from '../../../shared/search/sensor-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { areVersions, KitFields, type Versions } from '../../../shared/ui/devices/KitFields';
import { Dialog } from '../../../shared/ui/Dialog';
import { Muted, Prose, Row, Spacer } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { NameField } from './JobButtons';
import { jobMessages } from './messages';

function Started({ job }: { job: UpdateJob }): ReactNode {
  const t = useMessages(jobMessages);
  const { show } = useTenant();
  return (
    <Dialog title={t.begun({ name: visible(job.name) })} onClose={() => show(undefined)}>
      <Prose>{t.goesOn}</Prose>
      <Row onClick={() => show(undefined)}>
        <Spacer />
        <PageLink to={toUpdateJob(job.id)} look="button">
          {t.follow}
        </PageLink>
      </Row>
    </Dialog>
  );
}

export function NewJobDialog({
  search,
  initial = {},
}: {
  search: DeviceFilter;
  initial?: Versions;
}): ReactNode {
  const t = useMessages(jobMessages);
  const [{ client, tenant, show }, announce] = [useTenant(), useChanged()];
  const [name, setName] = useState('');
  const [versions, setVersions] = useState(initial);
  const request = useCall(searchDevices, { body: { ...search, rows: MAX_DEVICES_AT_ONCE } });
  const { rows = [], total = 0 } = request.data ?? {};
  const sensors = rows.filter(hasSensor);
  const order: Order = { action: 'UPDATE', versions };
  const obstacles = sensors
    .filter((device) => targetOf(order, device))
    .map((device) => obstacleTo(order, device));
  const updating = obstacles.filter((obstacle) => !obstacle).length;
  const incompatible = obstacles.filter((obstacle) => obstacle === 'INCOMPATIBLE').length;
  const isTooMany = total > MAX_DEVICES_AT_ONCE;

  async function submit(): Promise<void> {
    const job_type =
      DEPLOYMENT_TYPES.find((type) => rows.every((row) => row.deployment_type === type)) ?? 'ENDPOINT';
    const body = {
      job_type,
      name: name.trim(),
      options: { sensor_version: versions },
      search_definition: search,
    };
    const job = await client.call(addUpdateJob, { body });
    show(<Started job={job} />);
    announce('add-update-job', undefined, { id: job.id });
  }

  return (
    <ChangeDialog
      title={t.newTitle}
      submitLabel={t.start}
      width={560}
      isValid={name.trim() !== '' && areVersions(versions)}
      isDisabled={isTooMany || updating === 0}
      hasEdits={name !== ''}
      fields={['name']}
      leadsOn
      onSubmit={submit}
    >
      <NameField value={name} onChange={setName} />
      <Loaded request={request}>
        {() => (
          <>
            <KitFields
              kits={[...new Set(sensors.map(kitOf))].sort()}
              none={t.leave}
              value={versions}
              onChange={setVersions}
            />
            <Prose role="status">
              {t.matching(total, { tenant: tenant.name })}{' '}
              {obstacles.length > 0 && !isTooMany && t.updating(updating)}
            </Prose>
            {obstacles.length === 0 && <Muted>{t.needsVersion}</Muted>}
            {incompatible > 0 && <Notice tone="warning">{t.incompatible(incompatible)}</Notice>}
            {isTooMany && <Notice tone="warning">{t.tooMany({ most: MAX_DEVICES_AT_ONCE })}</Notice>}
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
