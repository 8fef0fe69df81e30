import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { summarizeVulnerabilities, VULNERABILITY_SEVERITIES } from '../../shared/api/vulnerabilities';
import { ANY_CLOUD, deploymentTypesOf, visibilityOf } from '../../shared/search/vulnerability-links';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Muted, Row } from '../../shared/ui/layout';
import { RISK_COLORS } from '../../shared/ui/Risk';
import type { SearchStore } from '../../shared/ui/search/store';
import { Failure } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { color, line, radius } from '../../shared/ui/tokens';
import { vulnerabilityMessages } from './messages';
import { OS_TYPES } from './source';

const LEVELS = ['ALL', ...VULNERABILITY_SEVERITIES] as const;

/** Counts by severity and system, for the kind of asset shown. Each opens exactly what it counts. */
export function Summary({ store }: { store: SearchStore }): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const label = useLabel();
  const { number } = useFormats();
  const { state, revision } = useStore(store.$view);
  const { criteria, scope } = state;
  const types = deploymentTypesOf(criteria, scope);
  const query = { vulnerabilityVisibility: visibilityOf(criteria), deploymentType: types?.join() };
  const { data, error, isLoading, reload } = useCall(summarizeVulnerabilities, { query }, revision);

  function open(severity: string, os = ''): void {
    const deployment_type = criteria.deployment_type ?? (types ? [ANY_CLOUD] : []);
    store.change({
      scope: 'cves',
      query: '',
      criteria: { ...criteria, deployment_type, severity: [severity], os_type: [os] },
      open: undefined,
    });
  }

  if (error) return <Failure error={error} title={t.summaryFailed} onRetry={reload} />;
  return (
    <Cards role="group" aria-label={t.summary} aria-busy={isLoading}>
      {LEVELS.map((level) => {
        const name = level === 'ALL' ? t[visibilityOf(criteria)] : label(level);
        const { vulnerabilities: count = 0, assets = 0, byOs = [] } = data?.[level] ?? {};
        return (
          <Card key={level} data-chosen={criteria.severity?.[0] === level}>
            <Main
              disabled={!data}
              aria-label={data ? t.figure({ name, count }) : name}
              onClick={() => open(level)}
            >
              <strong style={{ color: level === 'ALL' ? undefined : RISK_COLORS[level] }}>
                {data ? number(count) : '…'}
              </strong>
              {name}
            </Main>
            <Muted>
              {data &&
                (level === 'ALL'
                  ? t.onAssetsOf({ count: assets, monitored: data.monitored })
                  : t.onAssets(assets))}
            </Muted>
            <Systems $wrap>
              {byOs.map(([os, found]) => {
                if (found === 0) return null;
                const words = `${label(os)} ${number(found)}`;
                if (!OS_TYPES.includes(os)) return <span key={os}>{words}</span>;
                return (
                  <LinkButton
                    key={os}
                    aria-label={t.osFigure({ severity: name, os: label(os), count: found })}
                    onClick={() => open(level, os)}
                  >
                    {words}
                  </LinkButton>
                );
              })}
            </Systems>
          </Card>
        );
      })}
    </Cards>
  );
}

// Where they do not fit, they scroll sideways and leave the height to the list.
const Cards = styled.div`
  display: grid;
  grid-auto-columns: minmax(min-content, 1fr);
  grid-auto-flow: column;
  gap: 8px;
  overflow: auto hidden;
`;

const Card = styled.div`
  display: grid;
  grid-template-rows: 28px 20px minmax(24px, auto);
  padding: 8px 12px 4px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
  font-size: 12px;
  white-space: nowrap;

  &[data-chosen='true'] {
    border-color: ${color.accent};
  }
`;

const Main = styled.button`
  display: flex;
  align-items: baseline;
  gap: 6px;
  font-size: 13px;
  font-weight: 500;

  strong {
    font-size: 22px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 28px;
  }
  &:hover:enabled {
    color: ${color.accent};
  }
`;

const Systems = styled(Row)`
  align-content: start;
  gap: 0 10px;
`;
