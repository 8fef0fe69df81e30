import type { Placement } from '@floating-ui/dom';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentType,
  type KeyboardEvent,
  type ComponentProps,
  type ReactNode,
  type RefObject,
} from 'react';
import { styled } from 'styled-components';
import { Button } from './controls';
import { useEvent } from './hooks';
import { color, line, overlayShadow, radius } from './tokens';

export interface PopoverProps {
  /** The button's content. */
  trigger: ReactNode;
  /** The name of what opens. With `isIconOnly`, it names the button too. */
  label: string;
  isIconOnly?: boolean;
  as?: ComponentType<ComponentProps<'button'>>;
  role?: 'dialog' | 'menu';
  placement?: Placement;
  title?: string;
  tabIndex?: number;
  children: (close: () => void) => ReactNode;
}

const FOCUSABLE = ':is(input, select, button, a[href]):not(:disabled)';

/** A button that opens something beside itself, in the top layer, so that no container can clip it. */
export function Popover(props: PopoverProps): ReactNode {
  const {
    trigger,
    label,
    isIconOnly,
    as: Trigger = Button,
    role = 'dialog',
    title,
    tabIndex,
    children,
  } = props;
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = useEvent(() => {
    button.current?.focus();
    setOpen(false);
  });
  return (
    <>
      <Trigger
        ref={button}
        type="button"
        title={title}
        tabIndex={tabIndex}
        aria-label={isIconOnly ? label : undefined}
        data-icon={isIconOnly}
        aria-haspopup={role}
        aria-expanded={isOpen}
        // Naming the target keeps a click on the button from counting as a click outside.
        popoverTarget={isOpen ? id : undefined}
        onClick={(event) => {
          event.preventDefault();
          setOpen(!isOpen);
        }}
      >
        {trigger}
      </Trigger>
      {isOpen && (
        <Floating
          {...{ id, role, label, close }}
          anchor={button}
          placement={props.placement}
          onDismiss={() => setOpen(false)}
        >
          {children(close)}
        </Floating>
      )}
    </>
  );
}

interface FloatingProps extends Pick<PopoverProps, 'role' | 'label' | 'placement'> {
  id: string;
  anchor: RefObject<HTMLElement | null>;
  close: () => void;
  onDismiss: () => void;
  children: ReactNode;
}

function Floating({
  id,
  role,
  label,
  anchor,
  placement = 'bottom-start',
  close,
  onDismiss,
  children,
}: FloatingProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const dismiss = useEvent(onDismiss);

  useLayoutEffect(() => {
    const [reference, floating] = [anchor.current, box.current];
    if (!reference || !floating) return;
    const controller = new AbortController();
    floating.showPopover();
    floating.addEventListener('toggle', (event) => event.newState === 'closed' && dismiss(), controller);
    (floating.querySelector<HTMLElement>(FOCUSABLE) ?? floating).focus({ preventScroll: true });
    // The code that places it is not needed for a first row, so it loads now. Until then, the box takes keys unseen.
    Object.assign(floating.style, { opacity: 0, pointerEvents: 'none' });
    const moveTo = (x: number, y: number): void =>
      void Object.assign(floating.style, { left: `${x}px`, top: `${y}px`, opacity: '', pointerEvents: '' });
    const { left, bottom } = reference.getBoundingClientRect();
    import('./place').then(
      ({ keepBeside }) => keepBeside(reference, placement, floating, moveTo, controller.signal),
      () => moveTo(left, bottom),
    );
    return () => controller.abort();
  }, [anchor, placement, dismiss]);

  function onKeyDown(event: KeyboardEvent): void {
    // The page's own keys must not act behind it.
    event.stopPropagation();
    if (event.key === 'Escape' || (event.key === 'Tab' && role === 'menu')) {
      if (event.key === 'Escape') event.preventDefault();
      return close();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (role !== 'menu' || !step) return;
    event.preventDefault();
    const items = [...event.currentTarget.querySelectorAll<HTMLElement>(FOCUSABLE)];
    items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
  }

  return (
    <Box
      ref={box}
      id={id}
      popover="auto"
      role={role}
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onClick={(event) => event.stopPropagation()}
    >
      {children}
    </Box>
  );
}

const Box = styled.div`
  inset: 0 auto auto 0;
  width: max-content;
  min-width: 180px;
  max-width: min(360px, 100vw - 16px);
  max-height: min(520px, 100vh - 16px);
  margin: 0;
  padding: 12px;
  overflow: auto;
  border: ${line};
  border-radius: ${radius.card};
  outline: none;
  background: ${color.surface};
  color: ${color.text};
  box-shadow: ${overlayShadow};
  font-size: 13px;
  font-weight: 400;
  text-align: start;
  white-space: normal;
  cursor: auto;

  &[role='menu'] {
    padding: 4px;
  }
`;
