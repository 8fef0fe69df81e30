/** A forwarder follows the newest schema that meets its constraint. */

/** Oldest first. They stand in where the vendor does not list its own. */
export const KNOWN_VERSIONS: Record<string, string[] | undefined> = {
  alert: ['2.0.0', '2.1.0'],
  'endpoint.event': ['1.0.0', '1.1.0'],
  'watchlist.hit': ['1.0.0'],
  'auth.event': ['1.0.0'],
};

export function compareVersions(a = '', b = ''): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

/** Without a constraint, it is the oldest. */
export function versionMeeting(versions: string[], constraint: string | undefined): string | undefined {
  const ordered = versions.toSorted(compareVersions);
  if (!constraint) return ordered[0];
  if (!/^\d+\.(\d+\.(\d+|\*)|\*\.\*)$/.test(constraint)) return undefined;
  const [start = ''] = constraint.split('*');
  return ordered.findLast((version) =>
    start === constraint ? version === start : version.startsWith(start),
  );
}

/** Newest first: each version, then its patches, and last all of its major version. */
export function constraintsFor(versions: string[]): string[] {
  const ordered = versions.toSorted(compareVersions).reverse();
  const exact = ordered.flatMap((version) => [version, version.replace(/\d+$/, '*')]);
  return [...new Set([...exact, ...ordered.map((version) => version.replace(/\..*/, '.*.*'))])];
}
