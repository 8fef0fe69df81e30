/** Loading, empty and failed each look different, and say what to do next. */
import { Ban, CircleAlert, Clock, Info, LoaderCircle, Lock, type LucideIcon } from 'lucide-react';
import {
  Component,
  createContext,
  Suspense,
  useContext,
  useEffect,
  useLayoutEffect,
  useState,
  type ReactNode,
} from 'react';
import { keyframes, styled } from 'styled-components';
import { asMerlonError, type ErrorKind, type MerlonError } from '../client/errors';
import { SECOND } from '../time/relative';
import { useMessages } from './catalogue';
import { Button, toned, type Tone } from './controls';
import { useSentence } from './language';
import { Muted, Row, Strong } from './layout';
import { forgetFailedLoads, onDemand } from './lazy';
import { kitMessages } from './messages';
import type { Request } from './request';
import { TenantContext } from './tenant';
import { visible } from './text';
import { color, radius } from './tokens';

/** Counts the parts of a form that are loading. */
export const CountLoading = createContext<((change: number) => void) | undefined>(undefined);

export function Loading({ label, isLarge }: { label?: string; isLarge?: boolean }): ReactNode {
  const t = useMessages(kitMessages);
  const count = useContext(CountLoading);
  useLayoutEffect(() => {
    count?.(1);
    return () => count?.(-1);
  }, [count]);
  const content = (
    <Row role="status">
      <Spinner />
      <Muted>{label ?? t.loading}</Muted>
    </Row>
  );
  return isLarge ? <Centre>{content}</Centre> : content;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: ReactNode;
  isAlert?: boolean;
  /** Buttons for what to do next. */
  children?: ReactNode;
  foot?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, isAlert, children, foot }: EmptyProps): ReactNode {
  return (
    <Centre role={isAlert ? 'alert' : undefined}>
      <Emblem $tone={isAlert ? 'critical' : 'plain'}>
        <Icon />
      </Emblem>
      <Strong>{title}</Strong>
      {hint && <Hint>{hint}</Hint>}
      <Row $wrap>{children}</Row>
      {foot}
    </Centre>
  );
}

export function Notice({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <NoticeBox $tone={tone} role={tone === 'critical' ? 'alert' : undefined}>
      {tone === 'critical' ? <CircleAlert /> : <Info />}
      <div>{children}</div>
    </NoticeBox>
  );
}

const ICONS: Partial<Record<ErrorKind, LucideIcon>> = {
  auth: Lock,
  forbidden: Lock,
  'rate-limit': Clock,
  unsupported: Ban,
};

// If its code cannot be fetched, the failure stands without it.
const ErrorReference = onDemand<{ error: MerlonError }>(() =>
  import('./ErrorReference').then(
    (loaded) => loaded.ErrorReference,
    () => () => null,
  ),
);

export function Reference({ error }: { error: MerlonError }): ReactNode {
  return (
    error.reference && (
      // Its line is kept free, so that no button moves when it comes.
      <div style={{ minHeight: 24, justifyContent: 'inherit' }}>
        <Suspense>
          <ErrorReference error={error} />
        </Suspense>
      </div>
    )
  );
}

interface FailureProps {
  error: MerlonError;
  /** What failed, in place of the error's kind. */
  title?: string;
  onRetry?: () => void;
  isLarge?: boolean;
}

export function Failure({ error, title, onRetry, isLarge }: FailureProps): ReactNode {
  const sentence = useSentence();
  const t = useMessages(kitMessages);
  const vendorUrl = useContext(TenantContext)?.tenant.vendor_url;
  const heading = title ?? t[`error_${error.kind}`];
  const cause = visible(sentence(error.message));
  const isFinal = error.kind === 'unsupported' || error.kind === 'forbidden';
  const next = (
    <>
      {onRetry && !isFinal && <RetryButton key={error.retryAt} at={error.retryAt} onRetry={onRetry} />}
      {vendorUrl && ['UPSTREAM_FORBIDDEN', 'UNEXPECTED_ANSWER', 'NOT_FOUND'].includes(error.code ?? '') && (
        <a href={vendorUrl} target="_blank" rel="noreferrer">
          {t.vendorConsole}
        </a>
      )}
    </>
  );
  if (isLarge) {
    return (
      <Empty
        icon={ICONS[error.kind] ?? CircleAlert}
        title={heading}
        hint={cause}
        foot={<Reference error={error} />}
        isAlert
      >
        {next}
      </Empty>
    );
  }
  return (
    <Notice tone={error.kind === 'unsupported' ? 'plain' : 'critical'}>
      <Strong>{t.sentence({ text: heading })}</Strong> {cause}
      <NextSteps $wrap>{next}</NextSteps>
      <Reference error={error} />
    </Notice>
  );
}

