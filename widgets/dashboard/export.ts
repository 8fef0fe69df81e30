import type { ExportedFigure } from '../../shared/api/dashboard';
import type { Destination } from '../../shared/search/address';
import type { SearchState } from '../../shared/search/state';
import type { Figure } from '../../shared/ui/tiles/tile';
import type { TileOutcome } from '../../shared/ui/tiles/TileCard';

/** One row for each figure and entry. A tile with no figures to give has a row that says why. */
export function exportedFigures(
  outcomes: TileOutcome[],
  addressOf: (destination: Destination) => string,
  notLoaded: string,
): ExportedFigure[] {
  function cellsOf({ value, to }: Figure): ExportedFigure {
    const { time_range }: Partial<SearchState> = to.state ?? {};
    const span = time_range && 'start' in time_range ? time_range : undefined;
    return { value, start_time: span?.start, end_time: span?.end, link: addressOf(to) };
  }

  return outcomes.flatMap(({ title: tile, data, error }): ExportedFigure[] => {
    if (!data) return [{ tile, note: error?.message ?? notLoaded }];
    const { headlines = [], table, entries = [], empty } = data;
    const figures = (table?.rows ?? []).flatMap(({ label, title = label, figures }) =>
      figures.flatMap((figure, index) =>
        figure ? [{ item: title, measure: table?.columns[index]?.label, ...cellsOf(figure) }] : [],
      ),
    );
    const listed = entries
      .filter(({ isDone }) => isDone === undefined)
      .map(({ title, detail, time, to, href }) => ({
        item: title,
        start_time: time,
        note: detail,
        link: to ? addressOf(to) : href,
      }));
    return [
      ...headlines.map((headline) => ({ item: headline.label, ...cellsOf(headline) })),
      ...(empty ? [{ note: empty }] : [...figures, ...listed]),
    ].map((cells) => ({ tile, ...cells }));
  });
}
