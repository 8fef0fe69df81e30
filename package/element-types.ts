/** What the elements' generated types are built from. None of it needs React. */
import type { WireAlert } from '../shared/api/alert';
import type { EmbedToken } from '../shared/api/embed';
import type { SelectedRecord, WidgetEvents } from '../shared/element/events';
import type { SearchState } from '../shared/search/state';

export type { HideablePart, HostAction } from '../shared/element/host-terms';
export type { SelectedRecord };

export type ViewState = Partial<SearchState>;

type AlertText =
  | `${'process' | 'parent'}_${'guid' | 'name' | 'sha256' | 'cmdline' | 'username'}`
  | `device_${'name' | 'os' | 'username'}`
  | 'backend_timestamp'
  | 'reason'
  | 'threat_id';

/** The vendor's alert. Which members it has depends on its type, and these are the ones that hosts most often read. */
export type AlertRecord = WireAlert &
  Partial<Record<AlertText, string | null> & Record<'severity' | 'device_id', number | null>>;

/** The record behind a widget's rows, where all of them are of one type. */
export type ItemOf<Name> = Name extends 'alerts' ? AlertRecord : Record<string, unknown>;

export interface EventDetails<Item = Record<string, unknown>> extends Omit<
  WidgetEvents,
  'select' | 'state' | 'host-action'
> {
  select: SelectedRecord<Item>;
  state: ViewState;
  'host-action': Omit<WidgetEvents['host-action'], 'row'> & { row?: SelectedRecord<Item> };
}

export type MerlonEventMap<Item = Record<string, unknown>> = {
  [Name in keyof WidgetEvents as `merlon-${Name}`]: CustomEvent<EventDetails<Item>[Name]>;
};

export interface ProviderProps {
  /** The Merlon server. */
  baseUrl?: string;
  /** Your own address that answers `{token, expires_at}`. */
  tokenUrl?: string;
  /** In place of `tokenUrl`. */
  getToken?: (request: { org: string }) => EmbedToken | string | Promise<EmbedToken | string>;
  org?: string;
  theme?: 'light' | 'dark' | 'auto';
  locale?: string;
  /** An IANA name. */
  timeZone?: string;
}

export type MerlonProviderElement = HTMLElement & ProviderProps;

interface WidgetMethods<Item> {
  /** Reads everything again as of now, and keeps the person's place. */
  refresh(): void;
  addEventListener<Type extends keyof MerlonEventMap>(
    type: Type,
    listener: (event: MerlonEventMap<Item>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export type WidgetElement<Name, Props> = WidgetMethods<ItemOf<Name>> & HTMLElement & Props;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into the DOM's own
  interface GlobalEventHandlersEventMap extends MerlonEventMap {}
  interface HTMLElementTagNameMap {
    'merlon-provider': MerlonProviderElement;
  }
}
