import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Clipped, Row, Spacer } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { useRangeLabel } from '../../shared/ui/search/TimeRangeMenu';
import { Failure } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { DEFAULT_FILTERS, minimumSeverityOf, readFilters, SEVERITIES } from '../../shared/ui/tiles/filters';
import { KIND_NAMES, kindNamed, TILE_KINDS } from '../../shared/ui/tiles/kinds';
import { tileMessages } from '../../shared/ui/tiles/messages';
import { TileCard, type TileOutcome } from '../../shared/ui/tiles/TileCard';
import { visible } from '../../shared/ui/text';
import { color } from '../../shared/ui/tokens';

export interface TileProps {
  kind?: string;
  /** For the kind `search`, the saved search's id or name. */
  search?: string;
  query?: string;
  timeRange?: string;
  minimumSeverity?: string | number;
}

function SetUpFault({ message }: { message: string }): ReactNode {
  const { reportError } = useTenant();
  useEffect(() => reportError(new MerlonError('config', message)), [reportError, message]);
  return <Failure error={new MerlonError('config', message)} isLarge />;
}

export function Tile({ kind: name = '', search, query, timeRange, minimumSeverity }: TileProps): ReactNode {
  const t = useMessages(tileMessages);
  const kit = useMessages(kitMessages);
  const { emit, tenant } = useTenant();
  const rangeLabel = useRangeLabel();
  const isReady = useRef(false);
  const kind = kindNamed(name);
  const severity = String(minimumSeverity || minimumSeverityOf(DEFAULT_FILTERS));
  if (!kind) return <SetUpFault message={t.unknownKind({ kind: name, kinds: KIND_NAMES.join(', ') })} />;
  if (kind === 'search' && !search) return <SetUpFault message={t.noSubject} />;
  if (!SEVERITIES.map(String).includes(severity))
    return <SetUpFault message={t.badSeverity({ value: severity })} />;

  const criteria = { ...DEFAULT_FILTERS.criteria, minimum_severity: [severity] };
  const filters = readFilters({ query, criteria, time_range: { range: timeRange } }, DEFAULT_FILTERS);
  const { follows, needs } = TILE_KINDS[kind];

  function onOutcome({ data }: TileOutcome): void {
    if (!data || isReady.current) return;
    isReady.current = true;
    emit('ready', {});
  }

  const counted = t.counted({
    range: rangeLabel(filters.time_range),
    lowest: kind === 'prevented-actions' ? 1 : severity,
  });
  const scope = follows === 'filters' && [counted, visible(filters.query)].filter(Boolean).join(' · ');
  const isDemo = tenant.kind === 'demo' && !needs.needsCloud;
  const footer = (scope || isDemo) && (
    <Footer>
      {scope && <Clipped title={scope}>{scope}</Clipped>}
      <Spacer />
      {isDemo && <Pill>{kit.demoData}</Pill>}
    </Footer>
  );
  return <TileCard key={`${kind} ${search}`} subject={search} {...{ kind, filters, footer, onOutcome }} />;
}

const Footer = styled(Row)`
  flex: none;
  padding: 0 16px 8px;
  color: ${color.muted};
  font-size: 12px;
`;
