/** force-graph, which lays nodes out and handles dragging and zooming. Nodes that have a saved place stay there. */
import ForceGraph from 'force-graph';
import { ZOOM_LIMITS, type Graph, type Point } from '../../../shared/tracer/graph';
import type { Drawing, Item } from '../../../shared/tracer/grouping';
import { inkOf } from '../looks';
import { brushesIn, paint, paintHitArea, type Brushes, type Dot, type Line, type Scene } from './paint';
import { linkLengths, seed } from './seed';

const REPULSION = -520;
const REPULSION_REACH = 600;
const PULL_TO_CENTRE = 0.03;
const LAYOUT_TICKS = 150;
/** A small graph is laid out before it is first drawn. A large one takes a tick a frame, so that no task is long. */
const MOST_LAID_OUT_AT_ONCE = 40;
/** How roughly far nodes' repulsion is summed. Rougher ticks are shorter. */
const ROUGHNESS = { small: 0.9, large: 1.4 };
/** Room for labels around the outermost nodes. */
const MARGIN = 90;
const LARGEST_PICTURE = 4096;

type Positions = Record<string, Point>;

export interface Hooks {
  onSelect: (id: string | undefined) => void;
  onPlace: (positions: Positions, isAutomatic: boolean) => void;
  onView: (view: { pan: Point; zoom: number }) => void;
  onDrawn: () => void;
}

export interface Names {
  ofItem: (item: Item) => string;
  ofLink: (link: Drawing['links'][number]) => string;
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

function pin(dot: Dot, { x, y }: Point): void {
  Object.assign(dot, { x, y, fx: x, fy: y });
}

export class Stage {
  private readonly canvas: ForceGraph<Dot, Line>;
  private dots = new Map<string, Dot>();
  private lines: Line[] = [];
  private brushes: Brushes;
  private emphasis: Pick<Scene, 'selected' | 'hovered' | 'matches'> = {};
  private saved: Positions = {};
  private shape = '';
  private isArranging = false;
  private isSteering = false;
  private wantsFit: boolean;

  constructor(
    holder: HTMLElement,
    /** It holds the legend, and has the theme's colours. */
    private readonly frame: HTMLElement,
    { pan, zoom }: Graph['display_properties'],
    private readonly hooks: Hooks,
  ) {
    this.brushes = brushesIn(frame);
    this.wantsFit = pan.x === 0 && pan.y === 0 && zoom === 1;
    // Everything is painted in one pass, so the library's own painting of nodes and links is turned off.
    this.canvas = new ForceGraph<Dot, Line>(holder)
      .width(frame.clientWidth)
      .height(frame.clientHeight)
      .minZoom(ZOOM_LIMITS.min)
      .maxZoom(ZOOM_LIMITS.max)
      .linkVisibility(false)
      .nodeCanvasObject(() => undefined)
      .nodePointerAreaPaint(paintHitArea)
      .d3AlphaDecay(0.035)
      .d3Force('center', null)
      .d3Force('gravity', (alpha) => this.pullTogether(alpha))
      .onRenderFramePost((context, scale) => this.paintView(context, scale))
      .onEngineStop(() => this.settle())
      .onNodeHover((dot) => this.emphasise({ hovered: dot?.id }))
      .onNodeClick(({ id }) => hooks.onSelect(id))
      .onBackgroundClick(() => hooks.onSelect(undefined))
      .showPointerCursor(Boolean)
      .onNodeDragEnd((dot) => hooks.onPlace({ [dot.id]: rounded(dot) }, false));
    (this.canvas.d3Force('link')?.distance as (of: (line: Line) => number) => void)(({ length }) => length);
    const charge = this.canvas.d3Force('charge');
    (charge?.strength as (strength: number) => void)(REPULSION);
    (charge?.distanceMax as (reach: number) => void)(REPULSION_REACH);
    this.steer(pan, zoom);
    this.canvas.onZoomEnd(() => this.isSteering || this.reportView());
  }

  show({ items, links }: Drawing, graph: Graph, names: Names): void {
    const { positions } = graph.display_properties;
    const commented = new Set(graph.comments.map(({ node_hash }) => node_hash));
    const dots = new Map<string, Dot>();
    for (const item of items) {
      const { id } = item;
      const looks = { item, label: names.ofItem(item), ink: inkOf(item), hasComments: commented.has(id) };
      const held = this.dots.get(id);
      const dot = Object.assign(held ?? { id, x: NaN, y: NaN }, looks);
      const [place, before] = [positions[id], this.saved[id]];
      // A place that has not changed is left alone, or it would undo a drag that is still being saved.
      if (place && (!held || place.x !== before?.x || place.y !== before.y)) pin(dot, place);
      dots.set(id, dot);
    }
    const lengthOf = linkLengths(links);
    this.lines = links.flatMap((link) => {
      const [source, target] = [dots.get(link.source), dots.get(link.target)];
      return source && target ? [{ source, target, label: names.ofLink(link), length: lengthOf(link) }] : [];
    });
    this.dots = dots;
    this.saved = positions;
    const shape = [...dots.keys(), ...links.map(({ source, target }) => source + target)].join();
    if (shape === this.shape) return this.repaint();
    this.shape = shape;
    this.layOut();
  }

  emphasise(emphasis: Stage['emphasis']): void {
    Object.assign(this.emphasis, emphasis);
    this.repaint();
  }

  /** Pans to a node if it is out of view. */
  reveal(id: string): void {
    const dot = this.dots.get(id);
    if (dot?.fx !== undefined && !this.isInView(dot)) this.steer(dot, this.canvas.zoom());
  }

