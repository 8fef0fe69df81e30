import { useMemo } from 'react';
import * as api from '../../../shared/api/forwarders';
import { filterFieldsOf } from '../../../shared/forwarders/filters';
import { KNOWN_VERSIONS, versionMeeting } from '../../../shared/forwarders/versions';
import { merged, type FieldCatalogue } from '../../../shared/query/fields';
import { useCall } from '../../../shared/ui/tenant';

export interface Schema {
  versions: string[];
  /** The vendor did not list its versions. */
  isAssumed: boolean;
  version: string | undefined;
  fields: FieldCatalogue;
}

/** What the vendor offers for a type. The published versions and fields stand in until it has answered, and if it does not. */
export function useSchema({ type, version_constraint }: api.ForwarderSettings): Schema {
  const listed = useCall(api.listSchemaVersions, { query: { type } });
  const versions = (listed.isLoading ? undefined : listed.data) ?? KNOWN_VERSIONS[type] ?? [];
  const version = versionMeeting(versions, version_constraint);
  const query = { filterable: 'true', version_constraint };
  const { data } = useCall(api.listFilterableFields, type === api.FILTERED_TYPE ? { query } : undefined);
  const fields = useMemo(() => {
    const theirs = (data ?? []).flatMap(({ name }) =>
      typeof name === 'string' ? [[name, 'exact'] as const] : [],
    );
    return merged(new Map(theirs), filterFieldsOf(version));
  }, [data, version]);
  return { versions, isAssumed: listed.error !== undefined, version, fields };
}
