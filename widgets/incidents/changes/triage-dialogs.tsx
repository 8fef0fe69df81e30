/** The changes that can be made to one incident or to several. */
import { useState, type ReactNode } from 'react';
import type { ClosureReason } from '../../../shared/api/alert';
import { updateWorkflow } from '../../../shared/api/alerts';
import * as api from '../../../shared/api/incidents';
import { MerlonError } from '../../../shared/client/errors';
import { reworded } from '../../../shared/client/reworded';
import { followJob, WORKFLOW_PACE } from '../../../shared/client/jobs';
import { isoTime } from '../../../shared/time/relative';
import { useReaders } from '../../../shared/ui/cases/Log';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { useLifetime } from '../../../shared/ui/hooks';
import { inSteps } from '../../../shared/ui/in-steps';
import { useLabel } from '../../../shared/ui/labels';
import { Muted, Prose } from '../../../shared/ui/layout';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useWords } from '../describe';
import { changeMessages, incidentMessages } from '../messages';

interface Props {
  incidents: api.Incident[];
  onDone?: () => void;
}

const SEVERITIES = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

const CLOSURE_OF: Record<api.Resolution | '', ClosureReason> = {
  '': 'NO_REASON',
  RESOLVED: 'RESOLVED',
  BENIGN: 'RESOLVED_BENIGN_KNOWN_GOOD',
  FALSE_POSITIVE: 'RESOLVED_BENIGN_KNOWN_GOOD',
  DUPLICATE: 'DUPLICATE_CLEANUP',
  TEST: 'OTHER',
};

function Reach({ incidents }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const { tenant } = useTenant();
  const words = useWords();
  const [only, another] = incidents;
  return (
    <Muted as={Prose}>
      {only && !another
        ? `${words.name(only)}: ${visible(only.message)} · ${visible(tenant.name)}`
        : t.reach(incidents.length, { tenant: tenant.name })}
    </Muted>
  );
}

type Send = (params: { incidentId: string }) => Promise<unknown>;

/** Changes each in turn, and then tells everyone. */
function useEach({ incidents, onDone }: Props): (action: string, text: string, send: Send) => Promise<void> {
  const t = useMessages(changeMessages);
  const changed = useChanged();
  const ids = incidents.map(({ uuid }) => uuid);
  return async (action, text, send) => {
    await inSteps(
      ids.map((incidentId) => [1, () => send({ incidentId })]),
      t.stopped,
    );
    onDone?.();
    changed(action, text, { ids });
  };
}

function NoteField(props: { value: string; onChange: (note: string) => void; hint?: string }): ReactNode {
  const hint = [props.hint, useReaders()].filter(Boolean).join(' ');
  return (
    <TextField
      {...props}
      hint={hint}
      label={useMessages(changeMessages).note}
      rows={3}
      maxLength={api.MAX_NOTE_LENGTH}
    />
  );
}

export function AssignDialog(props: Props): ReactNode {
  const t = useMessages(changeMessages);
  const names = useMessages(incidentMessages);
  const { client, actor } = useTenant();
  const each = useEach(props);
  const people = useCall(api.listAssignees, {});
  const [chosen, setChosen] = useState<string>();
  const [note, setNote] = useState('');
  const emails = people.data?.results.map(({ email }) => email) ?? [];
  const wanted = chosen ?? props.incidents[0]?.assignee ?? actor.name;
  const assignee = emails.includes(wanted) ? wanted : '';
  const body = { action: 'assign', assignee: assignee || null, note } as const;
  const done = (assignee ? t.assigned : t.unassigned)(props.incidents.length);
  return (
    <ChangeDialog
      title={t.assignTitle}
      submitLabel={t.assignTitle}
      isDisabled={!people.data}
      hasEdits={note !== ''}
      fields={['assignee']}
      onSubmit={() =>
        each('assign-incident', done, (params) => client.call(api.actOnIncident, { params, body }))
      }
    >
      <Reach {...props} />
      <Loaded request={people} failureTitle={t.assigneesFailed}>
        {() => (
          <SelectField
            label={names.assignee}
            name="assignee"
            options={['', ...emails]}
            labelOf={(email) => email || names.nobody}
            value={assignee}
            onChange={setChosen}
          />
        )}
      </Loaded>
      <NoteField
        value={note}
        onChange={setNote}
        hint={assignee && assignee !== actor.name ? t.assignHint : undefined}
      />
    </ChangeDialog>
  );
}

function useAlertClosing(): (incidentId: string, resolution: api.Resolution | '') => Promise<void> {
  const t = useMessages(changeMessages);
  const { client, now } = useTenant();
  const lifetime = useLifetime();
  return async (incidentId, resolution) => {
    try {
      const { alerts } = await client.call(api.getIncident, {
        params: { incidentId },
        query: { count_events: 'false' },
      });
      const id = alerts.filter(({ workflow }) => workflow.status !== 'CLOSED').map((alert) => alert.id);
      // An empty criterion would close every alert.
      if (id.length === 0) return;
      const jobId = await client.call(updateWorkflow, {
        body: {
          criteria: { id },
          time_range: { start: isoTime(0), end: isoTime(now()) },
          status: 'CLOSED',
          closure_reason: CLOSURE_OF[resolution],
          determination: resolution === 'FALSE_POSITIVE' ? resolution : undefined,
        },
      });
      const job = await followJob(client, jobId, WORKFLOW_PACE, lifetime());
      if (job?.status !== 'COMPLETED') throw new MerlonError('upstream', t.jobFailed);
    } catch (error) {
      throw reworded(error, (reason) => t.alertsNotClosed({ reason }));
    }
  };
}

