/** The fields that adding and editing an account share. */
import { useContext, useState, type ReactNode } from 'react';
import * as api from '../../shared/api/public-cloud';
import { CREDENTIAL_MEMBERS, problemsOf, tidyId, type AccountField } from '../../shared/cloud/rules';
import { useMessages } from '../../shared/ui/catalogue';
import { CheckList } from '../../shared/ui/CheckList';
import { LinkButton } from '../../shared/ui/controls';
import { FormContext, Problem, SelectField, TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { Loaded } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { cloudMessages, useTerm } from './messages';

export const DETAIL_FIELDS: AccountField[] = ['name', 'owner_name', 'owner_email'];

export interface Form {
  /** As it was typed. */
  draft: api.AccountSettings;
  /** As it would be sent. */
  settings: api.AccountSettings;
  hasEdits: boolean;
  edit: (change: Partial<api.AccountSettings>) => void;
  problemOf: (field: AccountField) => string | undefined;
}

function tidied(draft: api.AccountSettings): api.AccountSettings {
  const { cloud_provider, credential } = draft;
  const typed = CREDENTIAL_MEMBERS[cloud_provider].map(
    (member) => [member, credential[member]?.trim()] as const,
  );
  return {
    ...draft,
    cloud_provider_account_id: tidyId(cloud_provider, draft.cloud_provider_account_id),
    name: draft.name.trim(),
    owner_name: draft.owner_name?.trim() || undefined,
    owner_email: draft.owner_email?.trim() || undefined,
    credential: { ...credential, ...Object.fromEntries(typed) },
  };
}

export function useForm(first: api.AccountSettings): Form {
  const t = useMessages(cloudMessages);
  const [draft, setDraft] = useState(first);
  const settings = tidied(draft);
  const problems = problemsOf(settings);
  return {
    draft,
    settings,
    hasEdits: JSON.stringify(draft) !== JSON.stringify(first),
    edit: (change) => setDraft((before) => ({ ...before, ...change })),
    problemOf: (field) => problems[field] && t[problems[field]],
  };
}

export function DetailFields({ form: { draft, edit, problemOf } }: { form: Form }): ReactNode {
  const t = useMessages(cloudMessages);
  const term = useTerm();
  const field = (name: 'name' | 'owner_name' | 'owner_email'): ReactNode => (
    <TextField
      name={name}
      label={t[name]}
      problem={problemOf(name)}
      value={draft[name] ?? ''}
      onChange={(value) => edit({ [name]: value })}
    />
  );
  return (
    <FieldPairs>
      {field('name')}
      <SelectField
        label={t.environment}
        options={[...new Set(['', ...api.ENVIRONMENTS, draft.environment ?? ''])]}
        labelOf={(value) => (value ? term(value) : t.notSet)}
        value={draft.environment ?? ''}
        onChange={(value) => edit({ environment: value || undefined })}
      />
      {field('owner_name')}
      {field('owner_email')}
    </FieldPairs>
  );
}

export function CredentialFields({ form: { draft, edit, problemOf } }: { form: Form }): ReactNode {
  const t = useMessages(cloudMessages);
  return CREDENTIAL_MEMBERS[draft.cloud_provider].map((member) => (
    <TextField
      key={member}
      name={member}
      label={t[member]}
      hint={t[`${member}Hint`]}
      problem={problemOf(member)}
      value={draft.credential[member] ?? ''}
      onChange={(value) => edit({ credential: { ...draft.credential, [member]: value } })}
    />
  ));
}

interface ChoiceProps {
  label: string;
  items: { id: string; name: string; hint?: string; isDisabled?: boolean }[];
  chosen: string[];
  /** Shown when the form is submitted with nothing chosen. */
  whenNone: string;
  onChange: (chosen: string[]) => void;
}

export function ChoiceField({ whenNone, ...list }: ChoiceProps): ReactNode {
  const t = useMessages(cloudMessages);
  const { wasTried } = useContext(FormContext);
  const offered = list.items.filter(({ isDisabled }) => !isDisabled).map(({ id }) => id);
  const hasAll = offered.every((id) => list.chosen.includes(id));
  return (
    <Stack $gap={4}>
      <Row>
        <Strong>{list.label}</Strong>
        <Spacer />
        {offered.length > 0 && (
          <LinkButton
            aria-label={`${hasAll ? t.chooseNone : t.chooseAll}: ${list.label}`}
            onClick={() => list.onChange(hasAll ? [] : offered)}
          >
            {hasAll ? t.chooseNone : t.chooseAll}
          </LinkButton>
        )}
      </Row>
      <CheckList {...list} />
      {wasTried && list.chosen.length === 0 && <Problem role="alert">{whenNone}</Problem>}
    </Stack>
  );
}

export function RegionField({
  provider,
  ...choice
}: { provider: api.Provider } & Pick<ChoiceProps, 'chosen' | 'onChange'>): ReactNode {
  const t = useMessages(cloudMessages);
  const { error } = useContext(FormContext);
  return (
    <Loaded request={useCall(api.getProvider, { params: { provider } })} failureTitle={t.regionsFailed}>
      {({ regions }) => {
        const withdrawn = choice.chosen.filter((id) => !regions.some((region) => region.id === id));
        const items = [...regions, ...withdrawn.map((id) => ({ id, name: undefined }))].map(
          ({ id, name }) => ({ id, name: id, hint: name }),
        );
        return (
          <>
            <ChoiceField {...choice} label={t.regions} items={items} whenNone={t.noRegions} />
            {error?.field === 'regions' && <Problem role="alert">{error.message}</Problem>}
          </>
        );
      }}
    </Loaded>
  );
}
