import { useMemo, useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { useTenant } from '../../../shared/ui/tenant';
import { webAddress } from '../../../shared/ui/text';
import { useToast } from '../../../shared/ui/Toasts';
import { problemOfIoc } from '../../../shared/watchlists/iocs';
import { stamped } from '../changes';
import { isOn, useEvaluate } from '../Evaluate';
import { useNameProblem } from '../lists/dialogs';
import { editorMessages, reportMessages, watchlistMessages } from '../messages';
import { IocFields, iocOf, newDraft, newIocId, type Draft } from './IocFields';
import { PastedFields } from './PastedFields';
import { LIST_FIELDS, readList } from './read-list';
import { useWatchlistChoice } from './use-watchlist-choice';

const SEVERITIES = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

interface Props {
  /** The one to edit. Without it, a report is made. */
  report?: api.Report;
  /** A new report's first indicator. */
  query?: string;
  isPasted?: boolean;
  watchlistId?: string;
  onCreated?: (reportId: string, watchlistId: string) => void;
}

export function ReportDialog({ report, query, isPasted, watchlistId, onCreated }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const [words, common] = [useMessages(reportMessages), useMessages(watchlistMessages)];
  const { client, tenant, can } = useTenant();
  const [evaluate, changed, toast] = [useEvaluate(), useChanged(), useToast()];
  const isLinked = tenant.kind === 'linked';
  const [first] = useState({
    title: report?.title ?? '',
    description: report?.description ?? '',
    severity: report?.severity ?? 5,
    tags: report?.tags?.join(', ') ?? '',
    link: report?.link ?? '',
    pasted: '',
    drafts: report ? (report.iocs_v2 ?? []).map((ioc): Draft => ({ ioc })) : [newDraft(query)],
  });
  const [form, setForm] = useState(first);
  const set = (members: Partial<typeof form>): void => setForm({ ...form, ...members });
  const [runsOnPast, setRunsOnPast] = useState(false);
  /** The version that saving replaces: the one opened, the one a conflict showed, or the one a failed try made. */
  const [known, setKnown] = useState(report);
  const choice = useWatchlistChoice(watchlistId, !report);

  const list = useMemo(() => readList(form.pasted, !isLinked), [form.pasted, isLinked]);
  const filled = LIST_FIELDS.filter((field) => list.values[field].length > 0);
  const isOverLimit = filled.some((field) => list.values[field].length > api.MAX_IOCS);
  const listProblem =
    filled.length === 0 ? t.nothingUsable : isOverLimit && t.overLimit({ most: api.MAX_IOCS });
  const problems = useMemo(
    () =>
      form.drafts.map((draft) =>
        draft.text === undefined ? undefined : problemOfIoc(iocOf(draft), !isLinked),
      ),
    [form.drafts, isLinked],
  );
  const titleProblem = useNameProblem()(form.title);
  const linkProblem =
    form.link !== first.link && form.link.trim() !== '' && !webAddress(form.link.trim()) && t.badLink;
  const tags =
    form.tags === first.tags ? report?.tags : form.tags.split(',').flatMap((tag) => tag.trim() || []);
  const tagsProblem =
    tags &&
    (tags.length > api.MAX_TAGS || tags.some((tag) => tag.length > api.MAX_TAG_LENGTH)) &&
    t.badTags({ most: api.MAX_TAGS, length: api.MAX_TAG_LENGTH });
  const hasSoundIocs = isPasted ? !listProblem : !problems.some(Boolean);

  function members(): api.NewReport {
    const pasted = filled.map((field): api.Ioc => ({
      id: newIocId(),
      match_type: 'equality',
      field,
      values: list.values[field],
    }));
    const title = form.title.trim();
    return stamped({
      title,
      // The vendor requires one.
      description: form.description.trim() || (isLinked ? title : ''),
      severity: form.severity,
      tags,
      link: form.link.trim() || null,
      iocs_v2: isPasted ? pasted : form.drafts.map(iocOf),
    });
  }

  async function update({ id }: api.Report): Promise<void> {
    const params = { reportId: id };
    const current = { ...(await client.call(api.getReport, { params })), id };
    if (JSON.stringify(current) !== JSON.stringify(known)) {
      setKnown(current);
      throw new MerlonError('invalid', t.changedMeanwhile);
    }
    await client.call(api.updateReport, { params, body: { ...current, ...members() } });
    changed('save-report', t.saved({ name: form.title.trim() }), { id });
  }

  async function create(): Promise<void> {
    const body = members();
    const made = await (known
      ? client.call(api.updateReport, { params: { reportId: known.id }, body })
      : client.call(api.createReport, { body }));
    setKnown(made);
    const watchlist = await choice.place([made.id]);
    const said = [t.created({ name: body.title })];
    if (runsOnPast && isOn(watchlist)) {
      // The report is there whatever comes of this, so the dialog must not offer to make it again.
      await evaluate([watchlist], made.id).then(
        (outcome) => said.push(outcome),
        (error: unknown) => toast({ text: asMerlonError(error).message, isError: true, cause: error }),
      );
    }
    changed('create-report', said.join(' '), { id: made.id, watchlist_id: watchlist.id });
    onCreated?.(made.id, watchlist.id);
  }

  return (
    <ChangeDialog
      title={report ? t.editTitle : isPasted ? t.pasteTitle : t.newTitle}
      submitLabel={report ? common.save : common.create}
      width={640}
      isValid={!titleProblem && !linkProblem && !tagsProblem && hasSoundIocs && choice.isValid}
      hasEdits={form !== first}
      fields={[
        'title',
        'description',
        'link',
        ...(isPasted
          ? []
          : form.drafts.flatMap((draft, index) => (draft.text === undefined ? [] : `iocs_v2.${index}`))),
      ]}
      onSubmit={() => (report ? update(report) : create())}
    >
      <TextField
        label={t.reportTitle}
        name="title"
        problem={titleProblem}
        value={form.title}
        onChange={(title) => set({ title })}
      />
      {isPasted ? (
        <PastedFields
          text={form.pasted}
          list={list}
          problem={listProblem}
          onChange={(pasted) => set({ pasted })}
        />
      ) : (
        <IocFields drafts={form.drafts} problems={problems} onChange={(drafts) => set({ drafts })} />
      )}
      <FieldPairs>
        <SelectField
          label={words.severity}
          options={SEVERITIES}
          labelOf={String}
          value={form.severity}
          onChange={(severity) => set({ severity })}
        />
        <TextField
          label={words.tags}
          placeholder={t.tagsHint}
          problem={tagsProblem ?? false}
          value={form.tags}
          onChange={(typed) => set({ tags: typed })}
        />
      </FieldPairs>
      <FieldPairs>
        <TextField
          label={common.description}
          name="description"
          rows={2}
          value={form.description}
          onChange={(description) => set({ description })}
        />
        <TextField
          label={words.link}
          name="link"
          problem={linkProblem}
          value={form.link}
          onChange={(link) => set({ link })}
        />
      </FieldPairs>
      {!report && choice.fields}
      {!report && can(api.evaluateWatchlist) && (
        <CheckField label={t.runOnPast} value={runsOnPast} onChange={setRunsOnPast} />
      )}
    </ChangeDialog>
  );
}
