import { css, styled } from 'styled-components';
import { color, font, line, radius } from './tokens';

const LOOKS = {
  primary: `border-color: transparent; background: ${color.accent}; color: ${color.onFill};`,
  danger: `border-color: transparent; background: ${color.critical}; color: ${color.onFill};`,
  quiet: 'border-color: transparent; background: none; padding: 0 8px;',
};

export type Look = keyof typeof LOOKS;

export const Button = styled.button.attrs<{ $look?: Look }>(({ type }) => ({ type: type ?? 'button' }))`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: 32px;
  height: 32px;
  padding: 0 12px;
  border: ${line};
  border-radius: ${radius.control};
  background: ${color.surface};
  font-weight: 500;
  white-space: nowrap;
  ${({ $look }) => $look && LOOKS[$look]}

  &[data-icon='true'] {
    padding: 0 7px;
  }
  &:hover:enabled {
    ${({ $look }) => ($look && $look !== 'quiet' ? 'filter: brightness(1.08);' : `background: ${color.sunken};`)}
  }
  &:disabled {
    opacity: 0.55;
    cursor: not-allowed;
  }
`;

export const IconButton = styled(Button)`
  padding: 0;
  border-color: transparent;
  background: none;
  color: ${color.muted};
`;

export const LinkButton = styled.button.attrs({ type: 'button' })`
  min-height: 24px;
  color: ${color.accent};

  &:hover:enabled {
    text-decoration: underline;
  }
  &:disabled {
    color: ${color.muted};
    cursor: not-allowed;
  }
`;

const box = css`
  width: 100%;
  min-width: 0;
  height: 32px;
  padding: 5px 8px;
  border: 1px solid ${color.borderStrong};
  border-radius: ${radius.control};
  background: ${color.surface};

  &:placeholder-shown {
    text-overflow: ellipsis;
  }
  &::placeholder {
    color: ${color.muted};
  }
  &[aria-invalid='true'] {
    border-color: ${color.critical};
  }
`;

export const Input = styled.input`
  ${box}
`;

export const Select = styled.select`
  ${box}
  padding: 0 4px;
`;

export const TextArea = styled.textarea`
  ${box}
  display: block;
  height: auto;
  resize: vertical;
`;

export const Checkbox = styled.input.attrs({ type: 'checkbox' })`
  flex: none;
  width: 14px;
  height: 14px;
  margin: 0;
  cursor: pointer;
`;

/** A checkbox or radio button with its words. */
export const Choice = styled.label`
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;
  min-height: 26px;
  cursor: pointer;
`;

const TONES = {
  plain: [color.muted, color.sunken],
  accent: [color.accent, color.accentSoft],
  critical: [color.critical, color.criticalSoft],
  warning: [color.medium, color.mediumSoft],
  good: [color.good, color.goodSoft],
};

export type Tone = keyof typeof TONES;

export function toned({ $tone = 'plain' }: { $tone?: Tone }): string {
  return `color: ${TONES[$tone][0]}; background: ${TONES[$tone][1]};`;
}

export const Pill = styled.span<{ $tone?: Tone }>`
  display: inline-flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
  padding: 1px 8px;
  border-radius: 12px;
  font-size: 12px;
  font-weight: 500;
  white-space: nowrap;
  ${toned}
`;

export const Key = styled.kbd`
  padding: 0 5px;
  border: ${line};
  border-radius: 4px;
  color: ${color.muted};
  font: 11px/18px ${font.text};
  white-space: nowrap;
`;
