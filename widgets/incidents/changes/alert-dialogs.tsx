/** Making an incident by hand, and changing its words and which alerts it holds. */
import { useState, type ReactNode } from 'react';
import type { Alert } from '../../../shared/api/alert';
import { searchAlerts } from '../../../shared/api/alerts';
import * as api from '../../../shared/api/incidents';
import { isoTime } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../../shared/ui/changes';
import { CheckList } from '../../../shared/ui/CheckList';
import { ignoreEnter, SelectField, TextField } from '../../../shared/ui/Field';
import { useSettled } from '../../../shared/ui/hooks';
import { Muted, Prose } from '../../../shared/ui/layout';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useFormats } from '../../../shared/ui/Time';
import { changeMessages, incidentMessages } from '../messages';

const OFFERED_ALERTS = 50;
const OFFERED_INCIDENTS = 100;
const TYPING_PAUSE = 300;

interface ChoiceProps {
  chosen: string[];
  onChange: (ids: string[]) => void;
  except?: string[];
  problem?: string | false;
}

function AlertChoice({ chosen, onChange, except = [], problem }: ChoiceProps): ReactNode {
  const t = useMessages(changeMessages);
  const { now } = useTenant();
  const { time } = useFormats();
  const [typed, setTyped] = useState('');
  const [time_range] = useState(() => ({ start: isoTime(0), end: isoTime(now()) }));
  const query = useSettled(typed, TYPING_PAUSE);
  const sort = [{ field: 'backend_timestamp', order: 'DESC' as const }];
  const exclusions = except.length > 0 ? { id: except } : undefined;
  const request = useCall(searchAlerts, {
    body: { query, exclusions, time_range, sort, rows: OFFERED_ALERTS },
  });
  const itemOf = ({
    id,
    reason = id,
    device_name,
    backend_timestamp,
  }: Alert): { id: string; name: string; hint: string } => ({
    id,
    name: [reason, device_name].filter(Boolean).join(' · '),
    hint: backend_timestamp ? time(Date.parse(backend_timestamp), 'minute').replaceAll(' ', '\u00a0') : '',
  });
  return (
    <>
      <TextField
        label={t.findAlerts}
        hint={t.findHint}
        name="alert_ids"
        problem={problem}
        value={typed}
        onChange={setTyped}
        onKeyDown={ignoreEnter}
      />
      <Loaded request={request} failureTitle={t.alertsFailed}>
        {({ rows }) =>
          rows.length > 0 ? (
            <CheckList label={t.alertChoices} items={rows.map(itemOf)} {...{ chosen, onChange }} />
          ) : (
            <Muted>{t.noAlerts}</Muted>
          )
        }
      </Loaded>
      <Muted role="status">{t.chosen(chosen.length)}</Muted>
    </>
  );
}

interface Wording {
  message: string;
  description: string;
}

function WordingFields({
  value,
  onChange,
}: {
  value: Wording;
  onChange: (value: Wording) => void;
}): ReactNode {
  const t = useMessages(changeMessages);
  return (
    <>
      <TextField
        label={t.titleLabel}
        name="message"
        maxLength={api.MAX_TITLE_LENGTH}
        problem={!value.message.trim() && t.titleMissing}
        value={value.message}
        onChange={(message) => onChange({ ...value, message })}
      />
      <TextField
        label={t.description}
        rows={3}
        maxLength={api.MAX_NOTE_LENGTH}
        value={value.description}
        onChange={(description) => onChange({ ...value, description })}
      />
    </>
  );
}

function useCreate(): (wording: Wording, alertIds: string[]) => Promise<string> {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  const changed = useChanged();
  return async (wording, alert_ids) => {
    const { uuid, edr_incident_id } = await client.call(api.createIncident, {
      body: { ...wording, alert_ids },
    });
    changed('create-incident', t.created({ number: String(edr_incident_id) }), { id: uuid });
    return uuid;
  };
}

function useAttach(): (incidentId: string, alertIds: string[]) => Promise<void> {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  const changed = useChanged();
  return async (incidentId, alert_ids) => {
    await client.call(api.attachAlerts, { params: { incidentId }, body: { alert_ids } });
    changed('attach-alerts', t.attached(alert_ids.length), { id: incidentId, alert_ids });
  };
}

