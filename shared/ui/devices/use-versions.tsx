import { useState, type ReactNode } from 'react';
import { listPublishedKits, SENSOR_VERSION } from '../../api/sensor-kits';
import { defineMessages, fill, useMessages } from '../catalogue';
import { SelectField, TextField } from '../Field';
import { Loading } from '../States';
import { useCall } from '../tenant';
import { useDeviceLabel } from './messages';

export const versionMessages = defineMessages('sensor-versions', {
  versionFor: fill('{kit} sensor version'),
  problem: 'Enter a version, such as 4.0.1.1428.',
  unlisted: 'The published versions could not be listed. Enter one that the vendor’s console offers.',
});

interface Versions {
  versions: Record<string, string>;
  isValid: boolean;
  fields: ReactNode;
}

/** A version for each kind of sensor: chosen from those published, or typed where the vendor does not list them. */
export function useVersions(wanted: string[]): Versions {
  const t = useMessages(versionMessages);
  const label = useDeviceLabel();
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const kits = [...new Set(wanted)].sort();
  const { data, isLoading } = useCall(listPublishedKits, kits.length > 0 ? {} : undefined);
  const lines = kits.map((kit) => {
    const published = data?.filter(({ type }) => type === kit).map(({ version }) => version) ?? [];
    const value = chosen[kit] ?? published[0] ?? '';
    return { kit, published, value, isValid: SENSOR_VERSION.test(value.trim()) };
  });
  const fields = lines.map(({ kit, published, value, isValid }) => {
    const field = {
      label: t.versionFor({ kit: label(kit) }),
      value,
      onChange: (version: string) => setChosen({ ...chosen, [kit]: version }),
    };
    return published.length > 0 ? (
      <SelectField key={kit} {...field} options={published} labelOf={String} />
    ) : (
      <TextField key={kit} {...field} hint={t.unlisted} problem={!isValid && t.problem} />
    );
  });
  return {
    versions: Object.fromEntries(lines.map(({ kit, value }) => [kit, value.trim()])),
    isValid: lines.every(({ isValid }) => isValid),
    fields: isLoading && !data ? <Loading /> : fields,
  };
}
