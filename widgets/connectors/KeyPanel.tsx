import type { ReactNode } from 'react';
import * as api from '../../shared/api/connectors';
import { AccessList } from '../../shared/ui/access/AccessList';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Prose, Row } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import { Notice } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { KeyDialog } from './KeyDialog';
import { connectorMessages } from './messages';
import { DeleteDialog, RegenerateDialog } from './SecretDialogs';

export function KeyPanel({
  connector,
  onDeleted,
}: {
  connector: api.Connector;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(connectorMessages);
  const words = useMessages(accessMessages);
  const { status, description, connectorRole, profiles, roleNames, alertSeverity, lastUsedTime, owner } =
    connector;
  const whyNot = !connector.canManage && words.holdsMore;
  return (
    <>
      {description && <Prose>{visible(description)}</Prose>}
      {status !== 'ACTIVE' && <Notice tone="warning">{t[`why_${status}`]}</Notice>}
      <Row $wrap $gap={6}>
        <Opener call={api.updateConnector} whyNot={whyNot} dialog={<KeyDialog connector={connector} />}>
          {words.edit}
        </Opener>
        <Opener call={api.regenerateKey} whyNot={whyNot} dialog={<RegenerateDialog connector={connector} />}>
          {t.regenerate}
        </Opener>
        <Opener
          call={api.deleteConnector}
          whyNot={whyNot}
          dialog={<DeleteDialog {...{ connector, onDeleted }} />}
        >
          {words.delete}
        </Opener>
      </Row>
      <Facts
        facts={[
          [t.id, connector.connectorId],
          [t.allowedFrom, connector.authorizedIpAddresses || t.anywhere],
          [t.feedShort, alertSeverity && t.feedFrom({ severity: alertSeverity })],
          [t.lastUse, lastUsedTime ? <Time value={lastUsedTime} /> : words.never],
          [t.lastAddress, connector.lastUsedAddress],
          [t.owner, status !== 'ORPHANED' && visible(owner ?? t.noOwner)],
          [t.made, <Time value={connector.createTime} />],
          [t.changed, <Time value={connector.lastUpdatedTime} />],
        ]}
      />
      <Section title={t.access}>
        <AccessList roles={connectorRole ? [connectorRole] : []} {...{ profiles, roleNames }} />
      </Section>
    </>
  );
}
