import { __PRIVATE__ } from 'styled-components';

/** One constructed sheet holds every rule. It needs no `<style>`, so it works under `style-src 'self'`. */
const rules = new CSSStyleSheet();

// styled-components insists on inserting a style element. This stand-in points that element at our sheet instead.
const target = {
  querySelectorAll: () => [],
  insertBefore: (element: HTMLElement) => Object.defineProperty(element, 'sheet', { value: rules }),
};

export const styledSheet = new __PRIVATE__.StyleSheet({ target: target as unknown as HTMLElement });

/** Call it before the first render: a virtual list that measures an unstyled box draws every row. */
export function adoptStyles(root: DocumentOrShadowRoot): void {
  if (!root.adoptedStyleSheets.includes(rules)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, rules];
}
