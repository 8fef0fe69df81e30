import { X } from 'lucide-react';
import {
  useId,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { keyframes, styled } from 'styled-components';
import { useMessages } from './catalogue';
import { Button, IconButton, type Look } from './controls';
import { FormContext } from './Field';
import { showFirstFault, takeFocus } from './focus';
import { useUnsavedWarning } from './hooks';
import { Row, Spacer, Stack, Strong } from './layout';
import { kitMessages } from './messages';
import { useAction } from './request';
import { CountLoading, Failure, Spinner } from './States';
import { color, line, overlayShadow, radius } from './tokens';

interface Props {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  width?: number;
  children: ReactNode;
}

/** A modal that is open for as long as it is drawn. */
export function Dialog({ title, onClose, width = 480, children }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input, select, textarea, [type=submit]')?.focus();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    <Box
      ref={dialog}
      part="dialog"
      aria-labelledby={titleId}
      style={{ width }}
      onKeyDown={(event) => {
        event.stopPropagation();
        // Browsers ignore a refused `cancel` the second time, so the key is taken before it becomes one.
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onClose?.();
      }}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
    >
      <Stack>
        <Row>
          <DialogTitle id={titleId}>{title}</DialogTitle>
          {onClose && (
            <IconButton aria-label={t.dismiss} onClick={onClose}>
              <X />
            </IconButton>
          )}
        </Row>
        {children}
      </Stack>
    </Box>
  );
}

interface FormProps extends Props {
  onClose: () => void;
  submitLabel: string;
  submitLook?: Look;
  /** It stays open, with what was typed, if this rejects. */
  onSubmit: () => Promise<unknown>;
  /** For a form that is used again and again. */
  staysOpen?: boolean;
  /** `onSubmit` puts something else in its place, so it is not closed. */
  leadsOn?: boolean;
  /** False while a field shows a problem of its own. */
  isValid?: boolean;
  isDisabled?: boolean;
  /** Something was typed that closing would lose. */
  hasEdits?: boolean;
  /** The request members that have a `Field`, which then shows the server's complaint itself. */
  fields?: string[];
}

export function FormDialog(props: FormProps): ReactNode {
  const {
    onClose,
    onSubmit,
    submitLabel,
    submitLook = 'primary',
    isValid = true,
    hasEdits = false,
    children,
  } = props;
  const t = useMessages(kitMessages);
  const { run, isBusy, error } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const [tries, setTries] = useState(0);
  const wasTried = tries > 0;
  const [isLeaving, setLeaving] = useState(false);
  const [loading, countLoading] = useReducer((count: number, change: number) => count + change, 0);
  // A field that has not arrived cannot show its problem, so a press would be dropped without a word.
  const isDisabled = props.isDisabled || (!isValid && loading > 0);
  useUnsavedWarning(hasEdits);
  useLayoutEffect(() => {
    if (tries > 0) showFirstFault(form.current);
  }, [tries, error]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTries(tries + 1);
    if (isValid && !isDisabled)
      run(() => onSubmit().then(props.staysOpen || props.leadsOn ? () => setTries(0) : onClose));
  }
  const leave = (): void => (hasEdits && !isBusy ? setLeaving(true) : onClose());

  return (
    <Dialog title={props.title} width={props.width} onClose={leave}>
      <Stack as="form" ref={form} noValidate onSubmit={submit}>
        <FormContext.Provider value={{ wasTried, error }}>
          <CountLoading.Provider value={countLoading}>{children}</CountLoading.Provider>
        </FormContext.Provider>
        {error && !props.fields?.includes(error.field ?? '') && <Failure error={error} />}
        {isLeaving ? (
          <Buttons key="leaving" $wrap role="alert">
            <Strong>{t.discardQuestion}</Strong>
            <Spacer />
            <Button ref={takeFocus} onClick={() => setLeaving(false)}>
              {t.keepEditing}
            </Button>
            <Button $look="danger" onClick={onClose}>
              {t.discard}
            </Button>
          </Buttons>
        ) : (
          <Buttons $wrap>
            {isBusy && <Spinner role="img" aria-label={t.working} />}
            <Spacer />
            <Button onClick={leave}>{props.staysOpen && !hasEdits ? t.close : t.cancel}</Button>
            <Button type="submit" $look={submitLook} disabled={isDisabled} aria-busy={isBusy}>
              {submitLabel}
            </Button>
          </Buttons>
        )}
      </Stack>
    </Dialog>
  );
}

const moreBelow = keyframes`from, 99% { box-shadow: 0 -1px ${color.border}; }`;

/** They stay in view while a long form scrolls, under a line for as long as they cover some of it. */
const Buttons = styled(Row)`
  position: sticky;
  bottom: -20px;
  z-index: 1;
  justify-content: end;
  margin: -8px -20px -20px;
  padding: 8px 20px 20px;
  background: ${color.surface};
  animation: ${moreBelow} linear;
  animation-timeline: scroll();
`;

const Box = styled.dialog`
  max-width: calc(100vw - 24px);
  /* Held by its top, so that it does not jump as its content grows. */
  max-height: calc(88vh - 12px);
  margin: 12vh auto auto;
  padding: 12px 20px 20px;
  scroll-padding-bottom: 72px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
  color: ${color.text};
  box-shadow: ${overlayShadow};

  &::backdrop {
    background: ${color.backdrop};
  }
`;

const DialogTitle = styled.h2`
  flex: 1;
  padding: 6px 0;
  font-size: 15px;
  font-weight: 600;
  overflow-wrap: anywhere;
`;
