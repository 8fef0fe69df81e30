/** Paints nodes and links, for the screen and for an exported picture. Labels are only ever drawn as text. */
import type { NodeType } from '../../../shared/tracer/graph';
import type { Item } from '../../../shared/tracer/grouping';
import { INKS, type Ink } from '../looks';

const RADIUS = 13;
const ICON_SIZE = 14;
const ICON_GRID = 24;
const ARROW = 6;
const LONGEST_LABEL = 26;
const MOST_NAMED_LINKS = 6;
/** Below these zooms an icon or a label could not be read, and a large graph paints far faster without them. */
const ICONS_FROM = 0.4;
const LABELS_FROM = 0.55;

export interface Dot {
  id: string;
  item: Item;
  label: string;
  ink: Ink;
  hasComments: boolean;
  x: number;
  y: number;
  fx?: number;
  fy?: number;
}

export interface Line {
  source: Dot;
  target: Dot;
  label: string;
  /** What the layout aims for. */
  length: number;
}

const SHADES = [...INKS, 'text', 'surface', 'border-strong', 'accent-soft'] as const;

export interface Brushes {
  colors: Record<string, string>;
  font: string;
  icons: Map<string, Path2D>;
}

export interface Scene {
  dots: Dot[];
  lines: Line[];
  zoom: number;
  selected?: string;
  hovered?: string;
  /** Set during a search. The rest is faded. */
  matches?: ReadonlySet<string>;
  /** Whatever lies outside is skipped. */
  bounds: { left: number; top: number; right: number; bottom: number };
}

function pathOf(icon: Element): Path2D {
  const path = new Path2D();
  for (const shape of icon.children) {
    const at = (name: string): number => Number(shape.getAttribute(name));
    const part = new Path2D(shape.getAttribute('d') ?? undefined);
    if (shape.localName === 'circle') part.arc(at('cx'), at('cy'), at('r'), 0, 2 * Math.PI);
    if (shape.localName === 'rect') part.roundRect(at('x'), at('y'), at('width'), at('height'), at('rx'));
    if (shape.localName === 'line') {
      part.moveTo(at('x1'), at('y1'));
      part.lineTo(at('x2'), at('y2'));
    }
    path.addPath(part);
  }
  return path;
}

/** A canvas cannot use the theme's variables or the legend's icons, so they are read from the page. */
export function brushesIn(holder: Element): Brushes {
  const style = getComputedStyle(holder);
  const icons = [...holder.querySelectorAll<SVGElement>('svg[data-type]')];
  return {
    colors: Object.fromEntries(SHADES.map((name) => [name, style.getPropertyValue(`--m-${name}`)])),
    font: style.fontFamily,
    icons: new Map(icons.map((icon) => [icon.dataset.type as NodeType, pathOf(icon)])),
  };
}

