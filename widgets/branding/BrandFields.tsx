import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/branding';
import { darkAccentOf, overridden } from '../../shared/brand/look';
import { COLORS } from '../../shared/brand/palette';
import { useMessages } from '../../shared/ui/catalogue';
import { SelectField, TextField } from '../../shared/ui/Field';
import { Muted, Stack, Strong } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { useTenant } from '../../shared/ui/tenant';
import { STANDARD_RADIUS } from '../../shared/ui/tokens';
import { ColorField } from './ColorField';
import { COLOR_NAMES, faultsOf, settingsOf, withoutFaults } from './draft';
import { brandingMessages } from './messages';
import { PictureField } from './PictureField';

const RADII = Array.from({ length: api.MAX_RADIUS + 1 }, (_, radius) => radius);

type TextName = 'name' | 'support_url' | 'sign_in_title' | 'sign_in_message';

interface Props {
  draft: api.BrandSettings;
  inherited: api.BrandSettings | undefined;
  typedHosts: string;
  isDisabled: boolean;
  /** It rises with each save or discard, which ends the complaint about a refused file. */
  starts: number;
  onChange: (change: api.BrandSettings) => void;
  onHosts: (text: string) => void;
}

export function BrandFields({
  draft,
  inherited = {},
  typedHosts,
  isDisabled,
  starts,
  onChange,
  onHosts,
}: Props): ReactNode {
  const t = useMessages(brandingMessages);
  const { actor } = useTenant();
  const settings = settingsOf(draft);
  const { accent, accent_dark } = overridden(inherited, { accent: withoutFaults(settings).accent });
  const fallbacks = {
    accent: inherited.accent ?? COLORS.accent[0],
    accent_dark: accent_dark ?? (accent ? darkAccentOf(accent) : COLORS.accent[1]),
    navigation: inherited.navigation ?? COLORS.nav[0],
  };
  const text = (name: TextName): Omit<Parameters<typeof TextField>[0], 'label'> => ({
    name: `settings.${name}`,
    value: draft[name] ?? '',
    placeholder: inherited[name] ?? (name === 'name' ? api.STANDARD_NAME : undefined),
    onChange: (value) => onChange({ [name]: value }),
  });
  const unset = (name: 'font' | 'radius', value: string): string =>
    (inherited[name] === undefined ? t.standard : t.inherited)({ value });

  return (
    <Stack as="fieldset" disabled={isDisabled} style={{ minWidth: 0 }}>
      <Group title={t.identity}>
        <Pair>
          <TextField {...text('name')} label={t.name} maxLength={api.MAX_BRAND_NAME_LENGTH} />
          <TextField
            {...text('support_url')}
            label={t.support}
            hint={t.supportHint}
            problem={faultsOf(settings).includes('support_url') && t.badSupport}
          />
          {(['logo', 'favicon'] as const).map((name) => (
            <PictureField
              key={name + starts}
              name={name}
              value={draft[name]}
              inherited={inherited[name]}
              onChange={(value) => onChange({ [name]: value })}
            />
          ))}
        </Pair>
      </Group>
      <Group title={t.look}>
        <Pair>
          {COLOR_NAMES.map((name) => (
            <ColorField
              key={name}
              name={name}
              value={draft[name] ?? ''}
              fallback={fallbacks[name]}
              onChange={(value) => onChange({ [name]: value })}
            />
          ))}
          <SelectField<api.BrandFont | ''>
            label={t.font}
            options={['', ...api.BRAND_FONTS]}
            labelOf={(font) =>
              font ? t[`font_${font}`] : unset('font', t[`font_${inherited.font ?? 'inter'}`])
            }
            value={draft.font ?? ''}
            onChange={(font) => onChange({ font: font || undefined })}
          />
          <SelectField<number | ''>
            label={t.radius}
            options={['', ...RADII]}
            labelOf={(count) =>
              count === ''
                ? unset('radius', t.pixels({ count: inherited.radius ?? STANDARD_RADIUS }))
                : t.pixels({ count })
            }
            value={draft.radius ?? ''}
            onChange={(radius) => onChange({ radius: radius === '' ? undefined : radius })}
          />
        </Pair>
      </Group>
      <Group title={t.signInPage}>
        <TextField
          {...text('sign_in_title')}
          label={t.signInTitle}
          maxLength={api.MAX_SIGN_IN_TITLE_LENGTH}
        />
        <TextField
          {...text('sign_in_message')}
          label={t.signInMessage}
          rows={2}
          maxLength={api.MAX_SIGN_IN_MESSAGE_LENGTH}
        />
        {actor.isOperator ? (
          <TextField
            label={t.hosts}
            name="hosts"
            hint={t.hostsHint}
            rows={2}
            value={typedHosts}
            onChange={onHosts}
          />
        ) : (
          <Muted as="p">
            {t.hostsByOperator} <Strong>{typedHosts.replaceAll('\n', ', ')}</Strong>
          </Muted>
        )}
      </Group>
    </Stack>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <Stack>
        <Strong as="h2">{title}</Strong>
        {children}
      </Stack>
    </Card>
  );
}

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 12px 16px;
`;
