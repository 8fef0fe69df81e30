import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { searchRulesOnDevice, type DeviceResult } from '../../shared/api/compliance';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader } from '../../shared/ui/Panel';
import type { SearchStore } from '../../shared/ui/search/store';
import { Loaded, Loading } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { color, font } from '../../shared/ui/tokens';
import { deviceScore } from './columns';
import { complianceMessages } from './messages';
import { Outcomes } from './Outcomes';
import { opening } from './scope';
import { EVERYTHING } from './source';

interface Props {
  setId: string;
  row: DeviceResult | undefined;
  page: unknown;
  store: SearchStore;
  onClose: () => void;
  /** Its buttons. */
  children: ReactNode;
}

export function DevicePanel({ setId, row, page, store, onClose, children }: Props): ReactNode {
  const t = useMessages(complianceMessages);
  const rules = useCall(
    searchRulesOnDevice,
    row && !row.excluded_on ? { params: { setId, deviceId: row.device_id }, body: EVERYTHING } : undefined,
  );
  return (
    <Stack $gap={16}>
      <PanelHeader title={row ? visible(row.device_name) : t.device} onClose={onClose} />
      {!row && (page ? <Muted>{t.gone}</Muted> : <Loading />)}
      {row && (
        <>
          <Row $wrap $gap={6}>
            <PageLink to={toDevice(row.device_id)} look="button">
              {t.openDevice}
            </PageLink>
            {children}
          </Row>
          <Facts
            facts={[
              [t.compliance, deviceScore(row, t)],
              [t.system, visible(row.os_version ?? '')],
              [t.assessed, row.last_assess_time && <Time value={row.last_assess_time} />],
              [t.excluded, row.excluded_on && <Time value={row.excluded_on} />],
              [t.excludedBy, visible(row.excluded_by ?? '')],
              [t.reason, visible(row.reason ?? '')],
            ]}
          />
          <Loaded request={rules}>
            {(found) => (
              <Outcomes page={found}>
                {({ id, rule_name, message }) => (
                  <>
                    <RuleLink onClick={() => store.change({ ...opening('results', setId), open: id })}>
                      {visible(rule_name)}
                    </RuleLink>
                    {message && <Finding>{visible(message)}</Finding>}
                  </>
                )}
              </Outcomes>
            )}
          </Loaded>
        </>
      )}
    </Stack>
  );
}

const RuleLink = styled(LinkButton)`
  text-align: start;
`;

const Finding = styled.div`
  color: ${color.muted};
  font: 12px/20px ${font.mono};
  overflow-wrap: anywhere;
`;
