import { Table2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DashboardFilters } from '../../api/dashboard';
import { MerlonError } from '../../client/errors';
import { useMessages } from '../catalogue';
import { Button, IconButton, Pill } from '../controls';
import { useDisplay } from '../display';
import { useEvent } from '../hooks';
import { useLabel } from '../labels';
import { Clipped, Muted, Row, Spacer, Stack } from '../layout';
import { kitMessages } from '../messages';
import { useRequest } from '../request';
import { Boundary, Failure, Loading } from '../States';
import { useTenant } from '../tenant';
import { useFormats } from '../Time';
import { color, line, radius } from '../tokens';
import { useFeed } from './feed';
import { TILE_KINDS, type KindName } from './kinds';
import { tileMessages } from './messages';
import type { TileData } from './tile';
import { TileBody } from './TileBody';

export interface TileOutcome {
  title: string;
  /** Neither is set while it loads. */
  data?: TileData;
  error?: MerlonError;
}

interface Props {
  kind: KindName;
  subject?: string;
  filters: DashboardFilters;
  /** For a tile that stands alone, what the dashboard around it would say. */
  footer?: ReactNode;
  /** While the dashboard is being arranged, these take the place of the tile's own controls. */
  controls?: (title: string) => ReactNode;
  onOutcome: (outcome: TileOutcome) => void;
  /** Offered when the search itself is refused. */
  onResetFilters?: () => void;
}

/** One tile. It loads, fails and retries by itself. */
export function TileCard({ kind, subject = '', filters, controls, ...props }: Props): ReactNode {
  const t = useMessages(tileMessages);
  const kit = useMessages(kitMessages);
  const { can, whyNot, tenant, isEmbedded } = useTenant();
  const { locale, timeZone } = useDisplay();
  const label = useLabel();
  const formats = useFormats();
  const { number, asOf, ask } = useFeed();
  const [isTable, setTable] = useState(false);
  const { needs, follows, chart, load } = TILE_KINDS[kind];
  const [isAllowed, reason] = [can(needs), whyNot(needs)];

  const inputs = [
    kind,
    subject,
    follows === 'filters' && filters,
    number,
    locale,
    timeZone,
    isAllowed,
    reason,
  ];
  const { data, error, isLoading, reload } = useRequest(inputs, async () => {
    if (!isAllowed) throw new MerlonError('forbidden', isEmbedded ? t.notInToken : kit.noPermission);
    if (reason) throw new MerlonError('unsupported', reason);
    const mayAsk: typeof can = (call) => can(call) && !whyNot(call);
    return load({ ask, mayAsk, tenantKind: tenant.kind, asOf, filters, subject, t, label, formats });
  });

  const title = data?.title ?? t[kind];
  const report = useEvent(props.onOutcome);
  useEffect(() => report({ title, data, error }), [report, title, data, error]);

  const hasChart = (chart === 'bars' || chart === 'columns') && data && !data.empty;
  return (
    <Card aria-label={title} aria-busy={isLoading} part="card">
      <Header>
        <Clipped as={isEmbedded ? 'h3' : 'h2'} title={t[`about_${kind}`]}>
          {title}
        </Clipped>
        {follows === 'now' && <Note title={t.nowHint}>{t.now}</Note>}
        {follows === 'own' && data?.title && <Note title={t.ownHint}>{t.search}</Note>}
        {needs.needsCloud && tenant.kind === 'demo' && <Pill>{kit.simulated}</Pill>}

        <Spacer />
        {controls?.(title)}
        {!controls && hasChart && (
          <Toggle
            aria-label={t.showTable({ title })}
            title={t.showTable({ title })}
            aria-pressed={isTable}
            onClick={() => setTable(!isTable)}
          >
            <Table2 />
          </Toggle>
        )}
      </Header>
      <Body inert={Boolean(controls)}>
        <Boundary>
          {error && (
            <Stack $gap={8}>
              <Failure error={error} onRetry={reload} />
              {error.kind === 'invalid' && follows === 'filters' && props.onResetFilters && (
                <Button style={{ justifySelf: 'start' }} onClick={props.onResetFilters}>
                  {t.resetFilters}
                </Button>
              )}
            </Stack>
          )}
          {data ? (
            <TileBody {...{ title, data }} chart={isTable ? undefined : chart} />
          ) : (
            !error && <Loading />
          )}
        </Boundary>
      </Body>
      {props.footer}
    </Card>
  );
}

const Card = styled.section`
  display: flex;
  flex-direction: column;
  height: 100%;
  min-width: 0;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;

const Header = styled(Row)`
  flex: none;
  height: 40px;
  padding: 0 4px 0 16px;

  > :first-child {
    font-weight: 600;
  }
`;

const Note = styled(Muted)`
  font-size: 12px;
  white-space: nowrap;
`;

const Toggle = styled(IconButton)`
  &[aria-pressed='true'] {
    background: ${color.accentSoft};
    color: ${color.accent};
  }
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 0 16px 12px;
  overflow: hidden auto;
`;
