import { defineMessages, fill } from '../../shared/ui/catalogue';

/** Apart from the rest, because every value's menu loads it. */
export const offerMessages = defineMessages('tracer-offer', {
  offer: 'Add to a graph…',
  title: 'Add to a graph',
  graph: 'Graph',
  aNewOne: 'A new graph',
  add: 'Add',
  added: fill('Added to {name}.'),
  open: 'Open the graph',
});
