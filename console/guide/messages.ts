import { defineMessages, plural } from '../../shared/ui/catalogue';

export const guideMessages = defineMessages('guide', {
  contents: 'Contents',
  back: 'Back',
  search: 'Search the guide',
  found: plural('{count} section', '{count} sections'),
  nothingFound: 'No section has all of those words.',
  inEnglish: 'The guide is in English.',
});
