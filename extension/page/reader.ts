/** Keeps a page's marks up to date as the page changes, a few milliseconds at a time. It changes no node. */
import { CONTEXT_LENGTH, marksIn, type Mark } from './marks';

/** An element that starts a new line or cell, or a shadow root. It holds the marks of its own text. */
export type Block = Element | ShadowRoot;

const INLINE =
  /^(a|abbr|b|bdi|bdo|cite|code|data|del|em|font|i|ins|kbd|mark|s|samp|small|span|strong|sub|sup|tt|u|var|wbr)$/;
const UNREAD = /^(head|noscript|script|select|style|template|textarea)$/;
const TURN = 8;
const QUIET = 150;
/** A custom element often gets its shadow root only once its code has loaded, and nothing reports that. */
const LATE_ROOT_CHECKS = 15;

function isInline(node: Node): boolean {
  return node instanceof Text || (node instanceof Element && INLINE.test(node.localName));
}

function blockAround(node: Node | null): Block | undefined {
  while (node && isInline(node)) node = node.parentNode;
  return node instanceof ShadowRoot || (node instanceof Element && !UNREAD.test(node.localName))
    ? node
    : undefined;
}

/** Boxes that stand side by side, such as flex items, are separate words although no space parts them. */
function areApart(one: Text, other: Text): boolean {
  if (one.parentNode === other.parentNode || !/[a-z\d]{2}/i.test(one.data.slice(-1) + other.data.charAt(0)))
    return false;
  return [
    [one, other],
    [other, one],
  ].some(([own, foreign]) => {
    for (let box = own?.parentElement; box && !box.contains(foreign ?? null); box = box.parentElement) {
      if (!/^(inline|contents|none)$/.test(getComputedStyle(box).display)) return true;
    }
    return false;
  });
}

export class Reader {
  readonly marks = new Map<Block, Mark[]>();
  /** Settles when all that is known to have changed has been read. */
  done = Promise.resolve();
  private readonly dirty = new Set<Block>();
  private readonly known = new WeakSet<Block>();
  private readonly rootless = new Map<Element, number>();
  private readonly observer = new MutationObserver((records) => this.changed(records));
  private isReading = false;

  constructor(private readonly listener: { onBlock(block: Block, hasMarks: boolean): void; onRead(): void }) {
    this.follow(document.documentElement, 0);
    setInterval(() => this.findLateRoots(), 1000);
  }

  /** Starts on a document or a shadow root, unless that is done already. */
  follow(root: Block, delay = QUIET): void {
    if (this.known.has(root)) return;
    this.observer.observe(root, { subtree: true, childList: true, characterData: true });
    this.queue(root, delay);
  }

  private findLateRoots(): void {
    for (const [element, checks] of this.rootless) {
      if (element.shadowRoot) this.follow(element.shadowRoot);
      if (element.shadowRoot || checks >= LATE_ROOT_CHECKS) this.rootless.delete(element);
      else this.rootless.set(element, checks + 1);
    }
  }

  private changed(records: MutationRecord[]): void {
    for (const { target } of records) {
      const block = blockAround(target);
      if (block) this.queue(block, QUIET);
    }
  }

  private queue(block: Block, delay: number): void {
    this.known.add(block);
    this.dirty.add(block);
    if (this.isReading) return;
    this.isReading = true;
    this.done = new Promise<void>((resolve) => setTimeout(resolve, delay)).then(() => this.readAll());
  }

  private async readAll(): Promise<void> {
    // Only what has changed so far, so that a page that never rests still gets its marks.
    const blocks = [...this.dirty];
    this.dirty.clear();
    let turnEnds = performance.now() + TURN;
    const context = { before: '' };
    for (let block = blocks.pop(); block; block = blocks.pop()) {
      const inner: Block[] = [];
      for (const steps = this.read(block, inner, context); ;) {
        const isOver = steps.next().done;
        if (performance.now() > turnEnds) {
          await new Promise((resolve) => setTimeout(resolve));
          turnEnds = performance.now() + TURN;
        }
        if (isOver) break;
      }
      for (const child of inner.reverse()) blocks.push(child);
    }
    for (const block of this.marks.keys()) if (!block.isConnected) this.keep(block, []);
    this.isReading = false;
    this.listener.onRead();
    const [next] = this.dirty;
    if (next) this.queue(next, QUIET);
  }

  private keep(block: Block, marks: Mark[]): void {
    if (marks.length > 0) this.marks.set(block, marks);
    else if (!this.marks.delete(block)) return;
    // One that leaves the page is read again if it comes back.
    if (!block.isConnected)
      for (
        let node: Node | null = block;
        node;
        node = node instanceof ShadowRoot ? node.host : node.parentNode
      )
        this.known.delete(node as Block);
    this.listener.onBlock(block, marks.length > 0);
  }

  /** Reads a block's own text, and puts the blocks inside it that are new into `inner`. */
  private *read(block: Block, inner: Block[], context: { before: string }): Generator<void> {
    const runs: Mark[][] = [];
    let nodes: Text[] = [];
    function endRun(): void {
      const text = nodes.map(({ data }) => data).join('');
      runs.push(marksIn(nodes, text, context.before));
      if (text.trim()) context.before = `${text.slice(-CONTEXT_LENGTH)} `;
      nodes = [];
    }
    const meet = (child: Block): void => {
      if (this.known.has(child)) return;
      this.known.add(child);
      if (child instanceof ShadowRoot)
        this.observer.observe(child, { subtree: true, childList: true, characterData: true });
      inner.push(child);
    };
    const lookForRoot = (element: Element): void => {
      if (element.shadowRoot) meet(element.shadowRoot);
      else if (element.localName.includes('-') && !this.rootless.has(element)) this.rootless.set(element, 0);
    };

    if (block instanceof Element) lookForRoot(block);
    const pending: Node[] = block.firstChild ? [block.firstChild] : [];
    for (let [node, count] = [pending.pop(), 1]; node; node = pending.pop(), count++) {
      if (node.nextSibling) pending.push(node.nextSibling);
      if (node instanceof Text && node.length > 0) {
        const last = nodes.at(-1);
        if (last && areApart(last, node)) endRun();
        nodes.push(node);
      } else if (node instanceof Element && isInline(node)) {
        lookForRoot(node);
        if (node.firstChild) pending.push(node.firstChild);
      } else if (node instanceof Element) {
        if (nodes.length > 0) endRun();
        if (!UNREAD.test(node.localName)) meet(node);
      }
      if (count % 100 === 0) yield;
    }
    if (nodes.length > 0) endRun();
    this.keep(block, runs.flat());
  }
}
