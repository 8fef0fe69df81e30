/** A constructed sheet needs no `<style>`, so it works under `style-src 'self'`. */
export function adoptRules(root: DocumentOrShadowRoot, rules: string): void {
  const own = new CSSStyleSheet();
  own.replaceSync(rules);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, own];
}
