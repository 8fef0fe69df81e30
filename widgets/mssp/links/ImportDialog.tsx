import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { addLink, type NewLink } from '../../../shared/api/links';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { mapLimited } from '../../../shared/client/map-limited';
import { sleepUntil } from '../../../shared/client/poll';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { FilePicker, type Picked } from '../../../shared/ui/FilePicker';
import { useLifetime } from '../../../shared/ui/hooks';
import { useSentence } from '../../../shared/ui/language';
import { Muted } from '../../../shared/ui/layout';
import { PlainTable } from '../../../shared/ui/page';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { readAgain, RevisionContext, useRequest } from '../../../shared/ui/request';
import { scrollCue } from '../../../shared/ui/scroll-cue';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useToast } from '../../../shared/ui/Toasts';
import { color } from '../../../shared/ui/tokens';
import { linkMessages, msspMessages } from '../messages';
import { useTenants } from '../use-tenants';
import { useManager } from './fields';
import { readLinks, type LinkLine } from './read-links';

const MAX_BYTES = 1e6;
const LINKS_AT_ONCE = 4;

interface Outcome {
  isLinked: boolean;
  text: string;
}

export function ImportDialog(): ReactNode {
  // Its preview must stand while the page behind it takes in the new tenants.
  return (
    <RevisionContext.Provider value={0}>
      <ImportForm />
    </RevisionContext.Provider>
  );
}

function ImportForm(): ReactNode {
  const sentence = useSentence();
  const t = useMessages(linkMessages);
  const words = useMessages(msspMessages);
  const { client, emit, show } = useTenant();
  const toast = useToast();
  const lifetime = useLifetime();
  const tenants = useTenants().data?.results;
  const { parent_org_key, field } = useManager(tenants ?? []);
  const [picked, setPicked] = useState<Picked>();
  const [outcomes, setOutcomes] = useState(new Map<number, Outcome>());
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [isPausing, setPausing] = useState(false);

  async function read(file: File): Promise<LinkLine[]> {
    if (file.size > MAX_BYTES) throw new MerlonError('invalid', t.tooLarge);
    return readLinks(new Uint8Array(await file.arrayBuffer()), tenants?.map(({ org_key }) => org_key) ?? []);
  }
  const request = useRequest(picked?.at, picked && tenants && (() => read(picked.file)));
  const pending =
    request.data?.flatMap(({ line, link }) =>
      link && !outcomes.get(line)?.isLinked ? { line, link } : [],
    ) ?? [];

  async function linkOne(link: NewLink): Promise<Outcome> {
    try {
      const { missing } = await client.call(addLink, { body: { ...link, parent_org_key } }, lifetime());
      emit('action', { action: 'link-tenant', org: link.org_key });
      return {
        isLinked: true,
        text: missing.length > 0 ? t.doneLacking({ rights: missing.join(', ') }) : t.done,
      };
    } catch (error) {
      lifetime().throwIfAborted();
      const { retryAt, message } = asMerlonError(error);
      if (!retryAt) return { isLinked: false, text: message };
      setPausing(true);
      await sleepUntil(retryAt, lifetime());
      setPausing(false);
      return linkOne(link);
    }
  }

  async function submit(): Promise<void> {
    const fresh = new Map<number, Outcome>();
    setProgress({ done: 0, total: pending.length });
    await mapLimited(pending, LINKS_AT_ONCE, async ({ line, link }) => {
      fresh.set(line, await linkOne(link));
      setOutcomes(new Map([...outcomes, ...fresh]));
      setProgress({ done: fresh.size, total: pending.length });
    }).finally(() => {
      setProgress(undefined);
      readAgain();
    });
    const failed = [...fresh.values()].filter(({ isLinked }) => !isLinked).length;
    if (failed > 0) throw new MerlonError('invalid', t.someFailed(failed));
    toast({ text: t.allDone(fresh.size) });
  }

  return (
    <FormDialog
      title={t.importTitle}
      width={680}
      submitLabel={t.importSubmit(pending.length)}
      isDisabled={pending.length === 0 || request.isLoading}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.importAbout}</p>
      {field}
      <FilePicker
        label={t.choose}
        accept=".csv,.tsv,.txt"
        picked={picked}
        isDisabled={progress !== undefined}
        onPick={(file) => {
          setPicked(file);
          setOutcomes(new Map());
        }}
      />
      <Loaded request={request} failureTitle={t.unreadable}>
        {(lines) => (
          <Scrolling role="group" aria-label={t.outcome} tabIndex={0}>
            <PlainTable>
              <thead>
                <tr>
                  <th style={{ width: 48 }}>{t.line}</th>
                  <th style={{ width: '35%' }}>{words.tenant}</th>
                  <th>{t.outcome}</th>
                </tr>
              </thead>
              <tbody>
                {lines.map(({ line, name, reason }) => {
                  const { isLinked = !reason, text = sentence(reason ?? t.ready) } = outcomes.get(line) ?? {};
                  return (
                    <tr key={line}>
                      <td>{line}</td>
                      <td>{visible(name)}</td>
                      <td style={{ color: isLinked ? undefined : color.critical }}>{visible(text)}</td>
                    </tr>
                  );
                })}
              </tbody>
            </PlainTable>
          </Scrolling>
        )}
      </Loaded>
      {progress && <ProgressBar label={t.progress} {...progress} />}
      {isPausing && <Muted role="status">{t.pausing}</Muted>}
    </FormDialog>
  );
}

const Scrolling = styled.div`
  max-height: 280px;
  overflow: auto;
  ${scrollCue}
`;
