import type { Area } from './area';
import { DETECT } from './detect';
import { ENFORCE } from './enforce';
import { FLEET } from './fleet';
import { HARDEN } from './harden';
import { INVESTIGATE } from './investigate';
import { MANAGED } from './managed';
import { SETTINGS } from './settings';
import { SUPPORT } from './support';

export type { Area };

/** In the order of the navigation. The first that a person may open is their start page. */
export const AREAS: Area[] = [
  ...DETECT,
  ...INVESTIGATE,
  ...FLEET,
  ...ENFORCE,
  ...HARDEN,
  ...MANAGED,
  ...SETTINGS,
  ...SUPPORT,
];

/** The page that stands for a path in the navigation. It is also where a switch of tenant leads. */
export function listedPageOf(path: string): string {
  const page = path.replace(/^\/|\/$/g, '');
  return AREAS.find((area) => area.page === page)?.under ?? page;
}

/** Each under its heading, which stands even if the area that starts it is not among them. */
export function groupsOf(areas: Area[]): { heading: Area['heading']; members: Area[] }[] {
  const headingOf = (area: Area): Area['heading'] =>
    AREAS.slice(0, AREAS.indexOf(area) + 1).findLast(({ heading }) => heading)?.heading;
  return [...new Set(areas.map(headingOf))].map((heading) => ({
    heading,
    members: areas.filter((area) => headingOf(area) === heading),
  }));
}
