import { useMessages } from './catalogue';
import { kitMessages } from './messages';
import { useToast } from './Toasts';

export function useCopy(): (text: string) => void {
  const t = useMessages(kitMessages);
  const toast = useToast();
  return (text) => {
    // The clipboard is missing altogether on pages that are not served securely.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => toast({ text: t.copied }),
        () => toast({ text: t.copyFailed, isError: true }),
      );
  };
}
