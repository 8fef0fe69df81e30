import { browser } from '@wxt-dev/browser';
import { ArrowLeft, Settings } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { findHashes } from '../../../shared/hashes/find';
import { indicatorOf, type Indicator } from '../../../shared/hashes/indicators';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, IconButton, LinkButton, TextArea } from '../../../shared/ui/controls';
import { Clipped, Muted, Row, Spacer, Stack, Title } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Loading } from '../../../shared/ui/States';
import { shortHash, visible } from '../../../shared/ui/text';
import { color } from '../../../shared/ui/tokens';
import { Line, Small } from '../../../widgets/hash/parts';
import { ignore, sendMessage } from '../../protocol';
import { ALL_SITES, enter, findingsIn, siteOf } from '../../tabs';
import { ask } from '../../ui/ask';
import { Card, NotConnected } from '../../ui/Card';
import { extensionMessages } from '../../ui/messages';
import { SiteModeField } from '../../ui/SiteMode';
import { HashList } from './HashList';

interface Visited {
  tabId: number;
  site: string | undefined;
  /** Absent on a page that cannot be read. */
  hashes: string[] | undefined;
}

/** Opened as a page, `?tab=` names the tab that it is about. */
async function readTab(): Promise<Visited> {
  const named = new URLSearchParams(location.search).get('tab');
  const [tab] = named
    ? [await browser.tabs.get(Number(named))]
    : await browser.tabs.query({ active: true, currentWindow: true });
  const tabId = tab?.id ?? -1;
  const found = await enter(tabId).then(() => findingsIn(tabId), ignore);
  return { tabId, site: siteOf(tab?.url), hashes: found && [...found.keys()] };
}

export function Popup(): ReactNode {
  const t = useMessages(extensionMessages);
  const [shown, show] = useState<Indicator>();
  const [text, setText] = useState('');
  const [pasted, setPasted] = useState<string[]>();
  const posts = useRequest([], () => ask('posts')).data;
  const tab = useRequest([], readTab).data;
  const sites = useRequest([], () => ask('sites'));
  const recent = useRequest(shown, () => ask('recentLookups'));
  const mode = sites.data?.[tab?.site ?? ''] ?? sites.data?.[ALL_SITES];

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const hashes = [...new Set(findHashes(text).map(({ value }) => value))];
    if (hashes.length > 1) setPasted(hashes);
    else show(indicatorOf(text));
  }

  function body(): ReactNode {
    if (posts?.length === 0) return <NotConnected />;
    if (shown) return <Card key={shown.value} indicator={shown} />;
    if (pasted) return <HashList key="text" title={t.inText} hashes={pasted} isAsked onOpen={show} />;
    return (
      <Stack $gap={16}>
        <Row as="form" style={{ alignItems: 'start' }} onSubmit={submit}>
          <TextArea
            rows={2}
            aria-label={t.paste}
            placeholder={`${t.paste}. ${t.pasteHint}`}
            value={text}
            onChange={({ currentTarget }) => setText(currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && submit(event)}
          />
          <Button type="submit" disabled={!text.trim()}>
            {t.lookUp}
          </Button>
        </Row>
        {!tab && <Loading />}
        {tab && !tab.hashes?.length && <Muted>{tab.hashes ? t.noHashes : t.closedPage}</Muted>}
        {tab?.hashes?.length ? (
          <HashList
            title={t.onPage}
            hashes={tab.hashes}
            isAsked={mode === 'automatic'}
            onOpen={show}
            onJump={(hash) => void sendMessage('jumpTo', hash, tab.tabId).catch(ignore)}
          />
        ) : null}
        {tab?.site && (
          <SiteModeField
            site={tab.site}
            label={t.onSite({ site: new URL(tab.site).host })}
            mode={mode}
            onChanged={sites.reload}
          />
        )}
        {Boolean(recent.data?.length) && (
          <Section
            title={t.recent}
            aside={
              <LinkButton onClick={() => void ask('clearRecent').then(recent.reload)}>{t.clear}</LinkButton>
            }
          >
            <ul>
              {recent.data?.map((indicator) => (
                <Line key={indicator.value}>
                  <LinkButton style={{ minWidth: 0 }} onClick={() => show(indicator)}>
                    <Clipped>
                      {indicator.kind === 'hash' ? shortHash(indicator.value) : visible(indicator.value)}
                    </Clipped>
                  </LinkButton>
                  <Spacer />
                  <Small style={{ flex: 'none' }}>{t[`kind_${indicator.kind}`]}</Small>
                </Line>
              ))}
            </ul>
          </Section>
        )}
      </Stack>
    );
  }

  return (
    <Frame>
      <Row $gap={4}>
        {(shown ?? pasted) && (
          <IconButton aria-label={t.back} onClick={() => (shown ? show(undefined) : setPasted(undefined))}>
            <ArrowLeft />
          </IconButton>
        )}
        <Title>{t.product}</Title>
        <Spacer />
        <IconButton aria-label={t.options} onClick={() => void ask('openOptions')}>
          <Settings />
        </IconButton>
      </Row>
      <Body>{body()}</Body>
    </Frame>
  );
}

const Frame = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 4px;
  height: 100%;
  padding: 8px 12px 12px;
  background: ${color.surface};
`;

const Body = styled.div`
  margin: 0 -4px;
  padding: 4px;
  overflow: hidden auto;
`;
