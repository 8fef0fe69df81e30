/** How a layout names its tiles, and which it starts with. */
import { SEARCH_TILE, type Placement } from '../../shared/api/dashboard';
import type { Tenant } from '../../shared/ui/tenant';
import { KIND_NAMES, kindNamed, TILE_KINDS, type KindName } from '../../shared/ui/tiles/kinds';
import { packed, type Size } from './arrange';

/** A kind that this Merlon does not have gives nothing. Its place stays in the layout. */
export function tileOf({ i }: Size): { kind: KindName; subject?: string } | undefined {
  if (i.startsWith(SEARCH_TILE)) return { kind: 'search', subject: i.slice(SEARCH_TILE.length) };
  const kind = kindNamed(i);
  return kind && { kind };
}

export function newTile(kind: KindName, searchId?: string): Size {
  const [w, h] = TILE_KINDS[kind].size;
  return { i: searchId ? SEARCH_TILE + searchId : kind, w, h };
}

/** The kinds that the caller may see, apart from saved searches. */
export function offeredKinds({ can }: Tenant): KindName[] {
  return KIND_NAMES.filter((kind) => kind !== 'search' && can(TILE_KINDS[kind].needs));
}

/** The first steps are taken in the console, so a portal starts without them. */
export function standardTiles(tenant: Tenant): Placement[] {
  const kinds = offeredKinds(tenant).filter((kind) => kind !== 'getting-started' || !tenant.isEmbedded);
  return packed(kinds.map((kind) => newTile(kind)));
}
