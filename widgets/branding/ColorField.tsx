import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { isColor } from '../../shared/brand/colors';
import { contrastWarning, type ColorName } from '../../shared/brand/look';
import { useMessages } from '../../shared/ui/catalogue';
import { Input, LinkButton } from '../../shared/ui/controls';
import { TextField } from '../../shared/ui/Field';
import { Notice } from '../../shared/ui/States';
import { brandingMessages } from './messages';

interface Props {
  name: ColorName;
  value: string;
  /** What applies while it is empty. */
  fallback: string;
  onChange: (value: string) => void;
}

export function ColorField({ name, value, fallback, onChange }: Props): ReactNode {
  const t = useMessages(brandingMessages);
  const typed = value.trim();
  const shown = isColor(typed) ? typed.toLowerCase() : fallback;
  const warning = contrastWarning(name, shown);
  return (
    <Whole>
      <TextField
        label={t[name]}
        name={`settings.${name}`}
        placeholder={fallback}
        problem={typed !== '' && !isColor(typed) && t.badColor}
        {...{ value, onChange }}
      />
      <Well
        type="color"
        aria-label={t.pick({ name: t[name] })}
        value={shown}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Warning role="status">
        {warning && (
          <Notice tone="warning">
            {t.poorContrast({ name: t[name], ratio: warning.ratio })}{' '}
            <Fix onClick={() => onChange(warning.suggestion)}>
              {t.useShade({ color: warning.suggestion })}
            </Fix>
          </Notice>
        )}
      </Warning>
    </Whole>
  );
}

const Whole = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 40px;
  align-content: start;
  column-gap: 8px;
`;

const Well = styled(Input)`
  margin-top: 24px;
  padding: 2px 4px;
  cursor: pointer;
`;

const Warning = styled.div`
  grid-column: 1 / -1;

  > * {
    margin-top: 8px;
  }
`;

// It must stay readable when the saved accent is not.
const Fix = styled(LinkButton)`
  color: inherit;
  text-decoration: underline;
`;
