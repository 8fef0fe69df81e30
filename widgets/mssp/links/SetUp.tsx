import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { listVendorRights } from '../../../shared/api/links';
import { toMssp } from '../../../shared/search/mssp-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { useCopy } from '../../../shared/ui/clipboard';
import { Button } from '../../../shared/ui/controls';
import { useReadable } from '../../../shared/ui/language';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { Card, PlainTable } from '../../../shared/ui/page';
import { PageLink } from '../../../shared/ui/PageLink';
import { scrollCue } from '../../../shared/ui/scroll-cue';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { font } from '../../../shared/ui/tokens';
import { useReady } from '../../../shared/ui/use-subject';
import { linkMessages, msspMessages } from '../messages';
import { useTenants } from '../use-tenants';
import { ViewPage, type ViewProps } from '../ViewPage';
import { LinkButtons } from './LinkButtons';

function Step({ title, about, children }: { title: string; about?: string; children: ReactNode }): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <Stack $gap={8}>
        <StepTitle>{title}</StepTitle>
        {about && <p>{about}</p>}
        {children}
      </Stack>
    </Card>
  );
}

/** The first day: what a vendor key needs, and linking the tenants. */
export function SetUp({ tabs }: ViewProps): ReactNode {
  const readable = useReadable();
  const t = useMessages(linkMessages);
  const words = useMessages(msspMessages);
  const copy = useCopy();
  const rights = useCall(listVendorRights, {});
  const tenants = useTenants();
  const linked = tenants.data?.results.filter(({ kind }) => kind === 'linked') ?? [];
  useReady(rights.data !== undefined);
  return (
    <ViewPage tabs={tabs}>
      <Step title={t.stepRights} about={t.stepRightsAbout}>
        <Loaded request={rights}>
          {({ results }) => (
            <>
              <Scrolling role="group" aria-label={t.rights} tabIndex={0}>
                <PlainTable>
                  <thead>
                    <tr>
                      <th style={{ width: '20%', minWidth: 88 }}>{t.area}</th>
                      <th>{t.rights}</th>
                    </tr>
                  </thead>
                  <tbody>
                    {results.map(({ widget, rights: names }) => (
                      <tr key={widget}>
                        <td style={{ verticalAlign: 'top' }}>
                          {readable(widget.replaceAll('-', '_').toUpperCase())}
                        </td>
                        <Rights>{names.join(', ')}</Rights>
                      </tr>
                    ))}
                  </tbody>
                </PlainTable>
              </Scrolling>
              <Row>
                <Button
                  onClick={() => copy([...new Set(results.flatMap((area) => area.rights))].sort().join('\n'))}
                >
                  {t.copyRights}
                </Button>
              </Row>
            </>
          )}
        </Loaded>
      </Step>
      <Step title={t.stepLink} about={t.stepLinkAbout}>
        <Row $wrap>
          <LinkButtons />
        </Row>
        <Loaded request={tenants}>
          {() => (
            <Stack as="ul" $gap={4}>
              {linked.length === 0 && <Muted as="li">{t.noneLinked}</Muted>}
              {linked.map(({ org_key, name, features }) => (
                <li key={org_key}>
                  {visible(name)} <Muted>{features.map((feature) => words[feature]).join(', ')}</Muted>
                </li>
              ))}
            </Stack>
          )}
        </Loaded>
      </Step>
      <Step title={t.stepNext}>
        <Row>
          <PageLink to={toMssp('overview')} look={linked.length > 0 ? 'primary' : 'button'}>
            {t.openOverview}
          </PageLink>
        </Row>
      </Step>
    </ViewPage>
  );
}

const StepTitle = styled.h2`
  font-size: 15px;
  font-weight: 600;
`;

const Scrolling = styled.div`
  max-height: 240px;
  overflow: auto;
  ${scrollCue}
`;

const Rights = styled.td`
  font: 12px/20px ${font.mono};
`;
