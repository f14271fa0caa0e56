// A histogram of years, in which a range can be dragged.
import { colour } from "../html.js";
import { t } from "../text/index.js";
import { chart } from "./chart.js";

/** @import { Plugin } from "chart.js" */
/** @import { Bucket } from "../data/types.js" */
/** @typedef {{from?: number, to?: number}} Range */

const MOST_BARS = 80;

/**
 * A bar for each year. Years too early to fit are not drawn, but a range may include them.
 * @param {Bucket[]} buckets
 */
function bars(buckets) {
  const counts = new Map(buckets.map(({ value, count }) => [Number(value), count]));
  const thisYear = new Date().getFullYear();
  // One misread year in the future would push the real ones off the chart.
  const known = [...counts.keys()].filter((year) => year <= thisYear + 1);
  const last = Math.max(...(known.length > 0 ? known : counts.keys()));
  const first = Math.min(...counts.keys());
  const length = Math.min(last - first + 1, MOST_BARS);
  const years = Array.from({ length }, (_, index) => last - length + 1 + index);
  return { years, counts: years.map((year) => counts.get(year) ?? 0) };
}

/**
 * @param {number[]} years
 * @param {Range} range
 */
function colours(years, { from = -Infinity, to = Infinity }) {
  const [inside, outside] = [colour("bar"), colour("edge")];
  return years.map((year) => (from <= year && year <= to ? inside : outside));
}

/**
 * @param {number[]} years
 * @param {(range: Range) => void} choose
 * @returns {Plugin}
 */
const brush = (years, choose) => ({
  id: "brush",
  start(drawn) {
    const { canvas } = drawn;
    /** @param {PointerEvent} event */
    const yearAt = (event) => {
      const index = drawn.scales.x.getValueForPixel(event.offsetX) ?? 0;
      return years[Math.min(Math.max(index, 0), years.length - 1)];
    };
    canvas.classList.add("brush");
    canvas.onpointerdown = (down) => {
      const anchor = yearAt(down);
      /** @param {PointerEvent} event */
      const rangeTo = (event) => ({
        from: Math.min(anchor, yearAt(event)),
        to: Math.max(anchor, yearAt(event)),
      });
      canvas.setPointerCapture(down.pointerId);
      canvas.onpointermove = (move) => {
        drawn.data.datasets[0].backgroundColor = colours(years, rangeTo(move));
        drawn.update();
      };
      canvas.onpointerup = (up) => choose(rangeTo(up));
      canvas.onlostpointercapture = () => {
        canvas.onpointermove = canvas.onpointerup = null;
      };
    };
  },
});

/**
 * @param {string} heading
 * @param {Bucket[]} buckets at least one
 * @param {{range: Range, choose: (range: Range) => void}} [selection]
 */
export function histogram(heading, buckets, selection) {
  const { years, counts } = bars(buckets);
  const summary = years.flatMap((year, index) =>
    counts[index] ? `${year}: ${counts[index]}` : [],
  );
  return chart(`${heading}. ${summary.join(", ")}`, {
    type: "bar",
    data: {
      labels: years.map(String),
      datasets: [
        {
          data: counts,
          backgroundColor: colours(years, selection?.range ?? {}),
          categoryPercentage: 1,
          barPercentage: 0.82,
          maxBarThickness: 36,
        },
      ],
    },
    options: {
      interaction: { mode: "index", intersect: false },
      plugins: { tooltip: { callbacks: { label: (bar) => t.documents(Number(bar.raw)) } } },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 18 } },
        y: { border: { display: false }, ticks: { precision: 0, maxTicksLimit: 4 } },
      },
    },
    plugins: selection ? [brush(years, selection.choose)] : [],
  });
}
