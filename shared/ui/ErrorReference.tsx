/** What to quote about a failure, and whom to. */
import { useContext, type ReactNode } from 'react';
import type { MerlonError } from '../client/errors';
import { defineMessages, useMessages } from './catalogue';
import { useCopy } from './clipboard';
import { LinkButton } from './controls';
import { Muted, Row } from './layout';
import { kitMessages } from './messages';
import { TenantContext } from './tenant';

const messages = defineMessages('error-reference', {
  hint: 'Whoever runs this server can find it in the log.',
  copy: 'Copy details',
  support: 'Contact support',
});

function detailsOf({ reference, code, status, message }: MerlonError, org: string | undefined): string {
  return Object.entries({ reference, tenant: org, code, status, message })
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('\n');
}

function withDetails(address: string, { reference = '' }: MerlonError, details: string): string {
  // An address that has its own subject or body is left as it is.
  if (!/^mailto:[^?]*$/i.test(address)) return address;
  const body = encodeURIComponent(details.toWellFormed().replaceAll('\n', '\r\n'));
  return `${address}?subject=${encodeURIComponent(reference)}&body=${body}`;
}

export function ErrorReference({ error }: { error: MerlonError }): ReactNode {
  const t = useMessages(messages);
  const kit = useMessages(kitMessages);
  const around = useContext(TenantContext);
  const copy = useCopy();
  const address = around?.brand?.support_url;
  const details = detailsOf(error, around?.tenant.org_key);
  return (
    <Row $wrap $gap={12} style={{ rowGap: 0, justifyContent: 'inherit' }}>
      <Muted title={t.hint}>{kit.reference({ reference: error.reference ?? '' })}</Muted>
      <LinkButton onClick={() => copy(details)}>{t.copy}</LinkButton>
      {address && (
        <a href={withDetails(address, error, details)} target="_blank" rel="noreferrer">
          {t.support}
        </a>
      )}
    </Row>
  );
}