export function CreateDialog({ onCreated }: { onCreated: (uuid: string) => void }): ReactNode {
  const t = useMessages(changeMessages);
  const create = useCreate();
  const [wording, setWording] = useState({ message: '', description: '' });
  const [chosen, setChosen] = useState<string[]>([]);
  return (
    <ChangeDialog
      title={t.createTitle}
      submitLabel={t.createSubmit}
      width={640}
      isValid={wording.message.trim() !== ''}
      hasEdits={Boolean(wording.message || wording.description || chosen.length)}
      fields={['message', 'alert_ids']}
      onSubmit={() => create(wording, chosen).then(onCreated)}
    >
      <WordingFields value={wording} onChange={setWording} />
      <AlertChoice chosen={chosen} onChange={setChosen} />
    </ChangeDialog>
  );
}

export function EditDialog({ incident }: { incident: api.Incident }): ReactNode {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [wording, setWording] = useState<Wording>(incident);
  // Only what was edited is sent, so that someone else's change to the other stays.
  const body = {
    message: wording.message === incident.message ? undefined : wording.message,
    description: wording.description === incident.description ? undefined : wording.description,
  };
  async function save(): Promise<void> {
    await client.call(api.editIncident, { params: { incidentId: incident.uuid }, body });
    changed('edit-incident', t.saved, { id: incident.uuid });
  }
  return (
    <ChangeDialog
      title={t.editTitle({ number: String(incident.edr_incident_id) })}
      submitLabel={t.save}
      isValid={wording.message.trim() !== ''}
      hasEdits={(body.message ?? body.description) !== undefined}
      fields={['message']}
      onSubmit={save}
    >
      <WordingFields value={wording} onChange={setWording} />
    </ChangeDialog>
  );
}

export function AttachDialog({ incident }: { incident: api.IncidentSummary }): ReactNode {
  const t = useMessages(changeMessages);
  const attach = useAttach();
  const [chosen, setChosen] = useState<string[]>([]);
  return (
    <ChangeDialog
      title={t.attachTitle({ number: String(incident.edr_incident_id) })}
      submitLabel={t.attachSubmit}
      width={640}
      isValid={chosen.length > 0}
      fields={['alert_ids']}
      onSubmit={() => attach(incident.uuid, chosen)}
    >
      <AlertChoice
        chosen={chosen}
        onChange={setChosen}
        except={incident.alerts.map(({ id }) => id)}
        problem={chosen.length === 0 && t.chooseAlert}
      />
    </ChangeDialog>
  );
}

export function AddDialog({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(changeMessages);
  const { loadFailed } = useMessages(incidentMessages);
  const [create, attach] = [useCreate(), useAttach()];
  const page = { index: 0, size: OFFERED_INCIDENTS };
  const request = useCall(api.searchIncidents, { body: { exclusions: { state: ['CLOSED'] }, page } });
  const [uuid, setUuid] = useState('');
  const [wording, setWording] = useState({
    message: (alert.reason ?? '').slice(0, api.MAX_TITLE_LENGTH),
    description: '',
  });
  const titles = new Map(
    request.data?.results.map(({ uuid: id, edr_incident_id, message: title }) => [
      id,
      t.choice({ number: String(edr_incident_id), title }),
    ]),
  );
  return (
    <ChangeDialog
      title={t.addTitle}
      submitLabel={t.addSubmit}
      isValid={uuid !== '' || wording.message.trim() !== ''}
      hasEdits={wording.description !== ''}
      fields={['message']}
      onSubmit={() => (uuid ? attach(uuid, [alert.id]) : create(wording, [alert.id]))}
    >
      <Loaded request={request} failureTitle={loadFailed}>
        {() => (
          <SelectField
            label={t.which}
            options={['', ...titles.keys()]}
            labelOf={(id) => titles.get(id) ?? t.aNewOne}
            value={uuid}
            onChange={setUuid}
          />
        )}
      </Loaded>
      {!uuid && <WordingFields value={wording} onChange={setWording} />}
    </ChangeDialog>
  );
}

export function DetachDialog({ incidentId, alert }: { incidentId: string; alert: Alert }): ReactNode {
  const t = useMessages(changeMessages);
  const { client } = useTenant();
  return (
    <DangerDialog
      title={t.detachTitle}
      submitLabel={t.detachSubmit}
      change={() => client.call(api.detachAlert, { params: { incidentId, alertId: alert.id } })}
      news={['detach-alert', t.detached, { id: incidentId, alert_id: alert.id }]}
    >
      <Muted as={Prose}>{visible(alert.reason ?? alert.id)}</Muted>
      <Prose>{t.detachHint}</Prose>
    </DangerDialog>
  );
}
