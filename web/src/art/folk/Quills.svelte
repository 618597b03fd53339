<!-- @component Quincy's quills: the mane behind his head, or the forelock on it. -->
<script lang="ts">
  import { upTo, wobble } from "../draw";

  const { part }: { part: "mane" | "forelock" } = $props();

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
  const ROWS: Record<typeof part, Row[]> = {
    mane: [
      { count: 37, fan: 124, root: 60, reach: 160, width: 7.5, shaft: "#2c1a0f", tip: "#e6cf9f" },
      { count: 32, fan: 126, root: 55, reach: 142, width: 8, shaft: "#442917", tip: "#fbf1d6" },
      { count: 27, fan: 124, root: 50, reach: 121, width: 8, shaft: "#5d3a20", tip: "#ecce95" },
      { count: 22, fan: 122, root: 45, reach: 101, width: 9, shaft: "#744929", tip: "#a97645" },
    ],
    forelock: [
      { count: 7, fan: 30, root: 50, reach: 100, width: 7.5, shaft: "#93603a", tip: "#f3dfb2" },
    ],
  };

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

{#each ROWS[part] as row (row)}
  <path
    d={whole(row, 0)}
    fill={row.shaft}
    stroke={part === "mane" ? "#24140a" : "none"}
    stroke-width="1.2"
  />
  <path d={whole(row, 0.62)} fill={row.tip} />
{/each}