export function StatusDialog(props: Props): ReactNode {
  const t = useMessages(changeMessages);
  const names = useMessages(incidentMessages);
  const label = useLabel();
  const { client, can } = useTenant();
  const each = useEach(props);
  const closeAlerts = useAlertClosing();
  const next = { OPEN: 'IN_PROGRESS', IN_PROGRESS: 'CLOSED', CLOSED: 'OPEN' } as const;
  const [state, setState] = useState<api.IncidentState>(next[props.incidents[0]?.state ?? 'OPEN']);
  const [resolution, setResolution] = useState<api.Resolution | ''>('');
  const [withAlerts, setWithAlerts] = useState(false);
  const [note, setNote] = useState('');
  // Trying again after a failure must not write the note twice.
  const [noted] = useState(() => new Set<string>());
  const action: api.IncidentAction =
    state === 'CLOSED'
      ? { action: 'close', resolution: resolution || undefined }
      : { action: state === 'OPEN' ? 'open' : 'in_progress' };
  const send: Send = async (params) => {
    const key = `${params.incidentId} ${note}`;
    await client.call(api.actOnIncident, { params, body: { ...action, note: noted.has(key) ? '' : note } });
    noted.add(key);
    if (state === 'CLOSED' && withAlerts) await closeAlerts(params.incidentId, resolution);
  };
  return (
    <ChangeDialog
      title={t.statusTitle}
      submitLabel={t.statusTitle}
      hasEdits={note !== ''}
      onSubmit={() =>
        each('set-incident-status', t.statusSet(props.incidents.length, { status: label(state) }), send)
      }
    >
      <Reach {...props} />
      <SelectField
        label={names.status}
        options={api.INCIDENT_STATES}
        labelOf={label}
        value={state}
        onChange={setState}
      />
      {state === 'CLOSED' && (
        <SelectField
          label={names.resolution}
          options={['', ...api.RESOLUTIONS] as const}
          labelOf={(value) => (value ? label(value) : t.none)}
          value={resolution}
          onChange={setResolution}
        />
      )}
      {state === 'CLOSED' && can(updateWorkflow) && (
        <CheckField label={t.closeAlerts} value={withAlerts} onChange={setWithAlerts} />
      )}
      <NoteField value={note} onChange={setNote} />
    </ChangeDialog>
  );
}

export function SeverityDialog(props: Props): ReactNode {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  const each = useEach(props);
  const [severity_id, setSeverity] = useState(props.incidents[0]?.severity_id ?? 5);
  const send: Send = (params) => client.call(api.editIncident, { params, body: { severity_id } });
  return (
    <ChangeDialog
      title={t.severityTitle}
      submitLabel={t.severityTitle}
      onSubmit={() => each('set-incident-severity', t.severitySet(props.incidents.length), send)}
    >
      <Reach {...props} />
      <SelectField
        label={useMessages(incidentMessages).severity}
        hint={t.severityHint}
        options={SEVERITIES}
        labelOf={String}
        value={severity_id}
        onChange={setSeverity}
      />
    </ChangeDialog>
  );
}

export function DeleteDialog(props: Props): ReactNode {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  const each = useEach(props);
  const [deleted] = useState(() => new Set<string>());
  const send: Send = async (params) => {
    if (!deleted.has(params.incidentId)) await client.call(api.deleteIncident, { params });
    deleted.add(params.incidentId);
  };
  return (
    <ChangeDialog
      title={t.deleteTitle}
      submitLabel={t.deleteTitle}
      submitLook="danger"
      onSubmit={() => each('delete-incident', t.deleted(props.incidents.length), send)}
    >
      <Reach {...props} />
      <Prose>{t.deleteHint}</Prose>
    </ChangeDialog>
  );
}

export function MergeDialog({
  incidents,
  onDone,
  onMerged,
}: Props & { onMerged: (uuid: string) => void }): ReactNode {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const byId = new Map(incidents.map((incident) => [incident.uuid, incident]));
  const [incidentId, keep] = useState(
    (incidents.find(({ assignee }) => assignee) ?? incidents[0])?.uuid ?? '',
  );
  const numberOf = (uuid: string): string => String(byId.get(uuid)?.edr_incident_id);
  async function merge(): Promise<void> {
    const ids = [...byId.keys()].filter((uuid) => uuid !== incidentId);
    await client.call(api.mergeIncidents, { params: { incidentId }, body: { incident_ids: ids } });
    onDone?.();
    onMerged(incidentId);
    changed('merge-incidents', t.merged({ number: numberOf(incidentId) }), { id: incidentId, ids });
  }
  return (
    <ChangeDialog title={t.mergeTitle} submitLabel={t.mergeSubmit} onSubmit={merge}>
      <Reach incidents={incidents} />
      <SelectField
        label={t.keep}
        hint={t.mergeHint}
        options={[...byId.keys()]}
        labelOf={(uuid) => t.choice({ number: numberOf(uuid), title: byId.get(uuid)?.message ?? '' })}
        value={incidentId}
        onChange={keep}
      />
    </ChangeDialog>
  );
}
