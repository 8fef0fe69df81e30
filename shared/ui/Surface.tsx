import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled, StyleSheetManager } from 'styled-components';
import { BrandContext, type Worn } from './brand';
import { DisplayContext, type Display, type Theme } from './display';
import { useReadyLocale } from './language';
import { styledSheet } from './sheet';
import { createToasts, ToastsContext, ToastStack } from './Toasts';
import { color, font, themeVariables } from './tokens';

interface Props extends Display {
  theme: Theme;
  children: ReactNode;
}

/** While text is being composed, Enter and Escape are the input method's. Safari tells the last one only by its code. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (event.nativeEvent.isComposing || event.keyCode === 229) event.stopPropagation();
}

/** The root of the console and of each widget: styles, theme, locale, time zone and toasts. */
export function Surface({ theme, locale: wanted, timeZone, setTimeZone, children }: Props): ReactNode {
  const ready = useReadyLocale(wanted);
  const locale = ready ?? wanted;
  const [brand, wear] = useState<Worn>();
  const product = brand?.name;
  const display = useMemo(
    () => ({ locale, timeZone, setTimeZone, product }),
    [locale, timeZone, setTimeZone, product],
  );
  const [toasts] = useState(createToasts);

  return (
    <StyleSheetManager sheet={styledSheet}>
      <DisplayContext.Provider value={display}>
        <ToastsContext.Provider value={toasts}>
          <Root
            data-theme={theme}
            lang={locale}
            part="surface"
            style={brand?.tokens}
            onKeyDownCapture={leaveToInputMethod}
          >
            <BrandContext.Provider value={wear}>{ready && children}</BrandContext.Provider>
            <ToastStack />
          </Root>
        </ToastsContext.Provider>
      </DisplayContext.Provider>
    </StyleSheetManager>
  );
}

// `all: initial` stops a host page's inherited styles, even important ones, and still lets custom properties in.
const Root = styled.div`
  all: initial;
  ${themeVariables('light')}
  display: block;
  position: relative;
  height: 100%;
  background: ${color.background};
  color: ${color.text};
  font: 13px/20px ${font.text};
  /* Inter would draw the x in x64 as a multiplication sign. */
  font-variant-ligatures: no-contextual;

  &:lang(ja) {
    font-family: ${font.japanese};
    line-break: strict;
    /* Chromium keeps the language in this property, which the reset has cleared. */
    -webkit-locale: 'ja';
  }
  &:lang(ja) :where(dt, th, td, label, h1, h2, h3) {
    word-break: auto-phrase;
  }
  &[data-theme='dark'] {
    ${themeVariables('dark')}
  }
  @media (prefers-color-scheme: dark) {
    &[data-theme='auto'] {
      ${themeVariables('dark')}
    }
  }
  :where(& *) {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  :where(& :is(h1, h2, h3, p, ul, ol, dl, dd, pre, fieldset, legend)) {
    margin: 0;
    padding: 0;
    border: 0;
    font: inherit;
    list-style: none;
  }
  :where(& :is(button, input, select, textarea)) {
    font: inherit;
    font-variant-ligatures: inherit;
    color: inherit;
    accent-color: ${color.accent};
  }
  :where(& button) {
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }
  :where(& a) {
    color: ${color.accent};
  }
  :where(& svg) {
    flex: none;
  }
  :where(& .lucide) {
    width: 16px;
    height: 16px;
  }
  :where(& :focus-visible) {
    outline: 2px solid ${color.accent};
    outline-offset: 1px;
  }
`;
