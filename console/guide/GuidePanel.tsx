import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { Input, LinkButton } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { takeFocus } from '../../shared/ui/focus';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PanelHeader } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { color, line, overlayShadow } from '../../shared/ui/tokens';
import { consoleMessages } from '../messages';
import { Markdown } from './Markdown';
import { guideMessages } from './messages';
import { CONTENTS, placeOf, readPage, type Place } from './pages';
import { findSections, readSections } from './search';
import { topicOf } from './topics';

interface Props {
  /** It opens at this widget's page. */
  widget: string | undefined;
  /** There is no room for it beside the page. */
  isCovering: boolean;
  onClose: () => void;
}

export function GuidePanel({ widget, isCovering, onClose }: Props): ReactNode {
  const t = useMessages(guideMessages);
  const { guide } = useMessages(consoleMessages);
  const { locale } = useDisplay();
  const [trail, setTrail] = useState<Place[]>([
    placeOf(widget ? topicOf(widget) : '', '') ?? { page: CONTENTS },
  ]);
  const [typed, setTyped] = useState('');
  const [hasSearched, setSearched] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const place = trail.at(-1) ?? { page: CONTENTS };
  const { page, anchor } = place;
  const shown = useRequest(page, async (signal) => ({ page, tokens: await readPage(page, signal) }));
  const sections = useRequest([], hasSearched ? readSections : undefined);
  const isSearching = typed.trim() !== '';

  useLayoutEffect(() => {
    const headings = [...(body.current?.querySelectorAll<HTMLElement>('[data-anchor]') ?? [])];
    const heading = headings.find(({ dataset }) => dataset.anchor === anchor);
    body.current?.scrollTo({ top: heading?.offsetTop ?? 0 });
  }, [shown.data, trail, anchor, isSearching]);

  function go(next: Place[]): void {
    setTrail(next);
    setTyped('');
    body.current?.focus();
  }
  const follow = (next: Place): void => go([...trail, next]);

  return (
    <Aside aria-label={guide} $isCovering={isCovering} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <PanelHeader title={guide} onClose={onClose} />
      <Input
        ref={takeFocus}
        type="search"
        // The header would cover the top of its focus ring.
        style={{ marginTop: 4 }}
        aria-label={t.search}
        placeholder={t.search}
        value={typed}
        onChange={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setSearched(true);
        }}
      />
      <Row $wrap $gap={12}>
        <LinkButton onClick={() => follow({ page: CONTENTS })}>{t.contents}</LinkButton>
        {trail.length > 1 && <LinkButton onClick={() => go(trail.slice(0, -1))}>{t.back}</LinkButton>}
        {!locale.startsWith('en') && <Muted>{t.inEnglish}</Muted>}
      </Row>
      <Body ref={body} tabIndex={0}>
        {isSearching ? (
          <Loaded request={sections}>
            {(all) => {
              const found = findSections(all, typed);
              return (
                <Stack>
                  <Muted role="status">{found.length > 0 ? t.found(found.length) : t.nothingFound}</Muted>
                  {found.map((section, index) => (
                    <Stack key={index} $gap={0} lang="en">
                      <LinkButton onClick={() => follow(section)}>{section.title}</LinkButton>
                      <Muted>{section.text}</Muted>
                    </Stack>
                  ))}
                </Stack>
              );
            }}
          </Loaded>
        ) : (
          <Loaded request={shown}>{(data) => <Markdown {...data} onFollow={follow} />}</Loaded>
        )}
      </Body>
    </Aside>
  );
}

const Aside = styled.aside<{ $isCovering: boolean }>`
  display: grid;
  flex: none;
  grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 8px;
  width: min(420px, 100%);
  padding: 16px 16px 0;
  border-left: ${line};
  background: ${color.surface};
  ${({ $isCovering }) => $isCovering && `position: absolute; inset: 0 0 0 auto; z-index: 7; box-shadow: ${overlayShadow};`}
`;

const Body = styled.div`
  position: relative;
  margin: 0 -16px;
  padding: 4px 16px 16px;
  overflow: hidden auto;
  outline-offset: -2px;
  overflow-wrap: anywhere;
`;