function RetryButton({ at = 0, onRetry }: { at?: number; onRetry: () => void }): ReactNode {
  const t = useMessages(kitMessages);
  const [now, setNow] = useState(Date.now);
  const seconds = Math.ceil((at - now) / SECOND);
  useEffect(() => {
    if (at <= now) return;
    const timer = setTimeout(() => setNow(Date.now()), Math.min(SECOND, at - now));
    return () => clearTimeout(timer);
  }, [at, now]);
  return (
    <Button disabled={seconds > 0} onClick={onRetry}>
      {seconds > 0 ? t.retryIn({ seconds }) : t.retry}
    </Button>
  );
}

interface LoadedProps<T> {
  request: Request<T>;
  failureTitle?: string;
  children: (data: T) => ReactNode;
}

/** Draws a request's answer, or its loading or failed state. */
export function Loaded<T>({ request, failureTitle, children }: LoadedProps<T>): ReactNode {
  if (request.error) return <Failure error={request.error} title={failureTitle} onRetry={request.reload} />;
  if (request.data !== undefined) return children(request.data);
  return request.isLoading ? <Loading /> : null;
}

interface BoundaryProps {
  isLarge?: boolean;
  fallback?: ReactNode;
  /** Drawn over a failure, such as the way out that the lost part would have had. */
  beforeFailure?: ReactNode;
  onError?: (error: MerlonError) => void;
  children: ReactNode;
}

/** Waits for lazy code, and keeps one part's crash from taking the rest with it. */
export class Boundary extends Component<BoundaryProps, { error?: MerlonError }> {
  static override contextType = TenantContext;
  declare context: React.ContextType<typeof TenantContext>;
  override state: { error?: MerlonError } = {};

  static getDerivedStateFromError(error: unknown): { error: MerlonError } {
    return { error: asMerlonError(error) };
  }

  override componentDidCatch(error: unknown): void {
    (this.props.onError ?? this.context?.reportError)?.(asMerlonError(error));
  }

  override render(): ReactNode {
    const { isLarge, fallback = null, beforeFailure, children } = this.props;
    const { error } = this.state;
    if (!error) return <Suspense fallback={fallback}>{children}</Suspense>;
    const retry = (): void => {
      forgetFailedLoads();
      this.setState({ error: undefined });
    };
    return (
      <>
        {beforeFailure}
        <Failure error={error} isLarge={isLarge} onRetry={retry} />
      </>
    );
  }
}

const turn = keyframes`to { transform: rotate(1turn); }`;

export const Spinner = styled(LoaderCircle)`
  color: ${color.muted};
  @media (prefers-reduced-motion: no-preference) {
    animation: ${turn} 1s linear infinite;
  }
`;

const Centre = styled.div`
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: 8px;
  height: 100%;
  min-height: 160px;
  padding: 24px;
  text-align: center;
`;

const Emblem = styled.span<{ $tone: Tone }>`
  display: grid;
  padding: 12px;
  border-radius: 50%;
  ${toned}
`;

const Hint = styled(Muted)`
  max-width: 440px;
  overflow-wrap: anywhere;
`;

const NoticeBox = styled.div<{ $tone: Tone }>`
  display: grid;
  flex: none;
  grid-template-columns: 16px minmax(0, 1fr);
  gap: 8px;
  padding: 8px 12px;
  border-radius: ${radius.control};
  overflow-wrap: anywhere;
  ${toned}

  > svg {
    margin-top: 2px;
  }
  > div {
    color: ${color.text};
  }
`;

const NextSteps = styled(Row)`
  &:not(:empty) {
    margin-top: 8px;
  }
`;
