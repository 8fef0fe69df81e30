import type { Permission } from '../../shared/api/permissions';
import { getOverride, getSubroleLinks, type Override, type WireRole } from '../../shared/api/roles';
import { useRequest, type Request } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { loadParts } from './catalogue';

export interface Inclusion {
  part: WireRole;
  isPaused: boolean;
  override: Override;
  /** What the role gets from it. */
  gives: Permission[];
}

export interface Inclusions {
  /** All that it could include. */
  parts: WireRole[];
  included: Inclusion[];
  version: number;
}

export function useInclusions({ urn: roleUrn }: WireRole): Request<Inclusions> {
  const { client } = useTenant();
  return useRequest(roleUrn, async (signal) => {
    const [parts, { results, version }] = await Promise.all([
      loadParts(client, signal),
      client.call(getSubroleLinks, { params: { roleUrn } }, signal),
    ]);
    const loads = parts.flatMap((part) =>
      results
        .filter(({ child_urn }) => child_urn === part.urn)
        .map(async ({ disabled: isPaused }): Promise<Inclusion> => {
          const override = await client.call(
            getOverride,
            { params: { roleUrn, childUrn: part.urn } },
            signal,
          );
          const gives =
            isPaused || part.disabled
              ? []
              : part.permissions.filter((name) => !override.withheld.includes(name));
          return { part, isPaused, override, gives };
        }),
    );
    return { parts, version, included: await Promise.all(loads) };
  });
}
