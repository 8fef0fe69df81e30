/** The package's `merlon/react`. Importing it touches no browser API: the widgets load when one is first drawn. */
import type { ComponentType, ReactNode } from 'react';
import { componentFor, type Handlers, type HostProps } from './component';
import type { MerlonProviderElement, ProviderProps } from './element-types';

export type * from './elements';
export type * from './jsx';
export * from './react.generated';

export const MerlonProvider: ComponentType<
  ProviderProps & Handlers & HostProps<MerlonProviderElement> & { children?: ReactNode }
> = /* @__PURE__ */ componentFor('merlon-provider', ['getToken']);
