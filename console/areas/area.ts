import type { LucideIcon } from 'lucide-react';
import type { Permission } from '../../shared/api/permissions';
import type { consoleMessages } from '../messages';

type Messages = typeof consoleMessages.english;
type PlainMessage = { [Key in keyof Messages]: Messages[Key] extends string ? Key : never }[keyof Messages];

export interface Area {
  /** The route is `/<page>`. */
  page: string;
  widget: string;
  /** Its name's key in the console's messages. */
  label: PlainMessage;
  icon: LucideIcon;
  permission: Permission;
  /** Only the server's operator has it in the navigation. */
  isForOperator?: boolean;
  /** The heading that it starts in the navigation. */
  heading?: 'investigate' | 'fleet' | 'enforce' | 'harden' | 'managed' | 'settings';
  /** For a page about one thing, which other pages lead to: the page that stands for it in the navigation. */
  under?: string;
  /** The element's property that says what the page is about, and the address's names for it. */
  subject?: { property: string; params: string[] };
  /** The vendor's links give the subject as a further part of the path. */
  hasSubjectInPath?: boolean;
  /** Properties that the element always has on this page. */
  props?: Record<string, string>;
  /** Properties that come from the address, each with its name there. */
  params?: Record<string, string>;
  /** The vendor's other name for `s`, the search in the address. */
  stateParam?: string;
  /** Parts of the search that change as the person steps along, and must not fill the history. */
  passing?: string[];
}

export const SEARCHES = 'org.search.events:CREATE';
