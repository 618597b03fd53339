<!-- @component The mane of quills behind Quincy's head. -->
<script lang="ts">
  import { upTo, wobble } from "../draw";

  interface Row {
    count: number;
    /** How far the row fans out to each side of upright, in degrees. */
    fan: number;
    root: number;
    reach: number;
    width: number;
    shaft: string;
    tip: string;
  }
  const ROWS: Row[] = [
    { count: 39, fan: 136, root: 60, reach: 156, width: 8.5, shaft: "#2c1a0f", tip: "#ecd7a8" },
    { count: 32, fan: 136, root: 55, reach: 141, width: 9, shaft: "#3d2414", tip: "#fdf4dc" },
    { count: 29, fan: 134, root: 50, reach: 120, width: 9, shaft: "#52321b", tip: "#c99a5e" },
    { count: 24, fan: 130, root: 45, reach: 103, width: 9.5, shaft: "#633d21", tip: "#7d502d" },
  ];

  /** The outline of one quill, from the fraction `from` of its length to its point. */
  function quill(row: Row, i: number, from: number): string {
    const across = (2 * i) / (row.count - 1) - 1;
    const angle = ((across * row.fan + 3 * wobble(i + row.reach) - 1.5) * Math.PI) / 180;
    const length = row.reach * (0.89 + 0.11 * wobble(i * 3 + row.count)) - row.root;
    const edge = (t: number, side: number): string => {
      // Each quill curves upward a little, as if brushed back.
      const turn = angle - 0.2 * Math.sin(angle) * t * t;
      const r = row.root + length * t;
      const half = side * row.width * (1 - t ** 2.4);
      const x = 1.17 * r * Math.sin(turn) + half * Math.cos(turn);
      return `${x.toFixed(1)} ${(half * Math.sin(turn) - r * Math.cos(turn)).toFixed(1)}`;
    };
    const steps = upTo(6).map((step) => from + ((1 - from) * step) / 5);
    const up = steps.map((t) => edge(t, 1));
    const down = steps.map((t) => edge(t, -1)).reverse();
    return `M${[...up, ...down].join("L")}L${edge(from + 0.09, 0)}Z`;
  }

  const whole = (row: Row, from: number): string =>
    upTo(row.count)
      .map((i) => quill(row, i, from))
      .join("");
</script>

{#each ROWS as row (row)}
  <path d={whole(row, 0)} fill={row.shaft} stroke="#24140a" stroke-width="1.2" />
  <path d={whole(row, 0.62)} fill={row.tip} />
{/each}
