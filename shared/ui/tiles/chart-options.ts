/** ApexCharts' settings for each kind of chart. Colours are CSS variables, so a chart follows the theme as it is drawn. */
import type { ApexOptions } from 'apexcharts';
import { color } from '../tokens';
import type { ChartKind, FigureTable } from './tile';

/** A long category flattens the chart. */
const MAX_TICK_LENGTH = 22;
const WIDTH_OF_TICK = 110;
const HEIGHT_OF_BAR = 44;

export interface Plot {
  kind: ChartKind;
  ticks: string[];
  /** By column, then by row. */
  values: number[][];
  colors: string[];
}

export function plotOf(kind: ChartKind, { columns, rows }: FigureTable): Plot {
  return {
    kind,
    ticks: rows.map(({ label, tick = label }) => {
      const letters = [...tick];
      return letters.length > MAX_TICK_LENGTH ? `${letters.slice(0, MAX_TICK_LENGTH - 1).join('')}…` : tick;
    }),
    values: columns.map((_, index) => rows.map(({ figures }) => figures[index]?.value ?? 0)),
    colors: (kind === 'ring' ? rows : columns).map((part) => part.color ?? color.chart),
  };
}

export function optionsFor(
  { kind, ticks, values, colors }: Plot,
  [width, height]: [number, number],
  format: (value: number) => string,
): ApexOptions {
  const chart: ApexOptions['chart'] = {
    width,
    height,
    fontFamily: 'inherit',
    foreColor: color.muted,
    parentHeightOffset: 0,
    animations: { enabled: false },
    toolbar: { show: false },
    zoom: { enabled: false },
    redrawOnParentResize: false,
    redrawOnWindowResize: false,
  };
  const unchanged = { filter: { type: 'none' } };
  const common: ApexOptions = {
    colors,
    fill: { opacity: 1 },
    legend: { show: false },
    tooltip: { enabled: false },
    dataLabels: { enabled: false },
    states: { hover: unchanged, active: unchanged },
  };
  if (kind === 'ring') {
    const side = Math.min(width, height);
    return {
      ...common,
      chart: { ...chart, type: 'donut', width: side, height: side, sparkline: { enabled: true } },
      series: values[0],
      stroke: { colors: [color.surface], width: 2 },
      plotOptions: { pie: { expandOnClick: false, donut: { size: '68%' } } },
    };
  }

  const series = values.map((data) => ({ data }));
  const noAxis = { axisBorder: { show: false }, axisTicks: { show: false } };
  if (kind === 'bars') {
    return {
      ...common,
      chart: { ...chart, type: 'bar', height: Math.min(height, ticks.length * HEIGHT_OF_BAR + 16) },
      series,
      plotOptions: { bar: { horizontal: true, barHeight: '56%', dataLabels: { position: 'top' } } },
      dataLabels: {
        enabled: true,
        textAnchor: 'start',
        offsetX: 8,
        formatter: (value) => format(Number(value)),
        style: { colors: [color.text], fontWeight: 500 },
      },
      grid: { show: false, padding: { top: -24, bottom: -12, left: 4, right: 0 } },
      // The room past the longest bar is for its number.
      xaxis: {
        ...noAxis,
        categories: ticks,
        labels: { show: false },
        min: 0,
        max: Math.max(...values.flat()) * 1.3,
      },
      yaxis: { labels: { maxWidth: width / 2, style: { fontSize: '12px', colors: color.text } } },
    };
  }

  const every = Math.ceil((ticks.length * WIDTH_OF_TICK) / width);
  return {
    ...common,
    chart: { ...chart, type: 'bar', stacked: true },
    series,
    plotOptions: { bar: { columnWidth: '76%' } },
    grid: { borderColor: color.border, padding: { top: -16, bottom: -4, right: 0 } },
    xaxis: {
      ...noAxis,
      categories: ticks.map((tick, index) => (index % every === Math.floor(every / 2) ? tick : '')),
      labels: { rotate: 0, hideOverlappingLabels: false, style: { fontSize: '11px' } },
    },
    yaxis: {
      forceNiceScale: true,
      labels: { formatter: (value) => (Number.isInteger(value) ? format(value) : '') },
    },
  };
}
