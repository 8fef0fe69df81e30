/** Finds text that is cut off, or that was never meant to be read. */
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'shared/translations/ja';

const MESSAGES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .flatMap((name) => Object.values(JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'))))
  .flatMap((catalogue) => Object.entries(catalogue))
  .filter(([, texts]) => Array.isArray(texts));

const LABELS = new Set(MESSAGES.flatMap(([, texts]) => texts));

/** A key that is a plain word cannot be told from the word. */
const KEYS = new Set(MESSAGES.map(([key]) => key).filter((key) => /^[a-z]+[A-Z_]\w+$/.test(key)));

/** Runs in the page. Gives each text that is drawn, in shadow roots too, and what became of its ends. */
function readTexts() {
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;

  function fateOf(node, element) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (text.width === 0) return 'hidden';
    // A line's box may stand a little above and below its letters.
    const slack = { x: 1.5, y: 4 };
    for (let box = element; box; box = parentOf(box)) {
      const style = getComputedStyle(box);
      if (style.display === 'contents' || style.display === 'inline') continue;
      const edge = box.getBoundingClientRect();
      // Kept for screen readers alone.
      if (style.overflowX !== 'visible' && edge.width <= 1 && edge.height <= 1) return 'hidden';
      // A drawing is panned.
      if (box instanceof SVGElement || style.cursor === 'grab') return 'whole';
      const isOut = {
        x: text.left < edge.left - slack.x || text.right > edge.right + slack.x,
        y: text.top < edge.top - slack.y || text.bottom > edge.bottom + slack.y,
      };
      // An ellipsis is drawn only by the block that holds the line.
      const hasEllipsis = style.textOverflow === 'ellipsis' && !/flex|grid/.test(style.display);
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        if (/auto|scroll/.test(overflow)) slack[axis] = Infinity;
        else if (overflow !== 'visible' && isOut[axis])
          return (axis === 'x' ? hasEllipsis : style.webkitLineClamp !== 'none') ? 'shortened' : 'cut';
      }
      if (
        box.matches('button, [role=cell], [role=gridcell], [role=columnheader]') &&
        isOut.x &&
        style.overflowX === 'visible'
      )
        return 'spilt';
      if (box.matches(':modal, :popover-open')) break;
    }
    return text.left < -slack.x || text.right > innerWidth + slack.x ? 'cut' : 'whole';
  }

  const texts = [];
  const sideways = [];
  function read(root) {
    for (const node of root.childNodes) {
      if (node instanceof Text && node.data.trim()) {
        const element = parentOf(node);
        const isCode = /mono/i.test(getComputedStyle(element).fontFamily);
        texts.push({ text: node.data.trim(), isCode, fate: fateOf(node, element) });
      }
      if (!(node instanceof Element) || node.matches('script, style, textarea')) continue;
      const isShown = node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isShown && getComputedStyle(node).display !== 'contents') continue;
      const names = ['aria-label', 'placeholder'].map((name) => node.getAttribute(name));
      const options = node.matches('select') ? [...node.options].map(({ text }) => text) : [];
      for (const text of [...names, ...options]) if (text) texts.push({ text, isName: names.includes(text) });
      // A table or a strip of tabs may scroll sideways. What holds a page's title may not.
      const holdsPage = node.matches('html, main, dialog, [part=surface]') || node.querySelector('h1');
      const scrolls = node.matches('html') || /auto|scroll/.test(getComputedStyle(node).overflowX);
      if (holdsPage && scrolls && node.scrollWidth > node.clientWidth + 1)
        sideways.push(`${node.localName} by ${node.scrollWidth - node.clientWidth} px`);
      read(node);
      if (node.shadowRoot) read(node.shadowRoot);
    }
  }
  read(document);
  return { texts, sideways };
}

export async function flawsOf(page) {
  const { texts, sideways } = await page.evaluate(readTexts);
  const flaws = sideways.map((what) => `scrolls sideways: ${what}`);
  for (const { text, isCode, isName, fate } of texts) {
    const add = (kind) => flaws.push(`${kind}: ${text.slice(0, 80)}`);
    if (fate === 'cut') add('cut off');
    if (fate === 'spilt') add('spills out');
    if (fate === 'shortened' && LABELS.has(text)) add('label shortened');
    if (isCode) continue;
    if (KEYS.has(text) && !LABELS.has(text)) add('message key');
    if (/(?<![$%{])\{(\d|[a-z]\w*)\}|\[object Object\]|\bundefined\b|\bNaN\b/.test(text)) add('unfilled');
    const enums = text.match(/(?<![\w\\/:.%-])[A-Z]{2,}(_[A-Z\d]+)+(?![\w\\/-]|\.\w)/g) ?? [];
    if (!isName && enums.length > 0) add('raw enum');
  }
  return [...new Set(flaws)];
}
