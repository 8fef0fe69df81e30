import { browser } from '@wxt-dev/browser';
import { useState, type ReactNode } from 'react';
import { MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { patternsOf, typedSite } from '../../tabs';
import { ask } from '../../ui/ask';
import type { Connection, Draft } from '../../worker/connections';
import { optionsMessages } from './messages';

interface Props {
  held: Connection | undefined;
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function ConnectionDialog({ held, onSaved, onClose }: Props): ReactNode {
  const t = useMessages(optionsMessages);
  const org = held?.kind === 'vendor' ? (held.tenants[0]?.org_key ?? '') : '';
  const [draft, setDraft] = useState<Draft>({
    id: held?.id,
    kind: held?.kind ?? 'merlon',
    url: held?.url ?? '',
    name: held?.name ?? '',
    key: '',
    org,
  });
  const { kind } = draft;
  const field = (name: 'url' | 'org' | 'key' | 'name'): Parameters<typeof TextField>[0] => {
    return {
      name,
      label: t[name],
      value: draft[name],
      onChange: (value) => setDraft({ ...draft, [name]: value }),
    };
  };

  async function submit(): Promise<void> {
    // A Merlon server lets any origin call it. The vendor does not.
    const site = kind === 'vendor' ? typedSite(draft.url) : undefined;
    if (site && !(await browser.permissions.request({ origins: patternsOf(site) })))
      throw new MerlonError('forbidden', t.denied);
    onSaved(await ask('saveConnection', draft));
  }

  return (
    <FormDialog
      title={held ? t.editTitle : t.addTitle}
      submitLabel={t.save}
      fields={['url', 'org', 'key']}
      hasEdits={draft.key !== ''}
      onSubmit={submit}
      onClose={onClose}
    >
      {!held && (
        <SelectField
          label={t.kind}
          options={['merlon', 'vendor'] as const}
          labelOf={(name) => t[name]}
          value={kind}
          onChange={(next) => setDraft({ ...draft, kind: next })}
        />
      )}
      <TextField {...field('url')} hint={t[`url_${kind}`]} />
      {kind === 'vendor' && <TextField {...field('org')} />}
      <TextField
        {...field('key')}
        type="password"
        autoComplete="off"
        hint={held ? t.keyKept : t[`key_${kind}`]}
      />
      <TextField {...field('name')} maxLength={100} />
    </FormDialog>
  );
}
