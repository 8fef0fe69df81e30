import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/sensor-updates';
import { MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { TextField } from '../../../shared/ui/Field';
import { Prose } from '../../../shared/ui/layout';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { jobMessages } from './messages';

export function NameField({
  value,
  onChange,
}: {
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  const t = useMessages(jobMessages);
  return (
    <TextField
      label={t.name}
      name="name"
      maxLength={api.MAX_JOB_NAME_LENGTH}
      problem={!value.trim() && t.needsName}
      {...{ value, onChange }}
    />
  );
}

function RenameDialog({ job }: { job: api.UpdateJob }): ReactNode {
  const t = useMessages(jobMessages);
  const [{ client }, announce] = [useTenant(), useChanged()];
  const [typed, setTyped] = useState(job.name);
  const name = typed.trim();

  async function submit(): Promise<void> {
    await client
      .call(api.renameUpdateJob, { params: { updateId: job.id }, body: { name } })
      .catch((error: unknown) => {
        const isTaken = error instanceof MerlonError && error.code === api.DUPLICATE_JOB_NAME;
        throw isTaken ? new MerlonError('invalid', t.taken({ name }), { field: 'name' }) : error;
      });
    announce('rename-update-job', t.renamed({ name }), { id: job.id });
  }

  return (
    <ChangeDialog
      title={t.renameTitle({ name: visible(job.name) })}
      submitLabel={t.renameSubmit}
      isValid={name !== ''}
      hasEdits={typed !== job.name}
      fields={['name']}
      onSubmit={submit}
    >
      <NameField value={typed} onChange={setTyped} />
    </ChangeDialog>
  );
}

interface Props {
  job: api.UpdateJob;
  onDeleted: () => void;
}

function DeleteDialog({ job, onDeleted }: Props): ReactNode {
  const t = useMessages(jobMessages);
  const { client, tenant } = useTenant();
  const name = visible(job.name);

  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSubmit}
      change={() => client.call(api.deleteUpdateJob, { params: { updateId: job.id } })}
      onDone={onDeleted}
      news={['delete-update-job', t.removed({ name }), { id: job.id }]}
    >
      <Prose>{t.removes({ tenant: tenant.name })}</Prose>
      {api.isUnderWay(job) && <Notice tone="warning">{t.callsOff}</Notice>}
    </DangerDialog>
  );
}

export function JobButtons({ job, onDeleted }: Props): ReactNode {
  const t = useMessages(jobMessages);
  return (
    <>
      <Opener call={api.renameUpdateJob} dialog={<RenameDialog job={job} />}>
        {t.rename}
      </Opener>
      <Opener call={api.deleteUpdateJob} dialog={<DeleteDialog {...{ job, onDeleted }} />}>
        {t.remove}
      </Opener>
    </>
  );
}
