import type { ReactNode } from 'react';
import * as api from '../../shared/api/compliance';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { LinkButton } from '../../shared/ui/controls';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { Facts, PanelHeader } from '../../shared/ui/Panel';
import type { SearchStore } from '../../shared/ui/search/store';
import { Loading, Notice } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { statePill, systemsText, typeText } from './columns';
import { CloneDialog, SetDialog } from './dialogs';
import { complianceMessages } from './messages';
import { opening, VIEWS } from './scope';
import { Score } from './Score';

interface Props {
  row: api.BenchmarkSet | undefined;
  page: unknown;
  summary: api.SetSummary | undefined;
  store: SearchStore;
  onClose: () => void;
}

export function SetPanel({ row: set, page, summary, store, onClose }: Props): ReactNode {
  const t = useMessages(complianceMessages);
  const { number } = useFormats();
  const time = (value: string | null | undefined): ReactNode => value && <Time value={value} />;
  const actions: api.SetAction[] = set?.enabled ? ['REASSESS', 'DISABLE'] : ['ENABLE'];
  const { devices = 0, fully_compliant = 0, excluded = 0 } = summary ?? {};
  return (
    <Stack $gap={16}>
      <PanelHeader title={set ? visible(set.name) : t.set} onClose={onClose} />
      {!set && (page ? <Muted>{t.gone}</Muted> : <Loading />)}
      {set && (
        <>
          <Row $wrap $gap={6}>
            {actions.map((action) => (
              <Opener key={action} call={api.actOnBenchmarkSet} dialog={<SetDialog {...{ set, action }} />}>
                {t[action]}
              </Opener>
            ))}
            <Opener call={api.cloneBenchmarkSet} dialog={<CloneDialog {...{ set, store }} />}>
              {t.clone}
            </Opener>
          </Row>
          <Row $wrap $gap={16}>
            {VIEWS.slice(1).map((view) => (
              <LinkButton key={view} onClick={() => store.change(opening(view, set.id))}>
                {t[`view_${view}`]}
              </LinkButton>
            ))}
          </Row>
          {summary?.is_partial && <Notice tone="warning">{t.partial}</Notice>}
          <Facts
            facts={[
              [t.state, statePill(set, t)],
              [t.compliance, summary && <Score percent={summary.compliance_percentage} />],
              [t.devices, devices > 0 && t.devicesPassing({ count: devices, passing: fully_compliant })],
              [t.excluded, excluded > 0 && number(excluded)],
              [t.assessed, time(summary?.last_assess_time)],
              [t.systems, visible(systemsText(set))],
              [t.benchmark, visible(set.bundle_name ?? '')],
              [t.version, visible(set.version ?? '')],
              [t.released, time(set.release_time)],
              [t.type, visible(typeText(set, t))],
              [t.created, time(set.create_time)],
              [t.createdBy, visible(set.created_by ?? '')],
              [t.changed, time(set.update_time)],
              [t.changedBy, visible(set.updated_by ?? '')],
            ]}
          />
        </>
      )}
    </Stack>
  );
}
