import { Ellipsis, GripVertical, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Placement } from '../../shared/api/dashboard';
import { useMessages } from '../../shared/ui/catalogue';
import { IconButton } from '../../shared/ui/controls';
import { Row } from '../../shared/ui/layout';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { removed, reordered, resized, stepped } from './arrange';
import { dashboardMessages } from './messages';

const ARROWS = new Map<string, [across: number, down: number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

interface Props {
  items: Placement[];
  tile: Placement;
  title: string;
  isGrid: boolean;
  onChange: (items: Placement[]) => void;
}

/** All that dragging does can be done with the keys, and with single clicks in the menu. */
export function TileControls({ items, tile, title, isGrid, onChange }: Props): ReactNode {
  const t = useMessages(dashboardMessages);
  const grow = (across: number, down: number): void =>
    onChange(resized(items, tile, tile.w + across, tile.h + down));

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS.get(event.key);
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) grow(...step);
    else onChange(isGrid ? stepped(items, tile, ...step) : reordered(items, tile, step[0] + step[1]));
    const handle = event.currentTarget;
    requestAnimationFrame(() => handle.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <Row $gap={0} style={{ flex: 'none' }}>
      <IconButton data-handle aria-label={t.handle({ title })} onKeyDown={onKeyDown}>
        <GripVertical />
      </IconButton>
      <Menu
        as={IconButton}
        trigger={<Ellipsis />}
        label={t.tileMenu({ title })}
        isIconOnly
        placement="bottom-end"
      >
        <MenuItem onSelect={() => onChange(reordered(items, tile, -1))}>{t.earlier}</MenuItem>
        <MenuItem onSelect={() => onChange(reordered(items, tile, 1))}>{t.later}</MenuItem>
        {isGrid && <MenuItem onSelect={() => grow(1, 0)}>{t.wider}</MenuItem>}
        {isGrid && <MenuItem onSelect={() => grow(-1, 0)}>{t.narrower}</MenuItem>}
        <MenuItem onSelect={() => grow(0, 1)}>{t.taller}</MenuItem>
        <MenuItem onSelect={() => grow(0, -1)}>{t.shorter}</MenuItem>
      </Menu>
      <IconButton aria-label={t.removeTile({ title })} onClick={() => onChange(removed(items, tile))}>
        <X />
      </IconButton>
    </Row>
  );
}