  resize(): void {
    const [middle, zoom] = [this.canvas.centerAt(), this.canvas.zoom()];
    this.isSteering = true;
    this.canvas.width(this.frame.clientWidth).height(this.frame.clientHeight);
    this.steer(middle, zoom);
  }

  restyle(): void {
    this.brushes = brushesIn(this.frame);
    this.repaint();
  }

  zoomBy(factor: number): void {
    this.canvas.zoom(this.canvas.zoom() * factor);
  }

  fit(): void {
    this.frameAll();
    this.reportView();
  }

  arrange(): void {
    for (const dot of this.dots.values()) Object.assign(dot, { fx: undefined, fy: undefined });
    this.isArranging = this.wantsFit = true;
    this.layOut();
  }

  /** The whole graph, whatever is in view. */
  picture(): Promise<Blob | null> {
    const bounds = this.bounds();
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const zoom = Math.min(2, LARGEST_PICTURE / Math.max(width, height));
    const sheet = Object.assign(document.createElement('canvas'), {
      width: width * zoom,
      height: height * zoom,
    });
    const context = sheet.getContext('2d');
    if (context) {
      context.fillStyle = this.brushes.colors.surface ?? '';
      context.fillRect(0, 0, sheet.width, sheet.height);
      context.setTransform(zoom, 0, 0, zoom, -bounds.left * zoom, -bounds.top * zoom);
      paint(context, this.brushes, { dots: [...this.dots.values()], lines: this.lines, zoom, bounds });
    }
    return new Promise((resolve) => sheet.toBlob(resolve));
  }

  close(): void {
    this.canvas.onEngineStop(() => undefined).onZoomEnd(() => undefined);
    this.canvas._destructor();
  }

  private loose(): Dot[] {
    return [...this.dots.values()].filter(({ fx }) => fx === undefined);
  }

  private layOut(): void {
    seed([...this.dots.values()], this.lines, this.canvas.centerAt());
    const needsLayout = this.loose().length > 0;
    const isSmall = this.dots.size <= MOST_LAID_OUT_AT_ONCE;
    (this.canvas.d3Force('charge')?.theta as (roughness: number) => void)(
      isSmall ? ROUGHNESS.small : ROUGHNESS.large,
    );
    this.canvas
      .warmupTicks(needsLayout && isSmall ? LAYOUT_TICKS : 0)
      .cooldownTicks(needsLayout && !isSmall ? LAYOUT_TICKS : 0)
      .graphData({ nodes: [...this.dots.values()], links: this.lines });
    if (this.wantsFit) this.frameAll();
  }

  /** Keeps parts that no link joins from drifting apart. */
  private pullTogether(alpha: number): void {
    const keep =
      1 - (PULL_TO_CENTRE * alpha) / Math.max(1, Math.sqrt(this.dots.size / MOST_LAID_OUT_AT_ONCE));
    for (const dot of this.loose()) Object.assign(dot, { x: dot.x * keep, y: dot.y * keep });
  }

  private settle(): void {
    const loose = this.loose();
    for (const dot of loose) pin(dot, rounded(dot));
    this.canvas.cooldownTicks(0);
    if (this.wantsFit || loose.some((dot) => !this.isInView(dot))) this.frameAll();
    if (this.dots.size > 0) this.wantsFit = false;
    if (loose.length > 0)
      this.hooks.onPlace(Object.fromEntries(loose.map((dot) => [dot.id, rounded(dot)])), !this.isArranging);
    this.isArranging = false;
  }

  private bounds(): Scene['bounds'] {
    const dots = this.dots.size > 0 ? [...this.dots.values()] : [{ x: 0, y: 0 }];
    const [xs, ys] = [dots.map(({ x }) => x), dots.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs) - MARGIN, Math.max(...xs) + MARGIN];
    return { left, right, top: Math.min(...ys) - MARGIN / 2, bottom: Math.max(...ys) + MARGIN };
  }

  private frameAll(): void {
    const { left, right, top, bottom } = this.bounds();
    const zoom = Math.min(1.25, this.canvas.width() / (right - left), this.canvas.height() / (bottom - top));
    this.steer({ x: (left + right) / 2, y: (top + bottom) / 2 }, zoom);
  }

  private isInView(dot: Dot): boolean {
    const { x, y } = this.canvas.graph2ScreenCoords(dot.x, dot.y);
    return x > 0 && y > 0 && x < this.canvas.width() && y < this.canvas.height();
  }

  /** Moves the view without saving it. */
  private steer({ x, y }: Point, zoom: number): void {
    this.isSteering = true;
    // At a zoom of exactly 1, the library would choose one of its own whenever the nodes change.
    this.canvas.zoom(zoom === 1 ? 1.0001 : zoom).centerAt(x, y);
    this.isSteering = false;
  }

  private reportView(): void {
    const zoom = Math.min(Math.max(this.canvas.zoom(), ZOOM_LIMITS.min), ZOOM_LIMITS.max);
    this.hooks.onView({ pan: rounded(this.canvas.centerAt()), zoom });
  }

  private repaint(): void {
    // Setting a painter is the library's way of being told to draw again.
    this.canvas.nodeCanvasObject(() => undefined);
  }

  private paintView(context: CanvasRenderingContext2D, zoom: number): void {
    const { canvas } = this;
    const from = canvas.screen2GraphCoords(-MARGIN, -MARGIN);
    const to = canvas.screen2GraphCoords(canvas.width() + MARGIN, canvas.height() + MARGIN);
    const bounds = { left: from.x, top: from.y, right: to.x, bottom: to.y };
    paint(context, this.brushes, {
      ...this.emphasis,
      dots: [...this.dots.values()],
      lines: this.lines,
      zoom,
      bounds,
    });
    if (this.dots.size > 0) this.hooks.onDrawn();
  }
}
