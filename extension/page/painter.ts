/** Draws the marks that are in view: a neutral highlight on the page, and the verdict where the page cannot read it. */
import type { Standing } from '../../shared/hashes/standing';
import { addToOverlay, isOverlay } from './host';
import type { Mark } from './marks';
import type { Block } from './reader';

export interface Placed {
  mark: Mark;
  box: DOMRect;
}

/** A line and a tint. The kind of line differs too, so that colour is not the only sign. */
const BAD = ['2px solid #d3222f', '#d3222f1f'];
const GOOD = ['2px dotted #1c8a4f', '#1c8a4f1a'];
const LOOKS: Record<Standing, string[]> = {
  banned: BAD,
  malicious: BAD,
  suspicious: ['3px double #c27400', '#e6a1001f'],
  unchecked: ['2px dashed #c27400', 'none'],
  unrated: ['1px solid #4a6ee0', 'none'],
  unseen: ['1px dotted #858e9e', 'none'],
  approved: GOOD,
  clean: GOOD,
};
const TURN = 10;
const FEW = 24;

/** Its text may have changed since it was read. */
export function boxesOf({ startContainer, startOffset, endContainer, endOffset }: Mark): DOMRect[] {
  const range = new Range();
  try {
    range.setStart(startContainer, startOffset);
    range.setEnd(endContainer, endOffset);
  } catch {
    return [];
  }
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** Scrolled out of its pane, or under a dialog or a sticky header. */
function isCovered(block: Block, { left, right, top, height }: DOMRect): boolean {
  const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
  const hit = (block.getRootNode() as Document).elementFromPoint(x, top + height / 2);
  return !hit || !(isOverlay(hit) || block.contains(hit) || hit === watchedFor(block));
}

function watchedFor(block: Block): Element {
  let element = block instanceof ShadowRoot ? block.host : block;
  while (element.parentElement && getComputedStyle(element).display === 'contents')
    element = element.parentElement;
  return element;
}

export class Painter {
  placed: Placed[] = [];
  private readonly layer = document.createElement('div');
  private readonly highlight = new Highlight();
  private readonly blocksOf = new Map<Element, Set<Block>>();
  private readonly watched = new Map<Block, Element>();
  private readonly inView = new Set<Element>();
  private readonly resizes = new ResizeObserver(() => this.repaint());
  private readonly sights = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? 'add' : 'delete'](target);
    this.repaint();
  });
  private work: Generator<void> | undefined;
  private isDue = false;

  constructor(
    private readonly marks: Map<Block, Mark[]>,
    private readonly standings: Map<string, Standing>,
  ) {
    this.layer.style.cssText = 'position: fixed; inset: 0; pointer-events: none; contain: strict';
    for (const name of ['resize', 'transitionend', 'animationend', 'click'])
      addEventListener(name, () => this.repaint(), { capture: true, passive: true });
    this.followScrolling(document);
    this.resizes.observe(document.documentElement);
  }

  watch(block: Block, hasMarks: boolean): void {
    const element = this.watched.get(block) ?? watchedFor(block);
    const blocks = this.blocksOf.get(element) ?? new Set();
    if (hasMarks) {
      this.watched.set(block, element);
      this.blocksOf.set(element, blocks.add(block));
      this.sights.observe(element);
      this.followScrolling(block.getRootNode());
      return;
    }
    this.watched.delete(block);
    blocks.delete(block);
    if (blocks.size > 0) return;
    this.sights.unobserve(element);
    this.blocksOf.delete(element);
    this.inView.delete(element);
  }

  readonly repaint = (): void => {
    if (this.isDue || (this.inView.size === 0 && this.placed.length === 0)) return;
    this.isDue = true;
    if (!this.work) requestAnimationFrame(this.paint);
  };

  /** Scroll events do not leave a shadow root. */
  private followScrolling(root: Node): void {
    root.addEventListener('scroll', this.repaint, { capture: true, passive: true });
  }

  private readonly paint = (): void => {
    if (!this.work) [this.work, this.isDue] = [this.place(), false];
    const turnEnds = performance.now() + TURN;
    while (this.work && performance.now() < turnEnds) if (this.work.next().done) this.work = undefined;
    // Marks that are slow to place must not be left behind where their text no longer is.
    if (this.work && this.isDue) this.layer.replaceChildren();
    if (this.work ?? this.isDue) requestAnimationFrame(this.paint);
  };

  private *place(): Generator<void> {
    const placed: Placed[] = [];
    for (const block of [...this.inView].flatMap((element) => [...(this.blocksOf.get(element) ?? [])])) {
      const marks = this.marks.get(block) ?? [];
      // A long log is one block, whose marks run from top to bottom.
      let first = 0;
      for (let last = marks.length - 1; last - first > FEW; yield) {
        const middle = (first + last) >> 1;
        if ((boxesOf(marks[middle] as Mark)[0]?.top ?? 0) < -100) first = middle;
        else last = middle;
      }
      for (let index = first; index < marks.length; index++, yield) {
        const mark = marks[index] as Mark;
        const boxes = boxesOf(mark);
        if (marks.length > FEW && (boxes[0]?.top ?? 0) > innerHeight) break;
        for (const box of boxes)
          if (box.bottom > 0 && box.top < innerHeight && !isCovered(block, box)) placed.push({ mark, box });
      }
    }
    this.placed = placed;
    this.draw();
  }

  private draw(): void {
    this.highlight.clear();
    for (const mark of new Set(this.placed.map((one) => one.mark))) this.highlight.add(new StaticRange(mark));
    CSS.highlights.set('merlon', this.highlight);
    const lines = this.placed.flatMap(({ mark, box: { left, top, width, height } }) => {
      const standing = this.standings.get(mark.value);
      if (!standing) return [];
      const [border, tint] = LOOKS[standing];
      const line = document.createElement('div');
      line.dataset.standing = standing;
      line.style.cssText = `position: absolute; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px; border-bottom: ${border}; background: ${tint}`;
      return line;
    });
    this.layer.replaceChildren(...lines);
    addToOverlay(this.layer);
  }
}
