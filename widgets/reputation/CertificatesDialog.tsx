import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { processSearch } from '../../shared/api/investigate';
import { MAX_ADDED_AT_ONCE, searchOverrides, trustCertificates } from '../../shared/api/reputation';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import { MerlonError } from '../../shared/client/errors';
import { accessTo } from '../../shared/hashes/access';
import { Inquiry } from '../../shared/hashes/inquiry';
import { defineMessages, fill, plural, useMessages } from '../../shared/ui/catalogue';
import { Checkbox, Choice } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { Clipped, Muted, Spacer } from '../../shared/ui/layout';
import { readAgain, useRequest } from '../../shared/ui/request';
import { scrollCue } from '../../shared/ui/scroll-cue';
import { Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { reputationMessages } from './messages';

const messages = defineMessages('certificates', {
  title: fill('Trust certificates in {tenant}'),
  about:
    'Every file that a trusted publisher signed is approved. These publishers signed programs that ran here.',
  publishers: 'Publishers',
  none: 'No signed program has run here. Add a certificate by its name instead.',
  processes: plural('{count} process', '{count} processes'),
  submit: plural('Trust {count} publisher', 'Trust {count} publishers'),
  done: plural('{count} publisher is now trusted.', '{count} publishers are now trusted.'),
});

export function CertificatesDialog(): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(reputationMessages);
  const here = useTenant();
  const { client, features, emit, show, whyNot } = here;
  const toast = useToast();
  const [chosen, setChosen] = useState<string[]>([]);
  const [note, setNote] = useState('');
  const request = useRequest([], async (signal) => {
    const inquiry = new Inquiry(accessTo(client, here, features), signal);
    const [{ facets }, { rows }] = await Promise.all([
      inquiry.counts({}, 'process_publisher', MAX_ADDED_AT_ONCE),
      client.call(
        searchOverrides,
        { body: { criteria: { override_type: 'CERT' }, rows: MAX_SEARCH_DEPTH } },
        signal,
      ),
    ]);
    const lists = new Map(rows.map((row) => [row.signed_by?.toLowerCase(), row.override_list]));
    const publishers = facets.find(({ field }) => field === 'process_publisher')?.values ?? [];
    return publishers.map(({ id, name, total }) => ({
      name: name || id,
      total,
      list: lists.get((name || id).toLowerCase()),
    }));
  });

  async function submit(): Promise<void> {
    const certificates = chosen.map((signed_by) => ({ signed_by, description: note.trim() || undefined }));
    const { added, refused, stopped } = await client.call(trustCertificates, { body: { certificates } });
    emit('action', { action: 'trust-certificates', added });
    readAgain();
    const left = chosen.filter(
      (_, index) => index >= added + refused.length || refused.some((one) => one.index === index),
    );
    setChosen(left);
    if (added > 0) toast({ text: t.done(added) });
    if (left.length > 0)
      throw new MerlonError(
        'invalid',
        stopped ?? refused.map(({ index, message }) => `${chosen[index]}: ${message}`).join(' '),
      );
  }

  return (
    <FormDialog
      title={t.title({ tenant: here.tenant.name })}
      width={540}
      submitLabel={t.submit(chosen.length)}
      isDisabled={chosen.length === 0}
      hasEdits={note !== ''}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.about}</p>
      <Loaded request={request}>
        {(publishers) =>
          publishers.length === 0 ? (
            <Muted>{whyNot(processSearch.start) ?? t.none}</Muted>
          ) : (
            <List role="group" aria-label={t.publishers}>
              {publishers.map(({ name, total, list }) => (
                <Choice key={name}>
                  <Checkbox
                    disabled={Boolean(list)}
                    checked={list === 'WHITE_LIST' || chosen.includes(name)}
                    onChange={({ currentTarget }) =>
                      setChosen(
                        currentTarget.checked ? [...chosen, name] : chosen.filter((other) => other !== name),
                      )
                    }
                  />
                  <Clipped>{visible(name)}</Clipped>
                  <Spacer />
                  <Muted style={{ flex: 'none' }}>{list ? words[list] : t.processes(total)}</Muted>
                </Choice>
              ))}
            </List>
          )
        }
      </Loaded>
      <TextField label={words.optional({ label: words.description })} value={note} onChange={setNote} />
    </FormDialog>
  );
}

const List = styled.div`
  max-height: 280px;
  padding: 2px 4px;
  overflow: auto;
  ${scrollCue}
`;
