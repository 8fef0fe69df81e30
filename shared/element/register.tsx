import r2wc from '@r2wc/react-to-web-component';
import type { ReactNode } from 'react';
import { adoptStyles } from '../ui/sheet';
import { kebab } from '../ui/text';
import { propKindsOf } from './composition';
import { adoptEarlyProperties } from './early-properties';
import { MerlonProvider } from './provider';
import type { Widget } from './widget';
import { WidgetRoot } from './WidgetRoot';

const CONNECTED = Symbol.for('r2wc.connected');

interface BaseElement extends HTMLElement {
  refreshCount?: number;
  container: ShadowRoot;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

function elementFor(widget: Widget, all: Widget[]): CustomElementConstructor {
  const kinds = propKindsOf(widget);
  const names = Object.keys(kinds);
  const hostRules = `:host { display: block; height: ${widget.height ?? 640}px; min-width: 0 } :host([hidden]) { display: none }`;

  function Root({ container, ...props }: { container?: HTMLElement }): ReactNode {
    return (
      container instanceof ShadowRoot && (
        <WidgetRoot widget={widget} all={all} host={container.host} props={props} />
      )
    );
  }

  // With no types declared, r2wc neither parses attributes nor copies properties into them. The subclass does the first.
  const props = Object.fromEntries([...names, 'refreshCount'].map((name) => [name, undefined]));
  const Base = r2wc(Root, { shadow: 'open', props }) as new () => BaseElement;

  return class extends Base {
    constructor() {
      super();
      // r2wc starts out believing that it is connected, and would mount a detached element.
      Reflect.set(this, CONNECTED, false);
      adoptStyles(this.container, hostRules);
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
export function registerElements(widgets: Widget[]): void {
  if (customElements.get('merlon-provider')) return;
  customElements.define('merlon-provider', MerlonProvider);
  for (const widget of widgets) customElements.define(`merlon-${widget.name}`, elementFor(widget, widgets));
}
