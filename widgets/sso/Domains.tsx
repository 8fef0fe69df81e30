import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/sso';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Button, LinkButton, Pill } from '../../shared/ui/controls';
import { TextField } from '../../shared/ui/Field';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { useAction } from '../../shared/ui/request';
import { Failure, Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { line } from '../../shared/ui/tokens';
import { ssoMessages } from './messages';
import { Copyable, Step } from './parts';

export function Domains(): ReactNode {
  const t = useMessages(ssoMessages);
  const adding = (
    <Opener call={api.addDomain} dialog={<AddDialog />}>
      {t.addDomain}
    </Opener>
  );
  return (
    <Step title={t.domains} about={t.domainsAbout} actions={adding}>
      <Loaded request={useCall(api.listDomains, {})}>
        {({ domains }) => (
          <Stack as="ul" $gap={8}>
            {domains.map(({ domain, verified, vouched }) => (
              <Item as="li" key={domain} $gap={8}>
                <Row $wrap>
                  <Clipped>{domain}</Clipped>
                  <Pill $tone={verified ? 'good' : 'warning'}>
                    {vouched ? t.vouched : verified ? t.verified : t.unverified}
                  </Pill>
                  <Spacer />
                  <Opener
                    call={api.deleteDomain}
                    look="link"
                    label={t.removeOne({ domain })}
                    dialog={<RemoveDialog domain={domain} />}
                  >
                    {t.remove}
                  </Opener>
                </Row>
                {!verified && <Proof domain={domain} />}
              </Item>
            ))}
          </Stack>
        )}
      </Loaded>
    </Step>
  );
}

function Proof({ domain }: { domain: string }): ReactNode {
  const t = useMessages(ssoMessages);
  const { client, can, whyNot, actor } = useTenant();
  const changed = useChanged();
  const { run, isBusy, error } = useAction();
  const reason = whyNot(api.verifyDomain);

  async function verify(vouch: boolean): Promise<void> {
    await client.call(api.verifyDomain, { params: { domain }, body: { vouch } });
    changed('change-domains', t.domainVerified({ domain }), { domain });
  }

  return (
    <>
      <Muted>{t.recordAbout}</Muted>
      <Loaded request={useCall(api.listDnsRecords, {})}>
        {({ records }) =>
          records
            .filter((record) => record.domain === domain)
            .map(({ name, value }) => (
              <Stack key={name} $gap={8}>
                <Copyable label={t.recordName} value={name} />
                <Copyable label={t.recordValue} value={value} />
              </Stack>
            ))
        }
      </Loaded>
      {error && <Failure error={error} title={t.notVerified} />}
      {can(api.verifyDomain) && (
        <Row $wrap $gap={12}>
          <Button
            disabled={Boolean(reason)}
            title={reason}
            aria-busy={isBusy}
            onClick={() => run(() => verify(false))}
          >
            {t.verify}
          </Button>
          {actor.isOperator && !reason && (
            <LinkButton onClick={() => run(() => verify(true))}>{t.vouch}</LinkButton>
          )}
        </Row>
      )}
    </>
  );
}

function AddDialog(): ReactNode {
  const t = useMessages(ssoMessages);
  const kit = useMessages(kitMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [domain, setDomain] = useState('');

  async function add(): Promise<void> {
    await client.call(api.addDomain, { body: { domain } });
    changed('change-domains', undefined, { domain });
  }

  return (
    <ChangeDialog
      title={t.addDomainTitle}
      width={400}
      submitLabel={t.add}
      isValid={domain.trim() !== ''}
      hasEdits={domain !== ''}
      fields={['domain']}
      onSubmit={add}
    >
      <TextField
        label={t.domain}
        name="domain"
        hint={t.domainHint}
        problem={!domain.trim() && kit.required}
        value={domain}
        onChange={setDomain}
      />
    </ChangeDialog>
  );
}

function RemoveDialog({ domain }: { domain: string }): ReactNode {
  const t = useMessages(ssoMessages);
  const { client } = useTenant();

  return (
    <DangerDialog
      title={t.removeOne({ domain })}
      submitLabel={t.removeSubmit}
      change={() => client.call(api.deleteDomain, { params: { domain } })}
      news={['change-domains', t.domainRemoved({ domain }), { domain }]}
    >
      <p>{t.removeDomainReach({ domain })}</p>
    </DangerDialog>
  );
}

const Item = styled(Stack)`
  padding-top: 8px;
  border-top: ${line};
`;
