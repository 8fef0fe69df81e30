import type { ReactNode } from 'react';
import * as api from '../../shared/api/sso';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Row } from '../../shared/ui/layout';
import { Facts } from '../../shared/ui/Panel';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ssoMessages } from './messages';
import { CertificateLine, isOnlyWayIn, Step, type StepProps } from './parts';
import { ImportDialog, RemoveDialog, SettingsDialog, TurnOnDialog } from './ProviderDialogs';

export function Provider({ state, whyNot }: StepProps): ReactNode {
  const t = useMessages(ssoMessages);
  const words = useMessages(accessMessages);
  const { samlConfig: config, lastSignIn } = state;
  const change = { call: api.saveSaml, whyNot };
  return (
    <Step title={t.provider} about={config ? undefined : t.noProvider}>
      {config && (
        <Facts
          facts={[
            [t.brand, t[config.provider]],
            [t.entityId, visible(config.entityId)],
            [t.address, visible(config.ssoLoginUrl)],
            [
              t.certificates,
              config.certificates.map((one) => <CertificateLine key={one.fingerprint} certificate={one} />),
            ],
            [
              t.lastSignIn,
              lastSignIn ? (
                <>
                  {visible(lastSignIn.email)}, <Time value={lastSignIn.time} isRelative />
                </>
              ) : (
                t.noSignIn
              ),
            ],
          ]}
        />
      )}
      <Row $wrap $gap={6}>
        {config && !config.enabled && (
          <Opener {...change} look="primary" dialog={<TurnOnDialog state={state} />}>
            {t.turnOn}
          </Opener>
        )}
        <Opener {...change} look={config ? undefined : 'primary'} dialog={<ImportDialog />}>
          {t.import}
        </Opener>
        <Opener {...change} dialog={<SettingsDialog state={state} />}>
          {config ? words.edit : t.type}
        </Opener>
        {config && (
          <Opener
            call={api.deleteSaml}
            whyNot={whyNot || (isOnlyWayIn(state) && t.revertFirst)}
            dialog={<RemoveDialog />}
          >
            {t.remove}
          </Opener>
        )}
      </Row>
    </Step>
  );
}
