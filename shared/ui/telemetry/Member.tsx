import { createContext, useContext, type ReactNode } from 'react';
import type { Activity, ActivityMember } from '../../api/activity';
import type { FieldCatalogue } from '../../query/fields';
import { shortHash, visible } from '../text';
import { ValueMenu } from '../ValueMenu';

/** The fields that the page around a value can filter on. */
export const FieldsContext = createContext<FieldCatalogue | undefined>(undefined);

interface Props {
  activity: Activity;
  name: ActivityMember;
  show?: (value: string) => string;
  isInRow?: boolean;
}

function Member({ activity, name, show, isInRow }: Props): ReactNode {
  const value = activity[name] ?? '';
  const isHash = /_(sha256|sha1|md5)$/.test(name);
  const field = isHash ? name.replace(/[^_]+$/, 'hash') : name;
  const isCode =
    !show && /_(ip|ipv4|pid|id|guid|port)$|(process|parent|proc|load|mod|blocked)_name$/.test(name);
  return (
    <ValueMenu
      {...{ value, isHash, isCode, isInRow }}
      field={useContext(FieldsContext)?.has(field) ? field : undefined}
      deviceId={name === 'device_name' ? activity.device_id : undefined}
    >
      {show ? show(value) : isHash ? visible(shortHash(value)) : undefined}
    </ValueMenu>
  );
}

/** A member as a value menu, or nothing if the record lacks it. */
export function member(activity: Activity, name: ActivityMember, show?: Props['show']): ReactNode {
  return activity[name] && <Member {...{ activity, name, show }} />;
}

export function memberInRow(
  activity: Activity,
  name: ActivityMember,
  show: Props['show'] = visible,
): ReactNode {
  return activity[name] && <Member {...{ activity, name, show }} isInRow />;
}
