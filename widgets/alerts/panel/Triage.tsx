import { useState, type ReactNode } from 'react';
import { DETERMINATIONS, type Alert, type DeterminationValue } from '../../../shared/api/alert';
import { addThreatTags, type HistoryEntry } from '../../../shared/api/alert-notes';
import { setAutoClose, updateWorkflow } from '../../../shared/api/alerts';
import { asMerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton, Select } from '../../../shared/ui/controls';
import { Stack } from '../../../shared/ui/layout';
import { Facts } from '../../../shared/ui/Panel';
import { useAction } from '../../../shared/ui/request';
import { Failure, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { useLabel } from '../../../shared/ui/labels';
import { alertMessages } from '../messages';
import { useAlerts } from '../store';
import { useWorkflow } from '../workflow/use-workflow';
import { panelMessages } from './messages';
import { Tags } from './Tags';

interface Props {
  alert: Alert;
  threatEntries: HistoryEntry[] | undefined;
  isSettled: boolean;
  revision: number;
}

/** What people have decided about the alert and its threat. */
export function Triage({ alert, threatEntries, isSettled, revision }: Props): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const { can } = useTenant();
  const { threat_id: threatId, workflow } = alert;
  const autoClose = threatEntries?.findLast((entry) => entry.auto_close)?.auto_close;
  const showsTags = alert.tags.length > 0 || can(addThreatTags);
  return (
    <Stack as="section" $gap={8} aria-label={t.triage}>
      <Facts
        isRoomy
        facts={[
          [t.closedAs, workflow.status === 'CLOSED' && label(workflow.closure_reason ?? 'NO_REASON')],
          [
            words.determination,
            can(updateWorkflow) ? <Determination alert={alert} /> : label(alert.determination.value),
          ],
          [
            words.tags,
            threatId && showsTags && <Tags known={alert.tags} {...{ threatId, isSettled, revision }} />,
          ],
        ]}
      />
      {threatId && autoClose?.state === 'DISMISSED' && (
        <AutoCloseNotice threatId={threatId} name={autoClose.changed_by ?? ''} />
      )}
    </Stack>
  );
}

/** Shows the choice at once, and takes it back if it is not saved. */
function Determination({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const whyNot = useTenant().whyNot(updateWorkflow);
  const { search } = useAlerts();
  const { send } = useWorkflow();
  const toast = useToast();
  const saved = alert.determination.value;
  const [shown, setShown] = useState({ value: saved, over: saved });
  const [queue] = useState({ last: Promise.resolve() });
  if (shown.over !== saved) setShown({ value: saved, over: saved });

  async function save(determination: DeterminationValue): Promise<void> {
    try {
      const warning = await send({ alerts: [alert], count: 1 }, { determination });
      if (warning) toast({ text: warning, isError: true });
      search.refresh();
    } catch (error) {
      setShown(({ over }) => ({ value: over, over }));
      toast({
        text: t.determinationFailed({ reason: asMerlonError(error).message }),
        isError: true,
        cause: error,
      });
    }
  }

  function choose(determination: DeterminationValue | undefined): void {
    if (!determination) return;
    setShown({ value: determination, over: saved });
    // Arrow keys make several choices in a moment, and the last must be the last to arrive.
    Object.assign(queue, { last: queue.last.then(() => save(determination)) });
  }

  return (
    <Select
      aria-label={words.determination}
      disabled={Boolean(whyNot)}
      title={whyNot}
      value={shown.value}
      onChange={(event) => choose(DETERMINATIONS[event.currentTarget.selectedIndex])}
    >
      {[...new Set([...DETERMINATIONS, saved])].map((value) => (
        <option key={value} value={value}>
          {label(value)}
        </option>
      ))}
    </Select>
  );
}

function AutoCloseNotice({ threatId, name }: { threatId: string; name: string }): ReactNode {
  const t = useMessages(panelMessages);
  const { client, can, whyNot, emit } = useTenant();
  const { search } = useAlerts();
  const { run, isBusy, error } = useAction();

  async function turnOff(): Promise<void> {
    await client.call(setAutoClose, { body: { threat_id: [threatId], state: 'OPEN' } });
    emit('action', { action: 'auto-close', state: 'OPEN', threat_ids: [threatId] });
    search.refresh();
  }

  return (
    <>
      <Notice tone="warning">
        <p>{t.autoCloseOn({ name })}</p>
        {can(setAutoClose) && (
          <LinkButton
            disabled={isBusy || Boolean(whyNot(setAutoClose))}
            title={whyNot(setAutoClose)}
            onClick={() => run(turnOff)}
          >
            {t.autoCloseOff}
          </LinkButton>
        )}
      </Notice>
      {error && <Failure error={error} />}
    </>
  );
}
