/** What is asked of the vendor's cloud about one file. */
import { useState, type ReactNode } from 'react';
import { flushCache, getCacheStatus, MAX_OVERRIDE_TEXT, submitKnownBad } from '../../shared/api/reputation';
import { isSha256 } from '../../shared/api/activity';
import { OVERRIDE_PROBLEMS } from '../../shared/hashes/override-checks';
import { defineMessages, useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { Facts } from '../../shared/ui/Panel';
import { readAgain } from '../../shared/ui/request';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Time } from '../../shared/ui/Time';
import { useToast } from '../../shared/ui/Toasts';
import { ValuePill } from '../../shared/ui/ValuePill';

const messages = defineMessages('reputation-cloud', {
  sha256: 'SHA-256',
  simulated: 'Simulated: on a demo tenant, nothing leaves this server.',
  reportTitle: 'Report a known-bad file',
  reportAbout:
    'The hash and your comment go to the vendor, who decides its reputation for everyone. To stop the file here at once, ban it.',
  comment: 'Why it is bad (optional)',
  reportSubmit: 'Report',
  reported: 'The file is reported.',
  cacheTitle: 'Refresh a cached reputation',
  cacheAbout:
    'A tenant keeps each reputation for a while. Flushing one makes its sensors ask the cloud again.',
  cached: 'Cached',
  notCached: 'Not cached',
  since: 'Since',
  cloud: 'In the cloud',
  flush: 'Flush',
  flushed: 'The cached reputation is flushed.',
});

function useHashField(): [hash: string | undefined, field: ReactNode] {
  const t = useMessages(messages);
  const isDemo = useTenant().tenant.kind === 'demo';
  const [text, setText] = useState('');
  const hash = isSha256(text.trim()) ? text.trim().toLowerCase() : undefined;
  return [
    hash,
    <>
      {isDemo && <Notice>{t.simulated}</Notice>}
      <TextField
        label={t.sha256}
        problem={!hash && OVERRIDE_PROBLEMS.NOT_A_HASH}
        value={text}
        onChange={setText}
      />
    </>,
  ];
}

export function KnownBadDialog(): ReactNode {
  const t = useMessages(messages);
  const { client, emit, show } = useTenant();
  const toast = useToast();
  const [hash, field] = useHashField();
  const [comment, setComment] = useState('');

  async function submit(sha256 = hash ?? ''): Promise<void> {
    await client.call(submitKnownBad, { body: { sha256, comment: comment.trim() || undefined } });
    emit('action', { action: 'report-known-bad', sha256 });
    toast({ text: t.reported });
  }

  return (
    <FormDialog
      title={t.reportTitle}
      submitLabel={t.reportSubmit}
      isValid={Boolean(hash)}
      hasEdits={comment !== ''}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.reportAbout}</p>
      {field}
      <TextField
        label={t.comment}
        rows={3}
        maxLength={MAX_OVERRIDE_TEXT}
        value={comment}
        onChange={setComment}
      />
    </FormDialog>
  );
}

export function CacheDialog(): ReactNode {
  const t = useMessages(messages);
  const { client, emit, show } = useTenant();
  const toast = useToast();
  const [hash, field] = useHashField();
  const status = useCall(getCacheStatus, hash ? { params: { hash } } : undefined);

  async function submit(sha256 = hash ?? ''): Promise<void> {
    await client.call(flushCache, { params: { hash: sha256 } });
    emit('action', { action: 'flush-reputation', sha256 });
    toast({ text: t.flushed });
    readAgain();
  }

  return (
    <FormDialog
      title={t.cacheTitle}
      submitLabel={t.flush}
      isValid={Boolean(hash)}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.cacheAbout}</p>
      {field}
      <Loaded request={status}>
        {({ cachedReputation, cacheTime, cloudReputation }) => (
          <Facts
            facts={[
              [t.cached, cachedReputation ? <ValuePill value={cachedReputation} /> : t.notCached],
              [t.since, cacheTime && <Time value={cacheTime} />],
              [t.cloud, cloudReputation && <ValuePill value={cloudReputation} />],
            ]}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
