/** What an action needs to be told, beyond its devices: a policy, versions, a file or a tag. */
import { useState, type ReactNode } from 'react';
import { NSX_TAGS, type NsxTag } from '../../shared/api/device-actions';
import type { Device } from '../../shared/api/devices';
import { hasNsxTag, type DeviceAction, type Order } from '../../shared/devices/orders';
import { hasSensor, kitOf } from '../../shared/devices/state';
import { useMessages } from '../../shared/ui/catalogue';
import { NO_POLICY, PolicyField } from '../../shared/ui/devices/PolicyField';
import { useVersions } from '../../shared/ui/devices/use-versions';
import { SelectField, TextField } from '../../shared/ui/Field';
import { actionMessages } from './messages';

interface Draft {
  order: Order;
  isValid: boolean;
  fields: ReactNode;
  /** Something was typed into them. */
  hasEdits?: boolean;
}

export function useOrder(action: DeviceAction, devices: Device[], knownHash = ''): Draft {
  const t = useMessages(actionMessages);
  const [policyId, setPolicyId] = useState(NO_POLICY);
  const [typedHash, setHash] = useState(knownHash);
  const [tag, setTag] = useState<NsxTag>();
  const { versions, ...updating } = useVersions(
    action === 'UPDATE' ? devices.filter(hasSensor).map(kitOf) : [],
  );

  if (action === 'UPDATE') return { order: { action, versions }, ...updating };
  if (action === 'CHANGE_POLICY') {
    const fields = <PolicyField value={policyId} onChange={setPolicyId} />;
    return { order: { action, policyId }, isValid: policyId !== NO_POLICY, fields };
  }
  if (action === 'DELETE_FILE' || action === 'UPLOAD_FILE') {
    const hash = typedHash.trim().toLowerCase();
    const isValid = /^[\da-f]{64}$/.test(hash);
    const fields = (
      <TextField label={t.hash} problem={!isValid && t.hashProblem} value={typedHash} onChange={setHash} />
    );
    return { order: { action, hash }, isValid, fields, hasEdits: typedHash !== knownHash };
  }
  if (action === 'NSX_TAG' || action === 'NSX_UNTAG') {
    const isApplied = (name: NsxTag): boolean => devices.some((device) => hasNsxTag(device, name));
    const chosen = tag ?? (action === 'NSX_UNTAG' ? NSX_TAGS.find(isApplied) : undefined) ?? NSX_TAGS[0];
    const fields = (
      <SelectField
        label={t.tag}
        options={NSX_TAGS}
        labelOf={(name) => t[name]}
        value={chosen}
        onChange={setTag}
      />
    );
    return { order: { action, tag: chosen }, isValid: true, fields };
  }
  return { order: { action }, isValid: true, fields: null };
}
