import type { ReactNode } from 'react';
import type { Identity, Organisation } from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { Facts } from '../../shared/ui/Panel';
import { TermPill, useSupportTerm } from '../../shared/ui/support/terms';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { orgMessages } from './messages';

export function contractOf({ kind, mode }: Organisation): string {
  return kind === 'linked' ? 'VENDOR' : mode;
}

export function OrgFacts({ identity }: { identity: Identity }): ReactNode {
  const t = useMessages(orgMessages);
  const term = useSupportTerm();
  const { number } = useFormats();
  return (
    <Facts
      facts={[
        [t.status, <TermPill key="status" value={identity.status} />],
        [t.domain, identity.domain],
        [t.key, identity.org_key],
        [t.id, String(identity.org_id)],
        [t.kind, term(identity.kind)],
        [t.contract, term(contractOf(identity))],
        [t.manager, identity.manager && visible(identity.manager.name)],
        [t.people, number(identity.people)],
        [t.apiKeys, number(identity.api_keys)],
      ]}
    />
  );
}
