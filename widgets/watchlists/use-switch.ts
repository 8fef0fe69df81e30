import { asMerlonError } from '../../shared/client/errors';
import { useChanged } from '../../shared/ui/changes';
import { readAgain, useAction } from '../../shared/ui/request';
import { useToast } from '../../shared/ui/Toasts';

/** Makes a small change at once, and says how it went. `work` gives the words for its success. */
export function useSwitch(): (action: string, work: () => Promise<string>, detail?: object) => void {
  const { run } = useAction();
  const changed = useChanged();
  const toast = useToast();
  return (action, work, detail) =>
    run(async () => {
      try {
        changed(action, await work(), detail);
      } catch (error) {
        toast({ text: asMerlonError(error).message, isError: true, cause: error });
        // Part of it may have been done.
        readAgain();
      }
    });
}
