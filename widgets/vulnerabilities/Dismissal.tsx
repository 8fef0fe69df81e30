/** Dismissing vulnerabilities, editing the reason, and restoring them. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/vulnerabilities';
import type { Client } from '../../shared/client/client';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { visibilityOf } from '../../shared/search/vulnerability-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { SelectField, TextField } from '../../shared/ui/Field';
import type { Target } from '../../shared/ui/search/config';
import type { SearchStore } from '../../shared/ui/search/store';
import { useTenant } from '../../shared/ui/tenant';
import { readable } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { BatchList, useBatch } from './Batch';
import { kindName, osName, productName, reasonName } from './describe';
import { vulnerabilityMessages, type VulnerabilityWords } from './messages';
import { requestFor } from './source';

type Action = api.DismissalChange['action_type'];

const NAMES = { DISMISS: 'dismiss', DISMISS_EDIT: 'edit', UNDISMISS: 'restore' } as const;
const EVENTS = { DISMISS: 'dismiss', DISMISS_EDIT: 'edit-dismissal', UNDISMISS: 'restore' };

/** What the gateway adds to notes on a linked tenant. It adds it anew to an edit. */
const SIGNATURE = /\s*— [^\n]*, in Merlon$/;

interface Props {
  target: Target<api.Vulnerability>;
  store: SearchStore;
}

export function DismissalButtons(props: Props): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { whyNot, show } = useTenant();
  const reason = whyNot(api.changeDismissal);
  const isDismissed = visibilityOf(props.target.page.filter.criteria) === 'DISMISSED';
  const actions: Action[] = isDismissed ? ['UNDISMISS', 'DISMISS_EDIT'] : ['DISMISS'];
  return actions.map((action) => (
    <Button
      key={action}
      disabled={Boolean(reason)}
      title={reason}
      onClick={() => show(<DismissalDialog {...props} action={action} />)}
    >
      {t[NAMES[action]]}
    </Button>
  ));
}

/** Gives the ids of the dismissals that it touched. */
async function send(
  client: Client,
  t: VulnerabilityWords,
  row: api.Vulnerability,
  body: api.DismissalChange,
): Promise<number[]> {
  const answer = await client.call(api.changeDismissal, { params: { cveId: row.vuln_info.cve_id }, body });
  const results = answer?.results ?? [];
  const code = results.find(({ error_code }) => error_code)?.error_code;
  if (code) throw new MerlonError('invalid', t.refusedWith({ code: readable(code) }), { code });
  return results.flatMap(({ rule_id }) => rule_id ?? []);
}

export function DismissalDialog({ action, target, store }: Props & { action: Action }): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const { filter, sort } = target.page;
  const { query, body: search } = requestFor(filter);
  const batch = useBatch(target, (rows, signal) =>
    client.call(api.searchVulnerabilities, { query, body: { ...search, sort: [sort], rows } }, signal),
  );
  const [only] = target.rows !== 'all' && target.rows.length === 1 ? target.rows : [];
  const [before] = useState(only?.notes?.replace(SIGNATURE, '') ?? '');
  const [notes, setNotes] = useState(before);
  const [reason, setReason] = useState<api.DismissReason | ''>(
    api.DISMISS_REASONS.find((known) => known === only?.dismiss_reason) ?? '',
  );
  const name = NAMES[action];
  const hasReason = action !== 'UNDISMISS';
  const lacksNotes = reason === 'OTHER' && notes.trim() === '';
  const [kind] = filter.criteria.deployment_type ?? [];

  function changeOf({ os_product_id, rule_id }: api.Vulnerability): api.DismissalChange {
    const why = hasReason && { dismiss_reason: reason || undefined, notes: notes.trim() || undefined };
    if (action !== 'DISMISS') return { action_type: action, rule_ids: rule_id ? [rule_id] : [], ...why };
    const product = { operator: 'EQUALS', value: os_product_id } as const;
    const criteria = { os_product_id: product, deployment_type: search.criteria?.deployment_type };
    return { action_type: action, criteria, ...why };
  }

  function announce(done: Action, rows: api.Vulnerability[]): void {
    const vulnerabilities = rows.map(({ vuln_info, os_product_id }) => ({
      cve_id: vuln_info.cve_id,
      os_product_id,
    }));
    emit('action', { action: EVENTS[done], vulnerabilities });
    store.clearSelection();
    store.refresh({ focusRows: true });
  }

  async function undo(done: [api.Vulnerability, number[]][]): Promise<void> {
    const restored: api.Vulnerability[] = [];
    try {
      for (const [row, rule_ids] of done) {
        await send(client, t, row, { action_type: 'UNDISMISS', rule_ids });
        restored.push(row);
      }
      toast({ text: t.done_restore({ items: t.items_cves(restored.length) }) });
    } catch (error) {
      toast({ text: t.undoFailed({ reason: asMerlonError(error).message }), isError: true, cause: error });
    }
    if (restored.length > 0) announce('UNDISMISS', restored);
  }

  function onDone(done: [api.Vulnerability, number[]][]): void {
    const canUndo = action === 'DISMISS' && done.every(([, ids]) => ids.length > 0);
    toast({
      text: t[`done_${name}`]({ items: t.items_cves(done.length) }),
      action: canUndo ? { label: t.undo, run: () => void undo(done) } : undefined,
    });
    announce(
      action,
      done.map(([row]) => row),
    );
  }

  const where = kind ? t.onlyKind({ kind: kindName(kind, t) }) : t.everyAsset;
  return (
    <FormDialog
      title={t[`${name}Title`]({
        items: t.items_cves(batch.request.data ? batch.rows.length : target.page.total),
      })}
      submitLabel={t[`${name}Submit`]}
      isValid={!hasReason || (reason !== '' && !lacksNotes)}
      isDisabled={batch.rows.length === 0}
      hasEdits={notes !== before}
      fields={['notes']}
      onSubmit={() => batch.run((row) => send(client, t, row, changeOf(row)), onDone)}
      onClose={() => show(undefined)}
    >
      {action === 'DISMISS' && <p>{t.dismissReach({ tenant: tenant.name, where })}</p>}
      {action === 'UNDISMISS' && <p>{t.restoreReach({ tenant: tenant.name })}</p>}
      <BatchList
        batch={batch}
        nameOf={(row) =>
          `${t.inProduct({ cve: row.vuln_info.cve_id, product: productName(row) })} · ${osName(row.os_info)} · ${t.deviceCount(row.device_count)}`
        }
      />
      {hasReason && (
        <>
          <SelectField
            label={t.reason}
            problem={reason === '' && t.reasonNeeded}
            options={['', ...api.DISMISS_REASONS] as const}
            labelOf={(option) => (option ? reasonName(option, t) : t.chooseReason)}
            value={reason}
            onChange={setReason}
          />
          <TextField
            label={reason === 'OTHER' ? t.notes : t.notesOptional}
            name="notes"
            rows={3}
            maxLength={api.MAX_DISMISS_NOTES_LENGTH}
            problem={lacksNotes && t.notesNeeded}
            value={notes}
            onChange={setNotes}
          />
        </>
      )}
    </FormDialog>
  );
}
