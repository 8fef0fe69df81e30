import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMessages } from '../catalogue';
import { onDemand } from '../lazy';
import { Menu, MenuDivider, MenuItem } from '../Menu';
import { Boundary } from '../States';
import { useFormats } from '../Time';
import { searchMessages } from './messages';
import type { TimeRange } from '../../search/state';

const CustomRangeDialog = onDemand(async () => (await import('./CustomRangeDialog')).CustomRangeDialog);

const PRESETS = ['-1h', '-3h', '-1d', '-3d', '-1w', '-2w', '-1M', '-3M', 'all'];
const UNITS = ['s', 'm', 'h', 'd', 'w', 'M', 'y'] as const;

export function useRangeLabel(): (range: TimeRange) => string {
  const t = useMessages(searchMessages);
  const { time } = useFormats();
  return (range) => {
    if ('start' in range)
      return t.span({
        start: time(Date.parse(range.start), 'minute'),
        end: time(Date.parse(range.end), 'minute'),
      });
    const unit = UNITS.find((letter) => range.range.endsWith(letter));
    return unit ? t[`range_${unit}`](-parseInt(range.range)) : t.range_all;
  };
}

interface Props {
  range: TimeRange;
  /** The range as it is now searched, which a custom one starts from. */
  pinned: { start: string; end: string };
  onChange: (range: TimeRange) => void;
}

export function TimeRangeMenu({ range, pinned, onChange }: Props): ReactNode {
  const t = useMessages(searchMessages);
  const labelOf = useRangeLabel();
  const [isCustomising, setCustomising] = useState(false);
  const trigger = (
    <>
      {labelOf(range)}
      <ChevronDown />
    </>
  );
  return (
    <>
      <Menu trigger={trigger} label={t.timeRange} placement="bottom-end">
        {PRESETS.map((preset) => (
          <MenuItem
            key={preset}
            isChosen={'range' in range && range.range === preset}
            onSelect={() => onChange({ range: preset })}
          >
            {labelOf({ range: preset })}
          </MenuItem>
        ))}
        <MenuDivider />
        <MenuItem onSelect={() => setCustomising(true)}>{t.customRange}</MenuItem>
      </Menu>
      <Boundary>
        {isCustomising && (
          <CustomRangeDialog initial={pinned} onChange={onChange} onClose={() => setCustomising(false)} />
        )}
      </Boundary>
    </>
  );
}
