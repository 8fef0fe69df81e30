import type { QueueChange } from '../../shared/api/mdr-queue';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { useLifetime } from '../../shared/ui/hooks';
import { Code, Muted } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { Handed, useTeam } from '../../shared/ui/mdr/desk';
import { isFull, OutcomeDialog, requestChange } from '../../shared/ui/mdr/outcome';
import { useAction } from '../../shared/ui/request';
import type { SearchStore } from '../../shared/ui/search/store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { CHANGES, type Deed, type Scope } from './deeds';
import { queueMessages } from './messages';

const DeedDialog = onDemand(async () => (await import('./DeedDialog')).DeedDialog);

export interface Deeds {
  /** A claim on rows in view is made at once. Anything else asks first. */
  begin: (deed: Deed, scope: Scope) => void;
  isBusy: boolean;
}

export function useDeeds(store: SearchStore): Deeds {
  const t = useMessages(queueMessages);
  const team = useTeam();
  const { show } = useTenant();
  const changed = useChanged();
  const toast = useToast();
  const lifetime = useLifetime();
  const { run, isBusy } = useAction();

  async function perform(deed: Deed, { filter }: Scope, terms: Partial<QueueChange>): Promise<void> {
    const outcome = await requestChange(team.client, { ...filter, ...CHANGES[deed], ...terms }, lifetime());
    const { num_success: count, failures } = outcome;
    const [failure] = failures;
    // Nothing was done and it may work next time, so the form stays, with what was typed.
    if (count === 0 && failure && failures.length === 1)
      throw new MerlonError('upstream', `${team.nameOf(failure.org_key)}: ${failure.message}`);
    const notes = [terms.external_note, terms.internal_note].filter(Boolean).join('\n\n');
    const shortfall = (
      <OutcomeDialog {...{ outcome, team }}>
        {notes && <Muted>{t.keptNotes}</Muted>}
        {notes && <Code>{visible(notes)}</Code>}
      </OutcomeDialog>
    );
    show(isFull(outcome) ? undefined : shortfall);
    store.clearSelection();
    store.refresh({ focusRows: isFull(outcome) && deed === 'close' });
    changed(`${deed}-alerts`, isFull(outcome) ? t[`${deed}Done`](count) : undefined, { count });
  }

  function begin(deed: Deed, scope: Scope): void {
    const report = (error: unknown): void =>
      toast({ text: asMerlonError(error).message, isError: true, cause: error });
    if (scope.rows && (deed === 'claim' || deed === 'unclaim'))
      return run(() => perform(deed, scope, {}).catch(report));
    show(
      <Handed team={team}>
        <DeedDialog {...{ deed, scope }} onSubmit={(terms) => perform(deed, scope, terms)} />
      </Handed>,
    );
  }
  return { begin, isBusy };
}
