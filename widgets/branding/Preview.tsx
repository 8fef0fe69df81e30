import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { STANDARD_NAME, type BrandSettings } from '../../shared/api/branding';
import { tokensOf } from '../../shared/brand/look';
import { COLORS } from '../../shared/brand/palette';
import { BrandMark } from '../../shared/ui/BrandMark';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Input, Pill } from '../../shared/ui/controls';
import { Heading, Muted, Prose, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { Picture } from '../../shared/ui/Picture';
import { kebab } from '../../shared/ui/text';
import { color, font, line, radius, themeVariables } from '../../shared/ui/tokens';
import { brandingMessages } from './messages';

const BARS = [35, 55, 40, 80, 60, 30, 45, 100, 70, 50, 65, 40];

/** Neither the saved brand nor a host page's own properties may show through the draft. */
const UNSET = Object.fromEntries(
  [
    ...Object.keys(tokensOf({ accent: '#000000', navigation: '#000000', font: 'inter', radius: 0 })),
    ...[...Object.keys(COLORS), 'font', 'radius'].map((name) => `--merlon-${kebab(name)}`),
  ].map((name) => [name, 'initial']),
);

/** Pictures of the console and the sign-in page, made of the real controls. */
export function Preview({ settings }: { settings: BrandSettings }): ReactNode {
  const t = useMessages(brandingMessages);
  const { name = STANDARD_NAME, logo, support_url, sign_in_title, sign_in_message } = settings;
  const mark = (fill: string): ReactNode => (
    <BrandMark {...{ name, fill }} logo={logo && <Picture source={logo} label="" height={24} />} />
  );
  return (
    <Whole as="section" $gap={6} aria-label={t.preview} style={{ ...UNSET, ...tokensOf(settings) }}>
      {(['light', 'dark'] as const).map((theme) => (
        <Stack key={theme} $gap={4}>
          <Heading>{t[theme]}</Heading>
          <Screen $theme={theme} role="img" aria-label={t[theme]}>
            <Nav>
              {mark(color.brand)}
              <p>{t.dashboard}</p>
              <p data-current>{t.alerts}</p>
              <p>{t.inventory}</p>
            </Nav>
            <Body>
              <Row $wrap>
                <Pill $tone="accent">{t.open}</Pill>
                <Accented>{t.link}</Accented>
                <Spacer />
                <Button as="span" $look="primary">
                  {t.search}
                </Button>
              </Row>
              <Bars>
                {BARS.map((height, index) => (
                  <span key={index} style={{ height: `${height}%` }} />
                ))}
              </Bars>
            </Body>
          </Screen>
        </Stack>
      ))}
      <Heading>{t.signInPage}</Heading>
      <SignIn $theme="light" role="img" aria-label={t.signInPage}>
        {mark(color.accent)}
        {sign_in_title && <Strong>{sign_in_title}</Strong>}
        {sign_in_message && <Muted as={Prose}>{sign_in_message}</Muted>}
        <Card style={{ width: 220 }}>
          <Stack $gap={8}>
            <Input as="span" />
            <Button as="span" $look="primary">
              {t.signIn}
            </Button>
          </Stack>
        </Card>
        {support_url && <Accented>{t.supportLink}</Accented>}
      </SignIn>
    </Whole>
  );
}

const Whole = styled(Stack)`
  position: sticky;
  top: 0;
`;

const Screen = styled.div<{ $theme: 'light' | 'dark' }>`
  ${({ $theme }) => themeVariables($theme)}
  display: flex;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.background};
  color: ${color.text};
  font-family: ${font.text};
`;

const SignIn = styled(Screen)`
  flex-direction: column;
  align-items: center;
  gap: 8px;
  padding: 16px;
  text-align: center;
  overflow-wrap: anywhere;
`;

const Nav = styled.div`
  flex: none;
  width: min(196px, 45%);
  padding: 0 8px 8px;
  background: ${color.nav};
  color: ${color.navText};

  > * {
    padding: 5px 10px;
  }
  > div {
    height: 48px;
    padding-block: 0;
    color: ${color.navStrong};
  }
  > [data-current] {
    border-radius: ${radius.control};
    background: ${color.navActive};
    color: ${color.navStrong};
  }
`;

const Body = styled(Stack)`
  flex: 1;
  padding: 12px;
`;

const Accented = styled.u`
  color: ${color.accent};
`;

const Bars = styled(Card)`
  display: flex;
  align-items: end;
  gap: 3px;
  height: 76px;

  > span {
    flex: 1;
    background: ${color.chart};
  }
`;
