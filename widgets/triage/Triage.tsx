import { Bell } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { outcomeOf, type Alert } from '../../shared/api/alert';
import { getAlert } from '../../shared/api/alerts';
import { startTree } from '../../shared/api/process-analysis';
import { toTriage } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { useLabel } from '../../shared/ui/labels';
import { Muted, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Aside, PANEL_WIDTH, WIDTH_FOR_PANEL_BESIDE } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Facts, PanelHeader, Tabs } from '../../shared/ui/Panel';
import { Severity } from '../../shared/ui/Severity';
import { Slot } from '../../shared/ui/Slot';
import { Boundary, Failure, Loading } from '../../shared/ui/States';
import { SubjectForm } from '../../shared/ui/SubjectForm';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { SearchPivots } from '../../shared/ui/telemetry/SearchPivots';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { line } from '../../shared/ui/tokens';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { ValuePill } from '../../shared/ui/ValuePill';
import { Evidence } from './Evidence';
import { triageMessages } from './messages';

export interface TriageProps {
  alertId?: string;
}

const PARTS = ['graph', 'alert'] as const;

export function Triage({ alertId }: TriageProps): ReactNode {
  const { can } = useTenant();
  const [id, choose] = useSubject(alertId, toTriage);
  if (!can(getAlert) || !can(startTree)) return <Forbidden />;
  return id ? <OneAlert key={id} id={id} onChoose={choose} /> : <WhichAlert onChoose={choose} />;
}

interface Choosing {
  onChoose: (id: string) => void;
}

/** `missing` is an id that was looked for in vain. */
function WhichAlert({ missing, onChoose }: Choosing & { missing?: string }): ReactNode {
  const t = useMessages(triageMessages);
  const kit = useMessages(kitMessages);
  const tenant = useTenant().tenant.name;
  const words = { title: t.askTitle, hint: t.askHint, label: t.askLabel, submit: t.askSubmit };
  return (
    <SubjectForm
      icon={Bell}
      words={words}
      initial={missing}
      problemOf={(text) => (text ? text === missing && t.notFound({ tenant }) : kit.required)}
      onSubmit={onChoose}
    />
  );
}

function OneAlert({ id, onChoose }: Choosing & { id: string }): ReactNode {
  const t = useMessages(triageMessages);
  const { data: alert, error, reload } = useCall(getAlert, { params: { alertId: id } });
  useReady(alert !== undefined);
  if (error?.kind === 'not-found') return <WhichAlert missing={id} onChoose={onChoose} />;
  if (error) return <Failure error={error} title={t.loadFailed} onRetry={reload} isLarge />;
  return alert ? <Screen alert={alert} /> : <Loading isLarge />;
}

function Screen({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(triageMessages);
  const { contributions } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const isTabbed = width < WIDTH_FOR_PANEL_BESIDE;
  const [part, setPart] = useState<(typeof PARTS)[number]>('graph');
  const hasActions = contributions.some(({ slot }) => slot === 'alert.details');
  return (
    <SearchPivots>
      <Grid ref={root} data-tabbed={isTabbed}>
        <Header $gap={4}>
          <PageTitle title={t.title} isNarrow={isTabbed}>
            <PageLink to={{ page: 'alerts' }}>{t.allAlerts}</PageLink>
          </PageTitle>
          {isTabbed && (
            <Tabs
              label={t.title}
              tabs={PARTS.map((id) => ({ id, label: t[id] }))}
              current={part}
              onChange={setPart}
            />
          )}
        </Header>
        <Main data-away={isTabbed && part !== 'graph'}>
          <Boundary isLarge>
            <Evidence alert={alert} isNarrow={width - (isTabbed ? 0 : PANEL_WIDTH) < 640} />
          </Boundary>
        </Main>
        <Beside aria-label={t.alert} part="panel" data-away={isTabbed && part !== 'alert'}>
          {hasActions ? (
            <Slot name="alert.details" props={{ alertId: alert.id }} />
          ) : (
            <Summary alert={alert} />
          )}
        </Beside>
      </Grid>
    </SearchPivots>
  );
}

/** For a token that lists this widget but not the alerts widget. */
function Summary({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(triageMessages);
  const words = useMessages(telemetryMessages);
  const label = useLabel();
  return (
    <Stack>
      <PanelHeader
        badge={<Severity value={alert.severity} />}
        title={visible(alert.reason ?? label(alert.type))}
      />
      <Facts
        facts={[
          [t.status, <ValuePill value={alert.workflow.status} />],
          [words.outcome, alert.run_state && <ValuePill value={outcomeOf(alert)} />],
          [words.type, label(alert.type)],
          [words.device, visible(alert.device_name ?? '')],
          [t.created, <Time value={alert.backend_timestamp} />],
        ]}
      />
      <Muted>{t.readOnly}</Muted>
    </Stack>
  );
}

const Header = styled(Stack)`
  padding: 12px 16px 8px;
`;

const Main = styled.div`
  grid-area: 2 / 1;
  min-width: 0;
  min-height: 0;
  padding: 0 16px 16px;
  overflow: hidden auto;
`;

const Beside = styled(Aside)`
  grid-area: 1 / 2 / 3;
  border-left: ${line};
`;

const Grid = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) ${PANEL_WIDTH}px;
  height: 100%;

  &[data-tabbed='true'] {
    grid-template-columns: minmax(0, 1fr);
  }
  &[data-tabbed='true'] > ${Beside} {
    grid-area: 2 / 1;
    border: 0;
  }
  > [data-away='true'] {
    visibility: hidden;
  }
`;
