/** Types for writing the tags themselves in JSX. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  ItemOf,
  MerlonEventMap,
  MerlonProviderElement,
  ProviderProps as Settings,
} from './element-types';
import type { WidgetProps } from './elements.generated';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** React writes these as attributes, which hold only text and flags. */
export type TagProps<Element, Props, Item> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & {
  [Name in keyof Props as Kebab<Name>]: Extract<Props[Name], string | boolean | undefined>;
} & { [Type in keyof MerlonEventMap as `on${Type}`]?: (event: MerlonEventMap<Item>[Type]) => void };

type WidgetTags = {
  [Name in keyof WidgetProps as `merlon-${Name}`]: TagProps<
    HTMLElementTagNameMap[`merlon-${Name}`],
    WidgetProps[Name],
    ItemOf<Name>
  >;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as one
  namespace JSX {
    interface IntrinsicElements extends WidgetTags {
      'merlon-provider': TagProps<MerlonProviderElement, Settings, Record<string, unknown>>;
    }
  }
}
