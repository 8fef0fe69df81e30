import { useState, type ReactNode } from 'react';
import { createHunt, MAX_HITS, TO_HUNT, type Hunt, type NewHunt } from '../../shared/api/mdr-hunts';
import { MAX_NAME_LENGTH } from '../../shared/api/mdr-suppressions';
import { listFeeds } from '../../shared/api/watchlists';
import { toHunt } from '../../shared/search/mdr-links';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckField, SelectField, TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { useTeam } from '../../shared/ui/mdr/desk';
import { CoverageFields, isCovering, NameFields, NoteField, useDraft } from '../../shared/ui/mdr/fields';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { problemOfIndicator } from '../../shared/watchlists/indicator';
import { huntMessages } from './messages';
import { Preview } from './Preview';
import { ReportFields } from './ReportFields';

const DAYS = [1, 3, 7, 14, 30];
const SEVERITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const NO_REPORT = { feed_id: null, report_id: null, report_name: null, report_description: null };

const BLANK: NewHunt = {
  name: '',
  description: '',
  ioc: '',
  time_range: { range: '-14d' },
  all_orgs: true,
  orgs: [],
  apply_suppression_rules: true,
  severity: 5,
};

interface Props {
  /** The value that the hunt was started from. */
  ioc?: string;
  /** Without it, the toast leads to the hunt. */
  onBegun?: (hunt: Hunt) => void;
}

export function HuntDialog({ ioc: given, onBegun }: Props): ReactNode {
  const t = useMessages(huntMessages);
  const { client, where } = useTeam();
  const { navigate, can, whyNot } = useTenant();
  const changed = useChanged();
  const toast = useToast();
  const draft = useDraft(
    given ? { ...BLANK, ioc: given, name: t.nameFor({ value: given }).slice(0, MAX_NAME_LENGTH) } : BLANK,
  );
  const [source, setSource] = useState<'indicator' | 'report'>('indicator');
  const { value, onChange } = draft;
  const { ioc, time_range, all_orgs, orgs } = value;
  const search = { ioc, time_range, all_orgs, orgs };
  const problem = problemOfIndicator(ioc);
  const hasSubject = source === 'indicator' || Boolean(value.report_id);
  const isSound = hasSubject && !problem && isCovering(value);

  async function begin(): Promise<void> {
    const hunt = await client.call(createHunt, {
      body: { ...value, ...(source === 'indicator' && NO_REPORT) },
    });
    changed('begin-hunt', undefined, { id: hunt.id });
    toast({
      text: t.begun,
      action: onBegun ? undefined : { label: t.open, run: () => navigate(toHunt(hunt.id)) },
    });
    onBegun?.(hunt);
  }
  return (
    <ChangeDialog
      title={t.newTitle}
      submitLabel={t.run}
      width={600}
      fields={['ioc']}
      hasEdits={draft.hasEdits}
      isValid={isSound && value.name.trim() !== ''}
      onSubmit={begin}
    >
      {!given && can(listFeeds) && !whyNot(listFeeds) && (
        <SelectField
          label={t.source}
          options={['indicator', 'report'] as const}
          labelOf={(option) => t[option]}
          value={source}
          onChange={setSource}
        />
      )}
      {source === 'report' && <ReportFields reportId={value.report_id ?? ''} onChange={onChange} />}
      {hasSubject && (
        <TextField
          label={t.ioc}
          name="ioc"
          hint={(ioc.trim() && problem) || t.iocHint}
          problem={problem}
          rows={2}
          value={ioc}
          onChange={(ioc) => onChange({ ioc })}
        />
      )}
      <NameFields {...draft} hint={t.seenByCustomer} />
      <FieldPairs>
        <SelectField
          label={t.range}
          options={DAYS}
          labelOf={(days) => t.days(days)}
          value={parseInt(time_range.range.slice(1))}
          onChange={(days) => onChange({ time_range: { range: `-${days}d` } })}
        />
        <SelectField
          label={t.severity}
          options={SEVERITIES}
          labelOf={String}
          value={value.severity}
          onChange={(severity) => onChange({ severity })}
        />
      </FieldPairs>
      <CoverageFields {...draft} offered={where(...TO_HUNT)} />
      <CheckField
        label={t.suppresses}
        value={value.apply_suppression_rules}
        onChange={(apply_suppression_rules) => onChange({ apply_suppression_rules })}
      />
      <NoteField
        isInternal
        value={value.internal_note?.note ?? ''}
        onChange={(note) => onChange({ internal_note: { note } })}
      />
      <Notice>{t.effect({ max: MAX_HITS })}</Notice>
      <Preview key={JSON.stringify(search)} {...{ search, isSound }} />
    </ChangeDialog>
  );
}
