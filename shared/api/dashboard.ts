/** Dashboard layouts, the dashboard's export, and the vendor's threat notices. */
import type { SearchState } from '../search/state';
import { textOf } from './alert';
import { declareCall } from './call';

export const GRID_COLUMNS = 12;
export const MAX_TILE_HEIGHT = 16;
export const MAX_TILES = 40;
export const MAX_LAYOUTS = 20;
export const MAX_LAYOUT_NAME_LENGTH = 60;

export const SEARCH_TILE = 'search:';

/** A tile's place, in columns and rows. `i` is its kind, or `search:<id>` for a saved search. */
export interface Placement {
  i: string;
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Its criteria are `minimum_severity`, `workflow_status` and `device_policy`. */
export type DashboardFilters = Pick<SearchState, 'query' | 'criteria' | 'time_range' | 'grouped'>;

export interface DashboardLayout {
  name: string;
  /** The one that opens first. */
  active: boolean;
  layout: { dashboardVersion: 1; filters: DashboardFilters; items: Placement[] };
}

export interface Layouts {
  layouts: DashboardLayout[];
}

const reads = { method: 'GET', access: 'read', home: 'merlon' } as const;
const writes = { method: 'POST', access: 'write', home: 'merlon' } as const;
const ofPerson = { scope: 'self', path: '/appservices/v5/user/{loginId}/dashboard-layout' } as const;
const ofVisitor = { scope: 'tenant', path: '/merlon/v1/orgs/{org}/dashboard-layout' } as const;

type OfUser = { params: { loginId: number | string } };

/** A person's layouts, which follow them from tenant to tenant. Saving replaces them all. */
export const getLayouts = declareCall<OfUser & { answer: Layouts }>({ ...reads, ...ofPerson });
export const saveLayouts = declareCall<OfUser & { body: Layouts; answer: Layouts }>({
  ...writes,
  ...ofPerson,
});

/** The same for a portal's visitor, who has no account. */
export const getVisitorLayouts = declareCall<{ answer: Layouts }>({ ...reads, ...ofVisitor });
export const saveVisitorLayouts = declareCall<{ body: Layouts; answer: Layouts }>({
  ...writes,
  ...ofVisitor,
});

export const EXPORT_COLUMNS = [
  'tile',
  'item',
  'measure',
  'value',
  'start_time',
  'end_time',
  'note',
  'link',
] as const;

export type ExportedFigure = Partial<Record<(typeof EXPORT_COLUMNS)[number], string | number>>;

/** It is given the figures on screen, so that the file cannot differ from them and the vendor is not asked again. */
export const exportTiles = declareCall<{
  query: { time_zone?: string };
  body: { figures: ExportedFigure[] };
  answer: AsyncIterable<Uint8Array | string>;
  result: Blob;
}>({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/export/widgets',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
  download: true,
});

export interface ThreatNotice {
  title: string;
  summary?: string;
  published?: string;
  link?: string;
  /** An alert search for signs of the threat. */
  query?: string;
}

/** The vendor publishes nothing of this answer but its envelope, so `read` refuses notices without a title. */
export const listThreatNotices = declareCall<{
  answer: { tautins: Partial<Record<keyof ThreatNotice | 'description' | 'url', unknown>>[] };
  result: ThreatNotice[];
}>({
  method: 'GET',
  path: '/tau/v1/tins',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.alerts:READ',
  needsCloud: true,
  read: ({ tautins }) =>
    tautins.map((notice) => {
      const title = textOf(notice.title);
      if (!title) throw new TypeError('A notice has no title.');
      return {
        title,
        summary: textOf(notice.summary ?? notice.description),
        published: textOf(notice.published),
        link: textOf(notice.link ?? notice.url),
        query: textOf(notice.query),
      };
    }),
});