function disc(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Far out, a node keeps a size that can still be seen and hit. */
function radiusAt(zoom: number): number {
  return Math.max(RADIUS, 2 / zoom);
}

export function paintHitArea(dot: Dot, color: string, context: CanvasRenderingContext2D, zoom: number): void {
  const radius = radiusAt(zoom) + 2;
  context.fillStyle = color;
  context.fillRect(dot.x - radius, dot.y - radius, 2 * radius, 2 * radius);
}

function traceLine(context: CanvasRenderingContext2D, { source, target }: Line, hasArrow: boolean): void {
  context.moveTo(source.x, source.y);
  context.lineTo(target.x, target.y);
  if (!hasArrow) return;
  const angle = Math.atan2(source.y - target.y, source.x - target.x);
  const [x, y] = [target.x + Math.cos(angle) * (RADIUS + 2), target.y + Math.sin(angle) * (RADIUS + 2)];
  for (const side of [-0.45, 0.45]) {
    context.moveTo(x, y);
    context.lineTo(x + Math.cos(angle + side) * ARROW, y + Math.sin(angle + side) * ARROW);
  }
}

class Painter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly brushes: Brushes,
    private readonly scene: Scene,
  ) {}

  color(name: (typeof SHADES)[number]): string {
    return this.brushes.colors[name] ?? '';
  }

  lines(lines: Line[], isChosen: boolean): void {
    const { context, scene } = this;
    context.globalAlpha = isChosen ? 1 : scene.matches ? 0.2 : 0.55;
    context.strokeStyle = this.color(isChosen ? 'accent' : 'border-strong');
    context.lineWidth = (isChosen ? 1.5 : 1) / scene.zoom;
    // One path for each line: a single path of thousands takes far longer to stroke.
    for (const line of lines) {
      context.beginPath();
      traceLine(context, line, scene.zoom >= ICONS_FROM);
      context.stroke();
    }
  }

  fade({ id }: Dot): void {
    const { matches } = this.scene;
    this.context.globalAlpha = matches && !matches.has(id) ? 0.2 : 1;
  }

  dot(dot: Dot): void {
    const { context, scene } = this;
    const { x, y, item } = dot;
    const radius = radiusAt(scene.zoom);
    this.fade(dot);
    if (dot.id === scene.selected) {
      disc(context, x, y, radius + 5 / Math.min(scene.zoom, 1));
      Object.assign(context, {
        fillStyle: this.color('accent-soft'),
        strokeStyle: this.color('accent'),
        lineWidth: 2,
      });
      context.fill();
      context.stroke();
    }
    const isFar = scene.zoom < ICONS_FROM;
    context.fillStyle = this.color(isFar ? dot.ink : 'surface');
    context.strokeStyle = this.color(dot.ink);
    context.lineWidth = 1.5;
    for (const shift of item.isGroup && !isFar ? [6, 3, 0] : [0]) {
      disc(context, x + shift, y - shift / 2, radius);
      context.fill();
      if (!isFar) context.stroke();
    }
    if (!isFar) this.icon(dot);
  }

  icon({ x, y, item, hasComments }: Dot): void {
    const { context } = this;
    context.save();
    context.translate(x - ICON_SIZE / 2, y - ICON_SIZE / 2);
    context.scale(ICON_SIZE / ICON_GRID, ICON_SIZE / ICON_GRID);
    context.lineWidth = 2;
    context.stroke(this.brushes.icons.get(item.type) ?? new Path2D());
    context.restore();
    if (!hasComments) return;
    disc(context, x + RADIUS * 0.75, y - RADIUS * 0.75, 4);
    context.fillStyle = this.color('text');
    context.fill();
  }

  text(text: string, x: number, y: number, shade: 'text' | 'accent'): void {
    const { context } = this;
    context.strokeText(text, x, y);
    context.fillStyle = this.color(shade);
    context.fillText(text, x, y);
  }

  labels(dots: Dot[], chosenLines: Line[]): void {
    const { context, scene } = this;
    const isNear = scene.zoom >= LABELS_FROM;
    const size = Math.max(11, 11 / Math.max(scene.zoom, isNear ? 0.8 : 0));
    const font = `${size}px ${this.brushes.font}`;
    Object.assign(context, {
      font,
      textAlign: 'center',
      lineWidth: size / 3,
      strokeStyle: this.color('surface'),
    });
    const isPointedAt = ({ id }: Dot): boolean => id === scene.selected || id === scene.hovered;
    const below = radiusAt(scene.zoom) + size + 4;
    for (const dot of isNear ? dots.filter((other) => !isPointedAt(other)) : []) {
      this.fade(dot);
      const isLong = dot.label.length > LONGEST_LABEL;
      this.text(
        isLong ? `${dot.label.slice(0, LONGEST_LABEL - 1)}…` : dot.label,
        dot.x,
        dot.y + below,
        'text',
      );
    }
    context.globalAlpha = 1;
    for (const { source, target, label } of isNear && chosenLines.length <= MOST_NAMED_LINKS
      ? chosenLines
      : [])
      this.text(label, (source.x + target.x) / 2, (source.y + target.y) / 2 + size / 3, 'accent');
    context.font = `600 ${font}`;
    for (const dot of dots.filter(isPointedAt)) this.text(dot.label, dot.x, dot.y + below + 2, 'text');
  }
}

export function paint(context: CanvasRenderingContext2D, brushes: Brushes, scene: Scene): void {
  const { left, top, right, bottom } = scene.bounds;
  const crosses = (a: Dot, b: Dot): boolean =>
    Math.max(a.x, b.x) > left &&
    Math.min(a.x, b.x) < right &&
    Math.max(a.y, b.y) > top &&
    Math.min(a.y, b.y) < bottom;
  const dots = scene.dots.filter((dot) => crosses(dot, dot));
  const lines = scene.lines.filter(({ source, target }) => crosses(source, target));
  const chosen = lines.filter(
    ({ source, target }) => source.id === scene.selected || target.id === scene.selected,
  );
  const painter = new Painter(context, brushes, scene);
  context.save();
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textRendering: 'geometricPrecision' });
  painter.lines(lines, false);
  painter.lines(chosen, true);
  for (const dot of dots) painter.dot(dot);
  painter.labels(dots, chosen);
  context.restore();
}
