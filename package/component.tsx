import {
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type AriaAttributes,
  type ComponentType,
  type CSSProperties,
  type ElementType,
  type ReactNode,
  type Ref,
} from 'react';
import { kebab } from '../shared/ui/text';
import type { EventDetails, ItemOf, WidgetElement } from './element-types';
import type { WidgetProps } from './elements.generated';

export interface HostProps<Element> extends AriaAttributes {
  ref?: Ref<Element>;
  id?: string;
  className?: string;
  style?: CSSProperties;
  hidden?: boolean;
}

type HandlerName<Event extends string> = Event extends `${infer First}-${infer Rest}`
  ? `on${Capitalize<First>}${Capitalize<Rest>}`
  : `on${Capitalize<Event>}`;

export type Handlers<Item = Record<string, unknown>> = {
  [Event in keyof EventDetails as HandlerName<Event>]?: (
    event: CustomEvent<EventDetails<Item>[Event]>,
  ) => void;
};

/** The vendor's ids are often numbers. */
type WithNumericIds<Props> = {
  [Name in keyof Props]: Props[Name] | (Name extends `${string}Id` ? number : never);
};

export type WidgetComponent<Name extends keyof WidgetProps> = ComponentType<
  WithNumericIds<WidgetProps[Name]> &
    Handlers<ItemOf<Name>> &
    HostProps<WidgetElement<Name, WidgetProps[Name]>>
>;

const REACTS_OWN = ['className', 'style', 'children'];

function isHandler(name: string): boolean {
  return /^on[A-Z]/.test(name);
}

/** As attributes, values compare by content and are in the HTML that a server renders. */
function attributeOf([name, value]: [string, unknown]): [string, unknown] {
  if (REACTS_OWN.includes(name)) return [name, value];
  if (!Array.isArray(value)) return [kebab(name), typeof value === 'number' ? String(value) : value];
  return [kebab(name), name === 'hostActions' ? JSON.stringify(value) : value.join(' ')];
}

function isSame(a: unknown, b: unknown): boolean {
  return typeof a === 'function' || typeof b === 'function'
    ? a === b
    : JSON.stringify(a) === JSON.stringify(b);
}

/** Defines the elements on the host's React. If that fails, the host's error boundary is told. */
function useRuntime(): void {
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    if (!customElements.get('merlon-provider')) import('merlon:runtime').catch(setFailure);
  }, []);
  if (failure) throw failure;
}

/** `properties` names the props that have no attribute. */
export function componentFor<Props extends object>(tag: string, properties: string[]): ComponentType<Props> {
  const Tag = tag as ElementType;
  function Wrapper({ ref, ...props }: HostProps<HTMLElement | null> & Record<string, unknown>): ReactNode {
    const element = useRef<HTMLElement>(null);
    const assigned = useRef(new Map<string, unknown>());
    useImperativeHandle<HTMLElement | null, HTMLElement | null>(ref, () => element.current, []);
    useRuntime();

    useLayoutEffect(() => {
      const host = element.current;
      if (!host) return;
      // An object written inline is new on every render, and assigning it again would undo what the person did since.
      for (const name of properties.filter((key) => !isSame(assigned.current.get(key), props[key]))) {
        assigned.current.set(name, props[name]);
        Reflect.set(host, name, props[name]);
      }
      const controller = new AbortController();
      for (const [name, handler] of Object.entries(props).filter(([key]) => isHandler(key)))
        host.addEventListener(`merlon${kebab(name.slice(2))}`, handler as EventListener, controller);
      return () => controller.abort();
    });

    const attributes = Object.entries(props).filter(
      ([name]) => !isHandler(name) && !properties.includes(name),
    );
    return <Tag {...Object.fromEntries(attributes.map(attributeOf))} ref={element} />;
  }
  Wrapper.displayName = tag;
  // The generated exports give each component its own props.
  return Wrapper as ComponentType<object> as ComponentType<Props>;
}
