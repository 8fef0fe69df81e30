import { useContext, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PrincipalType } from '../../api/grants';
import type { WireRole } from '../../api/roles';
import { useMessages } from '../catalogue';
import { Checkbox, Choice, Input } from '../controls';
import { useDisplay } from '../display';
import { CheckField, FormContext, SelectField, TextField } from '../Field';
import { Clipped, Muted, Stack } from '../layout';
import { scrollCue } from '../scroll-cue';
import { Loaded, Notice } from '../States';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { color, line, radius } from '../tokens';
import { accessMessages } from './messages';
import { useOffers, usePlaceName } from './offers';
import { hasUsableEnd, type ProfileDraft } from './profile-draft';

const PLACES_WITHOUT_SEARCH = 8;

interface Props {
  type: PrincipalType;
  draft: ProfileDraft;
  onChange: (draft: ProfileDraft) => void;
  canSuspend?: boolean;
}

export function useIsWhole(): (draft: ProfileDraft) => boolean {
  const { timeZone } = useDisplay();
  const { now } = useTenant();
  return (draft) => draft.roles.length > 0 && draft.places.length > 0 && hasUsableEnd(draft, timeZone, now());
}

/** A role, the tenants where it holds, and its conditions. It offers only what the person may give. */
export function ProfileFields({ type, draft, onChange, canSuspend }: Props): ReactNode {
  const t = useMessages(accessMessages);
  const { timeZone } = useDisplay();
  const { now } = useTenant();
  const [chosen = '', ...further] = draft.roles;
  return (
    <Loaded request={useOffers(type)}>
      {({ results }) => {
        const roles = new Map(
          Object.values(results).flatMap((offered) => offered.map((role) => [role.urn, role] as const)),
        );
        if (roles.size === 0) return <Notice tone="warning">{t.noOffers}</Notice>;
        const labelOf = (urn: string): string => {
          const { name = t.chooseRole, disabled = false } = roles.get(urn) ?? {};
          return disabled ? t.roleOff({ name }) : visible(name);
        };
        return (
          <>
            <SelectField
              label={t.role}
              hint={further.length > 0 ? t.alsoRoles(further.length) : visible(roles.get(chosen)?.desc ?? '')}
              problem={!chosen && t.needsRole}
              options={['', ...roles.keys()]}
              labelOf={labelOf}
              value={chosen}
              onChange={(urn) => onChange({ ...draft, roles: urn ? [urn] : [] })}
            />
            <Places offers={results} {...{ draft, onChange }} />
            <TextField
              label={t.until}
              type="datetime-local"
              max="9999-12-31T00:00"
              hint={t.untilHint({ zone: timeZone })}
              problem={!hasUsableEnd(draft, timeZone, now()) && t.untilPast}
              value={draft.until}
              onChange={(until) => onChange({ ...draft, until })}
            />
            {canSuspend && (
              <CheckField
                label={t.suspend}
                value={draft.isDisabled}
                onChange={(isDisabled) => onChange({ ...draft, isDisabled })}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Places({
  offers,
  draft,
  onChange,
}: Pick<Props, 'draft' | 'onChange'> & { offers: Record<string, WireRole[]> }): ReactNode {
  const t = useMessages(accessMessages);
  const { wasTried } = useContext(FormContext);
  const [typed, setTyped] = useState('');
  const [places] = useState(() => [...new Set([...Object.keys(offers), ...draft.places])]);
  const nameOf = usePlaceName(places);
  const isOffered = (place: string): boolean =>
    draft.roles.every((urn) => offers[place]?.some((role) => role.urn === urn));
  const toggle = (place: string, isOn: boolean): void =>
    onChange({
      ...draft,
      places: isOn ? [...draft.places, place] : draft.places.filter((other) => other !== place),
    });
  return (
    <Stack $gap={4} role="group" aria-label={t.tenants}>
      <span style={{ fontWeight: 500 }}>{t.tenants}</span>
      {places.length > PLACES_WITHOUT_SEARCH && (
        <Input
          aria-label={t.findTenant}
          placeholder={t.findTenant}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <List>
        {places
          .filter((place) => `${nameOf(place)} ${place}`.toLowerCase().includes(typed.trim().toLowerCase()))
          .map((place) => (
            <Choice key={place}>
              <Checkbox
                checked={draft.places.includes(place)}
                disabled={!isOffered(place) && !draft.places.includes(place)}
                onChange={({ currentTarget }) => toggle(place, currentTarget.checked)}
              />
              <Clipped>{nameOf(place)}</Clipped>
              {!isOffered(place) && <Muted>{t.notThere}</Muted>}
            </Choice>
          ))}
      </List>
      {wasTried && draft.places.length === 0 && (
        <span role="alert" style={{ color: color.critical }}>
          {t.needsTenant}
        </span>
      )}
    </Stack>
  );
}

const List = styled.div`
  max-height: 168px;
  padding: 2px 8px;
  overflow: auto;
  ${scrollCue}
  border: ${line};
  border-radius: ${radius.control};
`;
