import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { issueFrameToken } from '../../shared/api/frames';
import type { TenantSummary } from '../../shared/api/tenants';
import { asPlainText } from '../../shared/element/describe';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Select } from '../../shared/ui/controls';
import type { Theme } from '../../shared/ui/display';
import { useDisplay } from '../../shared/ui/display';
import { useSentence } from '../../shared/ui/language';
import { Muted, Row, Spacer, Stack, Title } from '../../shared/ui/layout';
import { kebab } from '../../shared/ui/text';
import { font, line, radius } from '../../shared/ui/tokens';
import { elementOf, onEveryEvent } from '../elements';
import { clientFor } from '../session';
import { EventLog, type LoggedEvent } from './EventLog';
import { galleryMessages } from './messages';
import type { Setup } from './setup';

const THEMES = ['light', 'dark', 'auto'] as const;
const WIDTHS = [360, 520, 768];
const MAX_LOGGED = 50;

interface Props {
  tenant: TenantSummary;
  setup: Setup;
  onTheme: (theme: Theme) => void;
}

/** It runs on a token of the same scope as the snippets', so it shows just what the developer's page will. */
export function Preview({
  tenant,
  setup: { element, org, theme, values, scope },
  onTheme,
}: Props): ReactNode {
  const { locale } = useDisplay();
  const sentence = useSentence();
  const t = useMessages(galleryMessages);
  const stage = useRef<HTMLElement>(null);
  const widget = useRef<HTMLElement & { refresh: () => void }>(null);
  const [width, setWidth] = useState('');
  const [events, setEvents] = useState<LoggedEvent[]>([]);

  useLayoutEffect(() => {
    if (!stage.current) return;
    return onEveryEvent(stage.current, ({ type, detail }) =>
      setEvents((earlier) => {
        const event = { id: (earlier[0]?.id ?? 0) + 1, type, detail };
        return [event, ...earlier].slice(0, MAX_LOGGED);
      }),
    );
  }, []);

  const [Provider, Widget] = [elementOf('provider'), elementOf(element.name)];
  return (
    <Stack>
      <Row $wrap>
        <Tag as="h2">{`<${element.tag}>`}</Tag>
        <Spacer />
        <Row as="label" style={{ whiteSpace: 'nowrap' }}>
          {t.theme}
          <Select
            value={theme}
            onChange={(event) => onTheme(THEMES[event.currentTarget.selectedIndex] ?? theme)}
          >
            {THEMES.map((name) => (
              <option key={name} value={name}>
                {t[name]}
              </option>
            ))}
          </Select>
        </Row>
        <Row as="label" style={{ whiteSpace: 'nowrap' }}>
          {t.width}
          <Select value={width} onChange={(event) => setWidth(event.currentTarget.value)}>
            <option value="">{t.fullWidth}</option>
            {WIDTHS.map((pixels) => (
              <option key={pixels} value={`${pixels}px`}>
                {t.pixels({ width: pixels })}
              </option>
            ))}
          </Select>
        </Row>
        <Button onClick={() => widget.current?.refresh()}>{t.refresh}</Button>
      </Row>
      <Muted>
        {asPlainText(sentence(element.summary))} {scope.access === 'write' && t.liveWarning}
      </Muted>
      <Stage ref={stage} aria-label={t.preview} style={{ maxWidth: width }}>
        <Provider
          // A provider keeps its token, so another scope needs another provider.
          key={JSON.stringify(scope)}
          {...{ org, theme, locale }}
          getToken={({ org: org_key }: { org: string }) =>
            clientFor({ ...tenant, org_key }).call(issueFrameToken, { body: scope })
          }
        >
          <Widget ref={widget} {...Object.fromEntries(values.map(([name, value]) => [kebab(name), value]))} />
        </Provider>
      </Stage>
      <EventLog events={events} onClear={() => setEvents([])} />
    </Stack>
  );
}

const Tag = styled(Title)`
  font-family: ${font.mono};
  font-size: 16px;
`;

const Stage = styled.section`
  box-sizing: content-box;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};

  merlon-provider > * {
    max-height: max(580px, 100vh - 320px);
  }
`;
