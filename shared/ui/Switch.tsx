import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from './tokens';

interface Props extends Omit<ComponentProps<'button'>, 'onChange' | 'ref'> {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

/** For a setting that takes effect at once. Its children say the state in words. */
export function Switch({ isOn, onChange, children, ...rest }: Props): ReactNode {
  return (
    <Lever type="button" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)} {...rest}>
      <i />
      {children}
    </Lever>
  );
}

const Lever = styled.button`
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  min-height: 24px;

  i {
    display: flex;
    width: 28px;
    padding: 2px;
    border-radius: 8px;
    background: ${color.borderStrong};
  }
  i::before {
    content: '';
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: ${color.surface};
  }
  &[aria-checked='true'] i {
    justify-content: end;
    background: ${color.accent};
  }
  &:disabled {
    opacity: 0.55;
    cursor: not-allowed;
  }
`;
