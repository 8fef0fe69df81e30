import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAX_TILES, type Placement } from '../../shared/api/dashboard';
import { listFavorites } from '../../shared/api/favorites';
import { useMessages } from '../../shared/ui/catalogue';
import { Clipped, Heading, Muted, Stack } from '../../shared/ui/layout';
import { Option } from '../../shared/ui/Menu';
import { Popover } from '../../shared/ui/Popover';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { ALERT_SEARCHES } from '../../shared/ui/tiles/list-tiles';
import { tileMessages } from '../../shared/ui/tiles/messages';
import { added, type Size } from './arrange';
import { dashboardMessages } from './messages';
import { opening } from './opening';
import { newTile, offeredKinds } from './tile-ids';

interface Props {
  items: Placement[];
  onChange: (items: Placement[]) => void;
}

interface Offer {
  tile: Size;
  title: string;
  about: string;
}

export function AddTile({ items, onChange }: Props): ReactNode {
  const t = useMessages(dashboardMessages);
  return (
    <Popover trigger={opening(t.addTile)} label={t.addTile} placement="bottom-end">
      {(close) =>
        items.length >= MAX_TILES ? (
          t.tooManyTiles({ count: MAX_TILES })
        ) : (
          <Offers
            items={items}
            onChange={(next) => {
              close();
              onChange(next);
            }}
          />
        )
      }
    </Popover>
  );
}

function Offers({ items, onChange }: Props): ReactNode {
  const t = useMessages(dashboardMessages);
  const words = useMessages(tileMessages);
  const tenant = useTenant();
  const searches = useCall(listFavorites, ALERT_SEARCHES);

  function list(offers: Offer[], whenNone: string): ReactNode {
    const unused = offers.filter(({ tile }) => !items.some(({ i }) => i === tile.i));
    if (unused.length === 0) return <Muted>{whenNone}</Muted>;
    return unused.map(({ tile, title, about }) => (
      <Option key={tile.i} onClick={() => onChange(added(items, tile))}>
        <Stack as="span" $gap={0}>
          <Clipped>{title}</Clipped>
          <About>{about}</About>
        </Stack>
      </Option>
    ));
  }

  const kinds = offeredKinds(tenant).map((kind) => ({
    tile: newTile(kind),
    title: words[kind],
    about: words[`about_${kind}`],
  }));
  return (
    <Box $gap={4}>
      {list(kinds, t.allAdded)}
      {tenant.can(listFavorites) && <Heading style={{ marginTop: 8 }}>{t.savedSearches}</Heading>}
      <Loaded request={searches}>
        {({ results }) =>
          list(
            results.map(({ id, name, search_params }) => ({
              tile: newTile('search', id),
              title: visible(name),
              about: visible(search_params.query),
            })),
            t.noSavedSearches,
          )
        }
      </Loaded>
    </Box>
  );
}

const About = styled(Muted)`
  font-size: 12px;
  line-height: 16px;
  overflow-wrap: anywhere;
`;

const Box = styled(Stack)`
  width: min(334px, 80vw);

  > :not(button) {
    padding-inline: 8px;
  }
`;
