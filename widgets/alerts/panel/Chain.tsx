import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { reputationOf } from '../../../shared/api/activity';
import type { Alert, ProcessRole } from '../../../shared/api/alert';
import { startTree } from '../../../shared/api/process-analysis';
import { relativesIn } from '../../../shared/processes/family';
import { toProcessTree, toTriage } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { Row } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Section } from '../../../shared/ui/Panel';
import { useFamily } from '../../../shared/ui/telemetry/use-family';
import { useTenant } from '../../../shared/ui/tenant';
import { fileName, visible } from '../../../shared/ui/text';
import { color } from '../../../shared/ui/tokens';
import { ValueMenu } from '../../../shared/ui/ValueMenu';
import { ValuePill } from '../../../shared/ui/ValuePill';
import { useAlerts } from '../store';
import { panelMessages } from './messages';

const ROLES: ProcessRole[] = ['parent', 'process', 'childproc'];
const SHOWN_ANCESTORS = 2;
const INDENT = 14;

/** The alert's own three links show at once. The tree then adds those before them, if it can be had. */
export function Chain({ alert, isSettled }: { alert: Alert; isSettled: boolean }): ReactNode {
  const t = useMessages(panelMessages);
  const { can } = useTenant();
  const { isAlone } = useAlerts();
  const guid = alert.process_guid ?? '';
  // A page that is about one alert draws the whole graph itself.
  const isResting = !isSettled || !guid || !can(startTree) || isAlone;
  const [family] = useFamily(guid, { seed: () => relativesIn(alert), climbs: 0, isResting });
  const ancestors = family.lineOf(guid).slice(alert.parent_name ? 2 : 1);

  const links = [
    ...ancestors
      .slice(0, SHOWN_ANCESTORS)
      .toReversed()
      .map(({ process }) => {
        return { role: undefined, path: process.process_name, reputation: reputationOf(process) };
      }),
    ...ROLES.map((role) => {
      const reputation = alert[`${role}_effective_reputation`] ?? alert[`${role}_reputation`];
      return { role, path: alert[`${role}_name`], reputation };
    }),
  ].flatMap(({ path, ...link }) => (path ? { path, ...link } : []));
  if (links.length === 0) return null;
  return (
    <Section title={t.chain} aside={!isAlone && <PageLink to={toTriage(alert.id)}>{t.openTriage}</PageLink>}>
      {ancestors.length > SHOWN_ANCESTORS && (
        <div>
          <PageLink to={toProcessTree(guid)}>{t.earlier(ancestors.length - SHOWN_ANCESTORS)}</PageLink>
        </div>
      )}
      <ol>
        {links.map(({ role, path, reputation }, depth) => (
          <Link
            as="li"
            key={role ?? depth}
            $gap={4}
            $wrap
            style={{ paddingLeft: Math.max(depth - 1, 0) * INDENT }}
            $isSubject={role === 'process'}
          >
            {depth > 0 && <CornerDownRight />}
            <ValueMenu field={role && `${role}_name`} value={path} isCode>
              {visible(fileName(path))}
            </ValueMenu>
            <Row $gap={4} style={{ marginLeft: 'auto' }}>
              {role === 'process' && links.length > 1 && <Pill $tone="accent">{t.thisAlert}</Pill>}
              <ValuePill value={reputation} />
            </Row>
          </Link>
        ))}
      </ol>
    </Section>
  );
}

const Link = styled(Row)<{ $isSubject: boolean }>`
  min-height: 26px;

  > svg {
    width: 14px;
    color: ${color.muted};
  }
  > button {
    color: ${color.text};
    font-weight: ${({ $isSubject }) => ($isSubject ? 700 : 400)};
  }
`;
