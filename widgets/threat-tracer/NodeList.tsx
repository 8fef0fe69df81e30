/** The canvas's nodes and groups as a table, for the keyboard and for screen readers. */
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Sort } from '../../shared/api/search';
import { linkCounts, type Drawing, type Item } from '../../shared/tracer/grouping';
import { useMessages } from '../../shared/ui/catalogue';
import { useWidth } from '../../shared/ui/hooks';
import { columnsToDraw, type Column } from '../../shared/ui/table/columns';
import { textCell, twoLines } from '../../shared/ui/table/contents';
import { Table } from '../../shared/ui/table/Table';
import { NodeIcon, useItemName } from './looks';
import { graphMessages } from './messages';

interface Props {
  drawing: Drawing;
  selected: string | undefined;
  matches: ReadonlySet<string> | undefined;
  onSelect: (id: string) => void;
}

interface Entry {
  item: Item;
  name: string;
  type: string;
  links: number;
}

const ORDER = new Intl.Collator(undefined, { numeric: true });
const STEPS: Record<string, number> = {
  j: 1,
  k: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  Home: -Infinity,
  End: Infinity,
};

function detailOf({ isGroup, nodes: [node] }: Item): string | undefined {
  if (isGroup || !node) return undefined;
  const { device, command_line, path } = node.attributes;
  const value =
    node.type === 'PROCESS' || node.type === 'ALERT' || node.value === node.label ? undefined : node.value;
  return [device, value ?? command_line ?? path].filter(Boolean).join(' · ');
}

export function NodeList({ drawing, selected, matches, onSelect }: Props): ReactNode {
  const t = useMessages(graphMessages);
  const nameOf = useItemName();
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const [sort, setSort] = useState<Sort>({ field: 'links', order: 'DESC' });
  const [cursor, setCursor] = useState({ index: 0, focusRequest: 0 });
  const [widths, setWidths] = useState<Record<string, number>>({});

  const rows = useMemo(() => {
    const links = linkCounts(drawing.links);
    const compare = (a: Entry, b: Entry): number =>
      sort.field === 'links'
        ? a.links - b.links
        : sort.field === 'type'
          ? ORDER.compare(a.type, b.type)
          : ORDER.compare(a.name, b.name);
    return drawing.items
      .filter(({ id }) => matches?.has(id) ?? true)
      .map((item): Entry => ({
        item,
        name: nameOf(item),
        type: t[item.type],
        links: links.get(item.id) ?? 0,
      }))
      .sort((a, b) => compare(a, b) * (sort.order === 'ASC' ? 1 : -1));
  }, [drawing, matches, sort, nameOf, t]);

  const columns: Column<Entry>[] = [
    {
      id: 'name',
      label: t.node,
      width: 200,
      sortField: 'name',
      cell: ({ item, name, type }, drawn) => (
        <>
          <NodeIcon {...item} />
          <span style={{ width: 4 }} />
          {twoLines(name, [!drawn.includes('type') && type, detailOf(item)].filter(Boolean).join(' · '))}
        </>
      ),
    },
    { id: 'type', label: t.type, width: 96, sortField: 'type', cell: ({ type }) => type },
    {
      id: 'by',
      label: t.addedBy,
      width: 190,
      showFrom: 720,
      cell: ({ item }) => textCell(item.nodes[0]?.added_by),
    },
    {
      id: 'links',
      label: t.links,
      width: 80,
      isNumeric: true,
      sortField: 'links',
      cell: ({ links }) => links,
    },
  ];

  function moveTo(wanted: number, shouldOpen: boolean): void {
    const index = Math.min(Math.max(wanted, 0), rows.length - 1);
    setCursor({ index, focusRequest: cursor.focusRequest + 1 });
    if (shouldOpen && rows[index]) onSelect(rows[index].item.id);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = event.key === 'Enter' ? 0 : STEPS[event.key];
    if (step === undefined || !(event.target instanceof Element && event.target.matches('[role=row]')))
      return;
    event.preventDefault();
    moveTo(Math.min(cursor.index, rows.length - 1) + step, step === 0);
  }
  return (
    <Frame ref={frame} onKeyDown={onKeyDown}>
      <Table
        label={t.nodes}
        columns={columnsToDraw(columns, width, { widths })}
        keyOf={({ item }) => item.id}
        nameOf={({ name }) => name}
        isBusy={false}
        onSort={setSort}
        onResize={(id, wanted) => setWidths({ ...widths, [id]: wanted })}
        openIndex={rows.findIndex(({ item }) => item.id === selected)}
        onOpen={(index) => moveTo(index, true)}
        isSelected={undefined}
        onSelect={() => undefined}
        {...{ rows, sort, cursor }}
      />
    </Frame>
  );
}

const Frame = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
`;
