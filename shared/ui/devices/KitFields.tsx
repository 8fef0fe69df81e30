import type { ReactNode } from 'react';
import { filterKits, SENSOR_VERSION } from '../../api/sensor-kits';
import { defineMessages, useMessages } from '../catalogue';
import { SelectField, TextField } from '../Field';
import { FieldPairs } from '../FieldPairs';
import { Muted } from '../layout';
import { Loading } from '../States';
import { useCall } from '../tenant';
import { useDeviceLabel } from './messages';
import { versionMessages } from './use-versions';

export const kitWords = defineMessages('kit-fields', {
  macExcluded: 'Mac kits of version 3.x are not offered.',
});

/** By kind of sensor. */
export type Versions = Record<string, string>;

export function areVersions(versions: Versions): boolean {
  return Object.values(versions).every((version) => SENSOR_VERSION.test(version));
}

/** Such as "Windows 4.0.3.2029, Ubuntu 2.16.1.2891". */
export function useDescribeVersions(): (versions: Versions | undefined) => string {
  const label = useDeviceLabel();
  return (versions) =>
    Object.entries(versions ?? {})
      .map(([kit, version]) => `${label(kit)} ${version}`)
      .join(', ');
}

interface Props {
  kits: string[];
  /** What choosing no version is called. */
  none: string;
  value: Versions;
  onChange: (versions: Versions) => void;
}

/** A version, or none, for each kind of sensor. They are typed where the vendor does not list them. */
export function KitFields({ kits, none, value, onChange }: Props): ReactNode {
  const [t, words] = [useMessages(versionMessages), useMessages(kitWords)];
  const label = useDeviceLabel();
  const { data, isLoading } = useCall(filterKits, kits.length > 0 ? { body: { types: kits } } : undefined);
  if (isLoading && !data) return <Loading />;

  function set(kit: string, version: string): void {
    onChange(
      Object.fromEntries(Object.entries({ ...value, [kit]: version.trim() }).filter(([, one]) => one)),
    );
  }

  const fields = kits.map((kit) => {
    const chosen = value[kit] ?? '';
    const field = {
      label: t.versionFor({ kit: label(kit) }),
      value: chosen,
      onChange: (next: string) => set(kit, next),
    };
    if (!data)
      return (
        <TextField
          key={kit}
          {...field}
          placeholder={none}
          problem={chosen !== '' && !SENSOR_VERSION.test(chosen) && t.problem}
        />
      );
    const offered = data.offered.filter(({ type }) => type === kit).map(({ version }) => version);
    const options = [...new Set(['', ...offered, chosen])];
    return (
      options.length > 1 && (
        <SelectField key={kit} {...field} options={options} labelOf={(one) => one || none} />
      )
    );
  });
  return (
    <>
      <FieldPairs>{fields}</FieldPairs>
      {!data && kits.length > 0 && <Muted>{t.unlisted}</Muted>}
      {Boolean(data?.excluded.length) && <Muted>{words.macExcluded}</Muted>}
    </>
  );
}
