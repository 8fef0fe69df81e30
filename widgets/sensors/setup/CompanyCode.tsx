import { useState, type ReactNode } from 'react';
import { COMPANY_CODES, type CodeKind } from '../../../shared/api/sensor-setup';
import { useMessages } from '../../../shared/ui/catalogue';
import { DangerDialog, Opener } from '../../../shared/ui/changes';
import { Button } from '../../../shared/ui/controls';
import { CopyBox } from '../../../shared/ui/CopyBox';
import { Prose, Row } from '../../../shared/ui/layout';
import { SettingCard } from '../../../shared/ui/SettingCard';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { installMessages } from './messages';

function RenewDialog({ kind }: { kind: CodeKind }): ReactNode {
  const t = useMessages(installMessages);
  const { client, tenant } = useTenant();

  return (
    <DangerDialog
      title={t.renewTitle({ name: t[kind].toLowerCase() })}
      submitLabel={t.renewSubmit}
      change={() => client.call(COMPANY_CODES[kind].renew, { body: {} })}
      news={['renew-company-code', t.renewed, { id: kind }]}
    >
      <Prose>{t[`${kind}Ends`]({ tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}

/** A code is read only when someone asks, since each reading is audited. */
export function CompanyCode({ kind }: { kind: CodeKind }): ReactNode {
  const t = useMessages(installMessages);
  const [isShown, setShown] = useState(false);
  const { get, renew } = COMPANY_CODES[kind];
  const request = useCall(get, isShown ? {} : undefined);
  const renewer = (
    <Opener call={renew} dialog={<RenewDialog kind={kind} />}>
      {t.renew}
    </Opener>
  );
  return (
    <SettingCard call={get} title={t[kind]} hint={t[`${kind}Hint`]} aside={renewer}>
      {isShown ? (
        <Loaded request={request}>{(code) => <CopyBox label={t[kind]} value={code} />}</Loaded>
      ) : (
        <Row>
          <Button onClick={() => setShown(true)}>{t.show}</Button>
        </Row>
      )}
    </SettingCard>
  );
}
