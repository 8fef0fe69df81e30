import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MerlonError } from '../client/errors';
import { BackLink } from './BackLink';
import { defineMessages, useMessages } from './catalogue';
import { ChangeDialog } from './changes';
import { takeFocus } from './focus';
import { Stack } from './layout';
import { useTenant } from './tenant';

const messages = defineMessages('two-step', { review: 'Review', back: 'Back to editing' });

/** Whether the review shows, and the way to change that. */
export type Step = [isReviewing: boolean, setReviewing: (isReviewing: boolean) => void];

export function useStep(): Step {
  return useState(false);
}

interface Props {
  title: string;
  step: Step;
  saveLabel: string;
  width?: number;
  isValid?: boolean;
  hasEdits: boolean;
  /** The review is not complete yet. */
  isWaiting?: boolean;
  /** The request members that have a field. A complaint about one leads back to the form. */
  fields?: string[];
  review: ReactNode;
  onSave: () => Promise<unknown>;
  /** The form. Its state must be the caller's, since it is not drawn during the review. */
  children: ReactNode;
}

/** A form whose save comes after a review of its effect. */
export function TwoStepDialog({
  step,
  saveLabel,
  isWaiting,
  review,
  onSave,
  children,
  ...form
}: Props): ReactNode {
  const t = useMessages(messages);
  const { show } = useTenant();
  const [isReviewing, setReviewing] = step;

  async function submit(): Promise<void> {
    if (!isReviewing) return setReviewing(true);
    try {
      await onSave();
      show(undefined);
    } catch (error) {
      if (error instanceof MerlonError && form.fields?.includes(error.field ?? '')) setReviewing(false);
      throw error;
    }
  }

  return (
    <ChangeDialog
      {...form}
      submitLabel={isReviewing ? saveLabel : t.review}
      isDisabled={isReviewing && (isWaiting === true || !form.hasEdits)}
      onSubmit={submit}
      leadsOn
    >
      {isReviewing ? (
        // It takes the focus from the button, so that a key that is held down saves nothing.
        <Review ref={takeFocus} tabIndex={-1}>
          <BackLink onClick={() => setReviewing(false)}>{t.back}</BackLink>
          {review}
        </Review>
      ) : (
        children
      )}
    </ChangeDialog>
  );
}

const Review = styled(Stack)`
  outline: none;
`;
