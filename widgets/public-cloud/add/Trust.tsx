import type { ReactNode } from 'react';
import * as api from '../../../shared/api/public-cloud';
import { useMessages } from '../../../shared/ui/catalogue';
import { CopyBox } from '../../../shared/ui/CopyBox';
import { Muted, Prose, Stack } from '../../../shared/ui/layout';
import type { Request } from '../../../shared/ui/request';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { webAddress } from '../../../shared/ui/text';
import { cloudMessages, useTerm } from '../messages';

/** Only AWS has one. */
export function useExternalId(provider: api.Provider): Request<{ external_id: string }> {
  return useCall(api.getExternalId, provider === 'AWS' ? {} : undefined);
}

interface Props {
  provider: api.Provider;
  externalId: ReturnType<typeof useExternalId>;
  hasMembers?: boolean;
}

function Value({ label, value }: { label: string; value: unknown }): ReactNode {
  return (
    <Stack $gap={4}>
      <Muted>{label}</Muted>
      <CopyBox label={label} value={typeof value === 'string' ? value : JSON.stringify(value, null, 2)} />
    </Stack>
  );
}

function Script({ url, children }: { url: string | undefined; children: string }): ReactNode {
  const href = webAddress(url);
  return (
    href && (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    )
  );
}

/** What has to be set up in the cloud before the vendor can read an account. */
export function Trust({ provider, externalId, hasMembers }: Props): ReactNode {
  const t = useMessages(cloudMessages);
  const term = useTerm();
  const { tenant } = useTenant();
  return (
    <Stack>
      <Prose>
        {t[`trust${provider}`]} {hasMembers && t.trustMembers}
      </Prose>
      <Loaded request={useCall(api.getProvider, { params: { provider } })} failureTitle={t.trustFailed}>
        {(details) => (
          <>
            {Object.entries(details.trust_relationship_setup_details ?? {}).map(([name, value]) => (
              <Value key={name} label={term(name)} value={value} />
            ))}
            <Script url={details.onboarding_shell_script_url}>{t.script}</Script>
            {hasMembers && (
              <Script url={details.multi_account_onboarding_python_script_url}>{t.membersScript}</Script>
            )}
          </>
        )}
      </Loaded>
      <Loaded request={externalId} failureTitle={t.externalIdFailed}>
        {({ external_id }) => <Value label={t.external_id} value={external_id} />}
      </Loaded>
      {tenant.kind === 'demo' && <Muted>{t.simulated}</Muted>}
    </Stack>
  );
}
