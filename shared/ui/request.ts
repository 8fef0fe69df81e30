import { atom } from 'nanostores';
import { createContext, useCallback, useContext, useEffect, useLayoutEffect, useState } from 'react';
import { asMerlonError, type MerlonError } from '../client/errors';
import { useEvent } from './hooks';

export interface Request<T> {
  /** The last answer. It stays while a newer one loads, and goes when that fails. */
  data: T | undefined;
  /** What the running load has reported so far. */
  interim?: T;
  error: MerlonError | undefined;
  isLoading: boolean;
  reload: () => void;
}

interface Outcome<T> {
  key: string;
  data?: T;
  error?: MerlonError;
}

export const $revision = atom(0);
export const RevisionContext = createContext(0);

/** After a change that shows in many places, such as a ban: every widget on the page reads its data again. */
export function readAgain(): void {
  $revision.set($revision.get() + 1);
}

type Load<T> = (signal: AbortSignal, report: (interim: NoInfer<T>) => void) => Promise<T>;

/** Loads whenever `inputs` change by value. A newer load cancels the running one. Without `load`, it rests. */
export function useRequest<T>(inputs: unknown, load: Load<T> | undefined): Request<T> {
  return useLoad(useEffect, inputs, load);
}

/** The same for what a page cannot do without. It starts before the next paint, where others wait until after it. */
export function useUrgentRequest<T>(inputs: unknown, load: Load<T>): Request<T> {
  return useLoad(useLayoutEffect, inputs, load);
}

function useLoad<T>(useStart: typeof useEffect, inputs: unknown, load: Load<T> | undefined): Request<T> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<T>>();
  const [reported, setReported] = useState<Outcome<T>>();
  const revision = useContext(RevisionContext);
  const key = load && JSON.stringify([inputs, attempt, revision]);
  const start = useEvent(async (signal: AbortSignal, report: (data: T) => void) => load?.(signal, report));

  useStart(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const settle = (result: Omit<Outcome<T>, 'key'>): void => {
      if (!controller.signal.aborted) setOutcome({ key, ...result });
    };
    start(controller.signal, (data) => controller.signal.aborted || setReported({ key, data })).then(
      (data) => settle({ data }),
      (error: unknown) => settle({ error: asMerlonError(error) }),
    );
    return () => controller.abort();
  }, [key, start]);

  const isCurrent = outcome?.key === key;
  return {
    data: key === undefined ? undefined : outcome?.data,
    interim: !isCurrent && reported?.key === key ? reported?.data : undefined,
    error: isCurrent ? outcome?.error : undefined,
    isLoading: key !== undefined && !isCurrent,
    reload: useCallback(() => setAttempt((count) => count + 1), []),
  };
}

export interface Action {
  /** Ignored while an earlier one runs, so that a double click does nothing twice. */
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error: MerlonError | undefined;
}

/** A change that the person asked for, with its progress and its failure. */
export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: MerlonError }>({ isBusy: false });
  const run = useEvent((work: () => Promise<unknown>) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (failure: unknown) => {
        const error = asMerlonError(failure);
        // Otherwise the form would open again on the version that was refused.
        if (error.code === 'VERSION_CONFLICT') readAgain();
        setState({ isBusy: false, error });
      },
    );
  });
  return { run, isBusy: state.isBusy, error: state.error };
}
