import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { placeOf, type WireProfile } from '../../api/grants';
import { useMessages } from '../catalogue';
import { Pill } from '../controls';
import { Muted, Row, Spacer, Stack, Strong } from '../layout';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { useFormats } from '../Time';
import { line, radius } from '../tokens';
import { accessMessages } from './messages';
import { usePlaceName } from './offers';

interface Props {
  /** Those in the home tenant. */
  roles: string[];
  profiles: WireProfile[];
  roleNames: Record<string, string>;
  /** The buttons of a profile or, without one, of the home tenant's roles. */
  actionsFor?: (name: string, profile?: WireProfile) => ReactNode;
}

/** Which roles a person or a key has, where, and for how long. */
export function AccessList({ roles, profiles, roleNames, actionsFor }: Props): ReactNode {
  const t = useMessages(accessMessages);
  const { tenant, now } = useTenant();
  const { time } = useFormats();
  const nameOf = usePlaceName(profiles.flatMap(({ orgs }) => orgs.allow.map(placeOf)));

  function item(urns: string[], places: string[], profile?: WireProfile): ReactNode {
    const name = visible(urns.map((urn) => roleNames[urn] ?? urn).join(', '));
    const end = Date.parse(profile?.conditions?.expiration || '');
    return (
      <Item key={profile?.profile_uuid ?? ''} as="li" $gap={2}>
        <Row $wrap>
          <Strong>{name}</Strong>
          {profile?.conditions?.disabled && <Pill $tone="warning">{t.suspended}</Pill>}
          {end <= now() && <Pill $tone="warning">{t.ended}</Pill>}
          <Spacer />
          {actionsFor?.(name, profile)}
        </Row>
        <span>{places.join(', ')}</span>
        {end > 0 && <Muted>{t.ends({ time: time(end, 'second') })}</Muted>}
      </Item>
    );
  }

  return (
    <Stack as="ul" $gap={8}>
      {roles.length > 0 && item(roles, [visible(tenant.name)])}
      {profiles.map((profile) => {
        const hidden = profile.hidden_orgs > 0 ? [t.hidden(profile.hidden_orgs)] : [];
        return item(profile.roles, [...profile.orgs.allow.map(placeOf).map(nameOf), ...hidden], profile);
      })}
    </Stack>
  );
}

const Item = styled(Stack)`
  padding: 8px 12px;
  border: ${line};
  border-radius: ${radius.control};
  overflow-wrap: anywhere;
`;
