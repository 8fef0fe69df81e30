/** The elements themselves. Nothing here needs React, so that they can be defined before it has loaded. */
import r2wc from '@r2wc/core';
import { adoptRules } from '../ui/adopt-rules';
import { kebab } from '../ui/text';
import { adoptEarlyProperties } from './early-properties';
import { MerlonProvider } from './provider';
import type { Shape } from './widget';

export interface Drawing {
  show: (props: Record<string, unknown>) => void;
  remove: () => void;
}

export type Draw = (name: string, container: ShadowRoot) => Drawing;

const CONNECTED = Symbol.for('r2wc.connected');

interface BaseElement extends HTMLElement {
  refreshCount?: number;
  container: ShadowRoot;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

function elementFor({ name, kinds, height }: Shape, draw: Draw): CustomElementConstructor {
  const names = Object.keys(kinds);
  const hostRules = `:host { display: block; height: ${height}px; min-width: 0 } :host([hidden]) { display: none }`;

  // With no types declared, r2wc neither parses attributes nor copies properties into them. The subclass does the first.
  const props = Object.fromEntries([...names, 'refreshCount'].map((name) => [name, undefined]));
  const update = (drawing: Drawing, given: object): void => drawing.show({ ...given, container: undefined });
  const Base = r2wc<object, Drawing>(
    () => null,
    { shadow: 'open', props },
    {
      mount(container, _, given) {
        const drawing = draw(name, container as Node as ShadowRoot);
        update(drawing, given);
        return drawing;
      },
      update,
      unmount: (drawing) => drawing.remove(),
    },
  ) as new () => BaseElement;

  return class extends Base {
    constructor() {
      super();
      // r2wc starts out believing that it is connected, and would mount a detached element.
      Reflect.set(this, CONNECTED, false);
      adoptRules(this.container, hostRules);
    }

    override connectedCallback(): void {
      adoptEarlyProperties(this, names);
      super.connectedCallback();
    }

    /** Moving an element disconnects and connects it at once. It should keep its state through that. */
    override disconnectedCallback(): void {
      queueMicrotask(() => {
        if (!this.isConnected) super.disconnectedCallback();
      });
    }

    /** Reads everything again as of now, and keeps the person's place. */
    refresh(): void {
      this.refreshCount = (this.refreshCount ?? 0) + 1;
    }

    attributeChangedCallback(attribute: string, _before: string | null, value: string | null): void {
      const name = names.find((candidate) => kebab(candidate) === attribute);
      // A property that was set before the element was defined outranks the markup.
      if (!name || kinds[name] === 'property' || Object.hasOwn(this, name)) return;
      Reflect.set(
        this,
        name,
        kinds[name] === 'boolean' ? value !== null && value !== 'false' : (value ?? undefined),
      );
    }
  };
}

/** Defines the provider and every widget's tag. Loading a second copy of the script does nothing. */
export function registerElements(shapes: Shape[], draw: Draw): void {
  if (customElements.get('merlon-provider')) return;
  customElements.define('merlon-provider', MerlonProvider);
  for (const shape of shapes) customElements.define(`merlon-${shape.name}`, elementFor(shape, draw));
}
