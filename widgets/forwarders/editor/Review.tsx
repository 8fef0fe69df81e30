import type { ReactNode } from 'react';
import * as api from '../../../shared/api/forwarders';
import { addressOf, destinationOf, STORAGE_MEMBERS } from '../../../shared/forwarders/destinations';
import { without } from '../../../shared/forwarders/filters';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeList, differences, type Change } from '../../../shared/ui/ChangeReview';
import { Section } from '../../../shared/ui/Panel';
import { Loaded, Notice } from '../../../shared/ui/States';
import { ShortTable } from '../../../shared/ui/table/ShortTable';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { useFormats } from '../../../shared/ui/Time';
import { constraintInWords } from '../describe';
import { editorMessages, forwarderMessages, useTerm } from '../messages';

export interface Whole {
  settings: api.ForwarderSettings;
  /** Absent where they could not be read. */
  filters: api.FilterSettings[] | undefined;
}

export function useChanges(): (before: Whole | undefined, after: Whole) => Change[] {
  const t = useMessages(forwarderMessages);
  const term = useTerm();
  const wordsOf = (settings: api.ForwarderSettings): Record<string, string> => ({
    [t.name]: settings.name,
    [t.type]: term(settings.type),
    [t.schema]: constraintInWords(t, settings.version_constraint),
    [t.destination]: term(destinationOf(settings)),
    ...Object.fromEntries(
      STORAGE_MEMBERS[destinationOf(settings)].map((name) => [t[name], settings[name] ?? '']),
    ),
    [t.state]: settings.enabled ? t.on : t.off,
  });
  const line = ({ name, action, enabled }: api.FilterSettings): Change => ({
    section: t.filters,
    label: `${term(action.toUpperCase())}: ${name}${enabled ? '' : ` (${t.filterOff})`}`,
  });
  return (before, after) => {
    const [old, next] = [before?.filters ?? [], after.filters ?? []];
    return [
      ...differences(before ? wordsOf(before.settings) : {}, wordsOf(after.settings)),
      ...without(old, next).map((filter) => ({ ...line(filter), before: filter.query })),
      ...without(next, old).map((filter) => ({ ...line(filter), after: filter.query })),
    ];
  };
}

export function Review({ changes, settings, filters }: Whole & { changes: Change[] }): ReactNode {
  const t = { ...useMessages(forwarderMessages), ...useMessages(editorMessages) };
  const { tenant } = useTenant();
  const ownFilters = settings.type === api.FILTERED_TYPE ? filters : undefined;
  return (
    <>
      <ChangeList changes={changes} />
      <Notice tone={settings.enabled ? 'warning' : 'plain'}>
        {settings.enabled
          ? t.reach({ tenant: tenant.name, address: visible(addressOf(settings)) })
          : t.staysOff}{' '}
        {ownFilters?.every(({ enabled }) => !enabled) && t.unfiltered}
      </Notice>
      {tenant.kind === 'demo' && ownFilters?.some(({ enabled }) => enabled) && <Trial filters={ownFilters} />}
    </>
  );
}

function Trial({ filters }: { filters: api.FilterSettings[] }): ReactNode {
  const t = useMessages(editorMessages);
  const [term, { number }] = [useTerm(), useFormats()];
  return (
    <Section title={t.trial}>
      <Loaded request={useCall(api.tryFilters, { body: { filters } })}>
        {({ results }) => (
          <ShortTable
            label={t.trial}
            headings={[t.trialType, t.seen, t.forwarded]}
            rows={results.map(({ type, seen, forwarded }) => [term(type), number(seen), number(forwarded)])}
          />
        )}
      </Loaded>
    </Section>
  );
}
