import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/reputation';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { MerlonError } from '../../../shared/client/errors';
import { reworded } from '../../../shared/client/reworded';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { SelectField } from '../../../shared/ui/Field';
import { FilePicker, type Picked } from '../../../shared/ui/FilePicker';
import { useLifetime } from '../../../shared/ui/hooks';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { readAgain, useRequest } from '../../../shared/ui/request';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { UploadPreview } from '../../../shared/ui/UploadPreview';
import { listPill } from '../columns';
import { reputationMessages } from '../messages';
import { History } from './History';
import { uploadMessages } from './messages';
import { planUpload, type Plan } from './read-list';

const MAX_MEGABYTES = 5;

export function UploadDialog(): ReactNode {
  const t = useMessages(uploadMessages);
  const words = useMessages(reputationMessages);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const lifetime = useLifetime();
  const [chosen, setChosen] = useState<Picked>();
  const [list, setList] = useState<api.OverrideList>('BLACK_LIST');
  const [sent, setSent] = useState<number>();
  /** What the tenant refused although the preview passed it, by line. */
  const [refusals, setRefusals] = useState(new Map<number, string>());
  const file = chosen?.file;

  async function read(given: File, signal: AbortSignal): Promise<Plan> {
    if (given.size > MAX_MEGABYTES * 1e6)
      throw new MerlonError('invalid', t.tooLarge({ limit: MAX_MEGABYTES }));
    const held = await client.call(api.searchOverrides, { body: { rows: MAX_SEARCH_DEPTH } }, signal);
    const plan = planUpload(new Uint8Array(await given.arrayBuffer()), list, held.rows);
    if (plan.fresh.length > MAX_SEARCH_DEPTH)
      throw new MerlonError('invalid', t.tooMany({ limit: MAX_SEARCH_DEPTH }));
    if (plan.fresh.length + plan.duplicates.length + plan.refused.length === 0)
      throw new MerlonError('invalid', t.empty);
    return plan;
  }
  const request = useRequest([chosen?.at, list], file && ((signal) => read(file, signal)));
  const fresh = request.data?.fresh.filter(({ line }) => !refusals.has(line)) ?? [];
  const late =
    request.data?.fresh.flatMap((one) =>
      refusals.has(one.line) ? { ...one, reason: refusals.get(one.line) } : [],
    ) ?? [];

  async function submit(): Promise<void> {
    const refused = new Map(refusals);
    let [id, added]: [string | undefined, number] = [undefined, 0];
    try {
      for (let start = 0; start < fresh.length; start += api.MAX_ADDED_AT_ONCE) {
        setSent(start);
        const part = fresh.slice(start, start + api.MAX_ADDED_AT_ONCE);
        const body = { id, filename: file?.name ?? '', rows: part.map(({ entry }) => entry) };
        const answer: api.Added & { id: string } = await client.call(
          api.uploadOverrides,
          { body },
          lifetime(),
        );
        [id, added] = [answer.id, added + answer.added];
        for (const { index, message } of answer.refused) refused.set(part[index]?.line ?? 0, message);
        if (answer.stopped) throw new MerlonError('upstream', answer.stopped);
      }
    } catch (error) {
      throw reworded(error, (reason) => t.stopped({ reason, added }));
    } finally {
      setSent(undefined);
      setRefusals(refused);
      if (added > 0) emit('action', { action: 'upload-overrides', added });
      readAgain();
    }
    if (refused.size > refusals.size) throw new MerlonError('invalid', t.someRefused({ added }));
    toast({ text: t.done(added) });
  }

  return (
    <FormDialog
      title={t.title({ tenant: tenant.name })}
      width={680}
      submitLabel={t.submit(fresh.length)}
      isDisabled={fresh.length === 0 || request.isLoading}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.about}</p>
      <SelectField
        label={t.list}
        options={api.OVERRIDE_LISTS}
        labelOf={(name) => words[name]}
        value={list}
        onChange={setList}
      />
      <FilePicker
        label={t.choose}
        accept=".csv,.tsv,.txt"
        picked={chosen}
        isDisabled={sent !== undefined}
        onPick={(picked) => {
          setChosen(picked);
          setRefusals(new Map());
        }}
      />
      <Loaded request={request} failureTitle={t.unreadable}>
        {(plan) => (
          <UploadPreview
            plan={{ ...plan, fresh, refused: [...late, ...plan.refused] }}
            outcomeOf={({ entry }) => listPill(entry, words)}
          />
        )}
      </Loaded>
      {sent !== undefined && <ProgressBar label={t.sending} done={sent} total={fresh.length} />}
      {!file && <History />}
    </FormDialog>
  );
}
