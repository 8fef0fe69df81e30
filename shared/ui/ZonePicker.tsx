import { useState, type ReactNode } from 'react';
import { isTimeZone, offsetAt } from '../time/zone';
import { useMessages } from './catalogue';
import { browserTimeZone, useDisplay } from './display';
import { kitMessages } from './messages';
import { matching, Picker } from './Picker';

const MAX_SHOWN = 50;

/** Some browsers list these zones only under names that the places no longer use. */
const RENAMED = [
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Asia/Yangon',
  'Asia/Ho_Chi_Minh',
  'Europe/Kyiv',
  'America/Nuuk',
];

export function ZonePicker({ onPicked }: { onPicked: () => void }): ReactNode {
  const t = useMessages(kitMessages);
  const { timeZone, setTimeZone } = useDisplay();
  const [now] = useState(Date.now);
  const others = [...Intl.supportedValuesOf('timeZone'), ...RENAMED.filter(isTimeZone)].sort();
  const items = [...new Set([timeZone, 'UTC', browserTimeZone(), ...others])].map((zone) => ({
    key: zone,
    label: zone.replaceAll('_', ' '),
    pick() {
      setTimeZone(zone);
      onPicked();
    },
  }));
  return (
    <Picker
      label={t.findZone}
      itemsFor={(typed) =>
        matching(items, typed.replaceAll('_', ' '))
          .slice(0, MAX_SHOWN)
          .map((item) => ({ ...item, hint: offsetAt(now, item.key) }))
      }
    />
  );
}
