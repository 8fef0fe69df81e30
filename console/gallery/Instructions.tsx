import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { getContext, type TenantContext, type TenantSummary } from '../../shared/api/tenants';
import { useMessages } from '../../shared/ui/catalogue';
import { Heading, Muted, Stack, Strong } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Card } from '../../shared/ui/page';
import { Tabs } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { clientFor } from '../session';
import { FrameOrigins } from './FrameOrigins';
import { galleryMessages } from './messages';
import { PortalKey } from './PortalKey';
import type { Setup } from './setup';
import { Snippet } from './Snippet';
import * as snippets from './snippets';

const WAYS = {
  html: { write: snippets.htmlSnippet, needsKey: true, isFramed: false },
  react: { write: snippets.reactSnippet, needsKey: true, isFramed: false },
  frame: { write: snippets.frameSnippet, needsKey: false, isFramed: true },
  scriptedFrame: { write: snippets.scriptedFrameSnippet, needsKey: true, isFramed: true },
};
type Way = keyof typeof WAYS;

function Step({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  const kit = useMessages(kitMessages);
  return (
    <li>
      <Stack $gap={8}>
        <p>
          <Strong>{kit.sentence({ text: title })}</Strong> <Muted>{hint}</Muted>
        </p>
        {children}
      </Stack>
    </li>
  );
}

/** The steps from this preview to the developer's own page. */
export function Instructions({ tenant, setup }: { tenant: TenantSummary; setup: Setup }): ReactNode {
  const t = useMessages(galleryMessages);
  const [way, setWay] = useState<Way>('html');
  // Held here, since a secret that is shown once must outlast a look at another tab.
  const [key, setKey] = useState<string>();
  const context = useRequest([], (signal) => clientFor(tenant).call(getContext, {}, signal));
  const { write, needsKey, isFramed } = WAYS[way];
  const tabs = (Object.keys(WAYS) as Way[]).map((id) => ({ id, label: t[id] }));

  function steps({ rights: { permissions }, frame_id = '' }: TenantContext): ReactNode {
    const mayChange = permissions.includes('merlon.keys:UPDATE');
    return (
      <Steps>
        {isFramed && (
          <Step title={t.originsStep} hint={t.originsHint}>
            {permissions.includes('merlon.keys:READ') && <FrameOrigins {...{ tenant, mayChange }} />}
            {!mayChange && t.originsForbidden}
          </Step>
        )}
        {needsKey && (
          <>
            <Step title={t.keyStep} hint={t.keyHint}>
              {mayChange ? <PortalKey tenant={tenant} made={key} onMade={setKey} /> : t.keyForbidden}
            </Step>
            <Step title={t.handlerStep} hint={t.handlerHint}>
              <Snippet name={t.handler} text={snippets.handlerSnippet(setup, location.origin)} />
            </Step>
          </>
        )}
        <Step title={t.pasteStep} hint={t[`${way}Hint`]}>
          <Snippet name={t.snippet} text={write(setup, location.origin, frame_id)} />
        </Step>
      </Steps>
    );
  }

  return (
    <Card as="section" aria-label={t.useIt}>
      <Stack>
        <Heading as="h2">{t.useIt}</Heading>
        <Tabs label={t.useIt} tabs={tabs} current={way} onChange={setWay}>
          <Loaded request={context}>{steps}</Loaded>
        </Tabs>
      </Stack>
    </Card>
  );
}

const Steps = styled.ol`
  padding-left: 20px;
  list-style: decimal;

  > li + li {
    margin-top: 16px;
  }
`;
