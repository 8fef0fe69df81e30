/** What can be done to a run or a schedule. Dialogs are drawn outside the pages, so they are handed `go`. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/live-query';
import type { Client } from '../../shared/client/client';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { reworded } from '../../shared/client/reworded';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { CheckField } from '../../shared/ui/Field';
import { Code } from '../../shared/ui/layout';
import { readAgain } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { progressOf } from './describe';
import { changeMessages } from './messages';
import { useGo, type Go } from './navigation';

/** Only what a request takes, out of a stored run or schedule. */
function questionOf({
  name,
  sql,
  notify_on_finish,
  device_filter,
  recommended_query_id,
}: api.Question): api.Question {
  const { device_id, policy_id, os, deployment_type } = device_filter ?? {};
  return {
    name,
    sql,
    notify_on_finish,
    recommended_query_id,
    device_filter: { device_id, policy_id, os, deployment_type },
  };
}

export function SqlText({ sql }: { sql: string }): ReactNode {
  return (
    <Code>
      {sql
        .split(/\r?\n/)
        .map((line) => visible(line.replaceAll('\t', '  ')))
        .join('\n')}
    </Code>
  );
}

async function stopSchedule(client: Client, templateId: string): Promise<void> {
  const params = { templateId };
  const held = await client.call(api.getTemplate, { params });
  if (held.schedule?.status !== 'ACTIVE') return;
  const { rrule, timezone } = held.schedule;
  const body = { ...questionOf(held), schedule: { rrule, timezone, status: 'CANCELLED' } };
  await client.call(api.updateTemplate, { params, body });
}

function RerunDialog({ run, go }: { run: api.Run; go: Go }): ReactNode {
  const t = useMessages(changeMessages);
  const { client, tenant, emit } = useTenant();
  async function submit(): Promise<void> {
    const { id } = await client.call(api.startRun, { body: questionOf(run) }).catch((failure: unknown) => {
      const error = asMerlonError(failure);
      throw error.code === 'NO_ACTIVE_DEVICES' ? new MerlonError('invalid', t.rerunNoDevices) : error;
    });
    emit('action', { action: 'run-query', id });
    go({ view: 'run', runId: id });
  }
  return (
    <ChangeDialog title={t.rerunTitle({ name: run.name })} submitLabel={t.run} onSubmit={submit}>
      <p>{t.rerunReach({ tenant: tenant.name })}</p>
      <SqlText sql={run.sql} />
    </ChangeDialog>
  );
}

function StopDialog({ run: { id, name, template_id, ...counts } }: { run: api.Run }): ReactNode {
  const t = useMessages(changeMessages);
  const [{ client, tenant }, changed] = [useTenant(), useChanged()];
  const [stopsSchedule, setStopsSchedule] = useState(true);
  const [isStopped, setStopped] = useState(false);
  async function submit(): Promise<void> {
    if (!isStopped) await client.call(api.stopRun, { params: { runId: id }, body: { status: 'CANCELLED' } });
    setStopped(true);
    if (template_id && stopsSchedule) {
      await stopSchedule(client, template_id).catch((failure: unknown) => {
        if (asMerlonError(failure).kind === 'not-found') return;
        readAgain();
        throw reworded(failure, (reason) => t.scheduleStillRuns({ reason }));
      });
    }
    changed('stop-query', t.stopped({ name }), { id });
  }
  return (
    <ChangeDialog title={t.stopTitle({ name })} submitLabel={t.stopRun} submitLook="danger" onSubmit={submit}>
      <p>{t.stopReach(progressOf(counts).waiting, { tenant: tenant.name })}</p>
      {template_id && (
        <CheckField label={t.stopScheduleToo} value={stopsSchedule} onChange={setStopsSchedule} />
      )}
    </ChangeDialog>
  );
}

function DeleteDialog({
  run: { id, name, total_results },
  onDeleted,
}: {
  run: api.Run;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(changeMessages);
  const { client, tenant, emit } = useTenant();
  const toast = useToast();
  async function submit(): Promise<void> {
    await client.call(api.deleteRun, { params: { runId: id } });
    emit('action', { action: 'delete-query', id });
    toast({ text: t.removed({ name }) });
    onDeleted();
  }
  return (
    <ChangeDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeRun}
      submitLook="danger"
      onSubmit={submit}
    >
      <p>{t.removeReach(total_results, { tenant: tenant.name })}</p>
    </ChangeDialog>
  );
}

export function RunButtons({ run, onDeleted }: { run: api.Run; onDeleted: () => void }): ReactNode {
  const t = useMessages(changeMessages);
  const [{ can }, go] = [useTenant(), useGo()];
  return (
    <>
      {run.status === 'ACTIVE' && (
        <Opener call={api.stopRun} dialog={<StopDialog run={run} />}>
          {t.stop}
        </Opener>
      )}
      <Opener call={api.startRun} dialog={<RerunDialog {...{ run, go }} />}>
        {t.rerun}
      </Opener>
      {can(api.startRun) && <Button onClick={() => go({ view: 'new', runId: run.id })}>{t.copy}</Button>}
      <Opener call={api.deleteRun} dialog={<DeleteDialog {...{ run, onDeleted }} />}>
        {t.remove}
      </Opener>
    </>
  );
}

export function ScheduleButtons({
  template,
  onDeleted,
}: {
  template: api.Template;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(changeMessages);
  const [{ client, tenant }, changed] = [useTenant(), useChanged()];
  const { id, name, schedule } = template;
  async function stop(): Promise<void> {
    await stopSchedule(client, id);
    changed('stop-query-schedule', t.stopped({ name }), { id });
  }
  async function remove(): Promise<void> {
    await client.call(api.deleteTemplate, { params: { templateId: id } });
    onDeleted();
    changed('delete-query-schedule', t.removed({ name }), { id });
  }
  const stopDialog = (
    <ChangeDialog
      title={t.stopTitle({ name })}
      submitLabel={t.stopSchedule}
      submitLook="danger"
      onSubmit={stop}
    >
      <p>{t.stopScheduleReach({ tenant: tenant.name })}</p>
    </ChangeDialog>
  );
  const removeDialog = (
    <ChangeDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSchedule}
      submitLook="danger"
      onSubmit={remove}
    >
      <p>{t.removeScheduleReach({ tenant: tenant.name })}</p>
    </ChangeDialog>
  );
  return (
    <>
      {schedule?.status === 'ACTIVE' && (
        <Opener call={api.updateTemplate} dialog={stopDialog}>
          {t.stop}
        </Opener>
      )}
      <Opener call={api.deleteTemplate} dialog={removeDialog}>
        {t.remove}
      </Opener>
    </>
  );
}
