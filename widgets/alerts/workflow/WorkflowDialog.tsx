import { useState, type ReactNode } from 'react';
import {
  CLOSURE_REASONS,
  DETERMINATIONS,
  type Alert,
  type ClosureReason,
  type DeterminationValue,
} from '../../../shared/api/alert';
import { MAX_NOTE_LENGTH } from '../../../shared/api/alert-notes';
import { searchAlerts, setAutoClose, updateWorkflow } from '../../../shared/api/alerts';
import type { Client } from '../../../shared/client/client';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { Checkbox, Choice } from '../../../shared/ui/controls';
import { FormDialog } from '../../../shared/ui/Dialog';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { useRequest } from '../../../shared/ui/request';
import { Failure, Loading, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { useLabel } from '../../../shared/ui/labels';
import { alertMessages } from '../messages';
import type { Scope, WorkflowRequest } from '../store';
import { AutoCloseReach } from './AutoCloseReach';
import { workflowMessages } from './messages';
import { useWorkflow, type Reach } from './use-workflow';

/** Up to this many matches are changed by id, which is exact and can be undone. */
const LARGE_SELECTION = 200;

async function reachOf(client: Client, scope: Scope, signal?: AbortSignal): Promise<Reach> {
  if ('alerts' in scope) return { alerts: scope.alerts, count: scope.alerts.length };
  const body = { ...scope.filter, rows: scope.expected > LARGE_SELECTION ? 1 : LARGE_SELECTION };
  const { rows, total } = await client.call(searchAlerts, { body }, signal);
  return rows.length === total ? { alerts: rows, count: total } : { filter: scope.filter, count: total };
}

function threatsOf(scope: Scope, alerts: Alert[]): string[] {
  const ids =
    alerts.length > 0 || 'alerts' in scope
      ? alerts.flatMap((alert) => alert.threat_id ?? [])
      : scope.filter.criteria.threat_id;
  return [...new Set(ids)];
}

export function WorkflowDialog({
  status,
  scope,
  onClose,
}: WorkflowRequest & { onClose: () => void }): ReactNode {
  const t = useMessages(workflowMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const { client, tenant, can, emit } = useTenant();
  const toast = useToast();
  const { setStatus } = useWorkflow();
  const [reason, setReason] = useState<ClosureReason>('NO_REASON');
  const [determination, setDetermination] = useState<DeterminationValue>();
  const [note, setNote] = useState('');
  const [changesAutoClose, setChangesAutoClose] = useState(false);
  const counted = useRequest([], (signal) => reachOf(client, scope, signal));
  const reach = 'alerts' in scope ? { alerts: scope.alerts, count: scope.alerts.length } : counted.data;
  const expected = 'alerts' in scope ? scope.alerts.length : scope.expected;
  const alerts = reach && 'alerts' in reach ? reach.alerts : [];
  const threats = threatsOf(scope, alerts);
  const isClosing = status === 'CLOSED';
  const offersAutoClose = threats.length > 0 && can(setAutoClose) && status !== 'IN_PROGRESS';

  async function changeAutoClose(): Promise<void> {
    const state = isClosing ? 'DISMISSED' : 'OPEN';
    try {
      await client.call(setAutoClose, {
        body: { threat_id: threats, state, remediation_state: reason, comment: note.trim() || undefined },
      });
      emit('action', { action: 'auto-close', state, threat_ids: threats });
    } catch (error) {
      toast({
        text: t.autoCloseFailed({ reason: asMerlonError(error).message }),
        isError: true,
        cause: error,
      });
    }
  }

  async function submit(): Promise<void> {
    if (!reach) return;
    if ('filter' in reach) {
      const { count } = await reachOf(client, scope);
      if (count !== reach.count) {
        counted.reload();
        throw new MerlonError('invalid', t.driftedAgain({ count }));
      }
    }
    const change = {
      status,
      determination,
      closure_reason: isClosing ? reason : undefined,
      note: note.trim() || undefined,
    };
    await setStatus(reach, change, changesAutoClose ? changeAutoClose : undefined);
  }

  const title = t[`do_${status}`](reach?.count ?? expected);
  return (
    <FormDialog
      {...{ title, onClose }}
      submitLabel={title}
      isDisabled={!reach?.count}
      hasEdits={note.trim() !== ''}
      onSubmit={submit}
    >
      {counted.error && <Failure error={counted.error} onRetry={counted.reload} />}
      {reach ? (
        <p>{t.reach(reach.count, { tenant: tenant.name })}</p>
      ) : (
        !counted.error && <Loading label={t.counting} />
      )}
      {reach && reach.count !== expected && (
        <Notice tone="warning">{t.drifted({ expected, count: reach.count })}</Notice>
      )}
      {reach && 'filter' in reach && <Notice tone="warning">{t.large}</Notice>}
      {isClosing && (
        <>
          <SelectField
            label={t.reason}
            options={CLOSURE_REASONS}
            labelOf={label}
            value={reason}
            onChange={setReason}
          />
          <SelectField
            label={words.determination}
            options={['', ...DETERMINATIONS] as const}
            labelOf={(value) => (value ? label(value) : t.keepDetermination)}
            value={determination ?? ''}
            onChange={(value) => setDetermination(value || undefined)}
          />
        </>
      )}
      {can(updateWorkflow, { note: ' ' }) && (
        <TextField label={t.note} rows={3} maxLength={MAX_NOTE_LENGTH} value={note} onChange={setNote} />
      )}
      {offersAutoClose && (
        <Choice>
          <Checkbox checked={changesAutoClose} onChange={() => setChangesAutoClose(!changesAutoClose)} />
          {(isClosing ? t.autoClose : t.stopAutoClose)(threats.length)}
        </Choice>
      )}
      {isClosing && changesAutoClose && <AutoCloseReach threats={threats} alerts={alerts} />}
    </FormDialog>
  );
}
