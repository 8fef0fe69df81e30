import { wordsOf, type Words } from '../../report/words';
import { useMessages } from '../catalogue';
import { useDisplay } from '../display';
import { useFormats } from '../Time';
import { reportMessages } from './messages';

export function useWords(): Words {
  const formats = useFormats();
  return wordsOf(useMessages(reportMessages), useDisplay().locale, (time) => formats.time(time, 'second'));
}
