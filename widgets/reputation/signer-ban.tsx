/** A ban on a signer stops everything that it signed, so what has run under its name is looked up first. */
import { useState, type ReactNode } from 'react';
import { accessTo } from '../../shared/hashes/access';
import { Inquiry } from '../../shared/hashes/inquiry';
import { patternClause } from '../../shared/query/wildcards';
import { defineMessages, plural, useMessages } from '../../shared/ui/catalogue';
import { CheckField } from '../../shared/ui/Field';
import { verdictMessages } from '../../shared/ui/hashes/messages';
import { useSettled } from '../../shared/ui/hooks';
import { useRequest } from '../../shared/ui/request';
import { Loading, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';

const messages = defineMessages('signer-ban', {
  checking: 'Looking for what it signed…',
  inUse: plural(
    'It is in use: {count} process here was signed by {names}.',
    'It is in use: {count} processes here were signed by {names}.',
  ),
});

const TYPING_PAUSE = 300;
const MOST_SIGNERS = 100;
const NAMED = 3;

interface SignerBan {
  isChecking: boolean;
  isConfirmed: boolean;
  fields: ReactNode;
}

/** Without a signer, it rests. */
export function useSignerBan(signer: string | undefined): SignerBan {
  const t = useMessages(messages);
  const words = useMessages(verdictMessages);
  const here = useTenant();
  const settled = useSettled(signer, TYPING_PAUSE);
  const [sureOf, setSureOf] = useState<string>();

  async function riskOf(pattern: string, signal: AbortSignal): Promise<string | undefined> {
    const inquiry = new Inquiry(accessTo(here.client, here, here.features), signal);
    const query = patternClause('process_publisher', pattern);
    const { facets } = await inquiry.counts({ query }, 'process_publisher', MOST_SIGNERS);
    // A search also finds a longer name that holds these words, which the ban would not stop.
    const signers = (facets[0]?.values ?? []).filter(
      ({ id }) => /[*?]/.test(pattern) || id.toLowerCase() === pattern.toLowerCase(),
    );
    const count = signers.reduce((sum, { total }) => sum + total, 0);
    const names = signers.slice(0, NAMED).map(({ id, name }) => name || id);
    if (signers.length > NAMED) names.push('…');
    return count > 0 ? t.inUse(count, { names: names.join(', ') }) : undefined;
  }
  const request = useRequest(settled, settled ? (signal) => riskOf(settled, signal) : undefined);

  const isChecking = Boolean(signer) && (signer !== settled || request.isLoading);
  const risk = signer && !isChecking && (request.error ? words.unknownReach : request.data);
  const isSure = sureOf === signer;
  return {
    isChecking,
    isConfirmed: !risk || isSure,
    fields: (
      <>
        {isChecking && <Loading label={t.checking} />}
        {risk && <Notice tone="warning">{risk}</Notice>}
        {risk && (
          <CheckField
            label={words.sure}
            problem={!isSure && words.notSure}
            value={isSure}
            onChange={(isOn) => setSureOf(isOn ? signer : undefined)}
          />
        )}
      </>
    ),
  };
}
