<!-- @component A QR code, with the white margin that scanners need. A 1 in `rows` is a dark square. -->
<script lang="ts">
  const MARGIN = 4;

  const { rows, label }: { rows: string[]; label: string } = $props();

  const size = $derived(rows.length + 2 * MARGIN);
  const squares = $derived(
    rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(
        (run) => `M${run.index + MARGIN} ${y + MARGIN}h${run[0].length}v1h-${run[0].length}z`,
      ),
    ),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares.join("")} fill="#1c0d04" />
</svg>

<style>
  svg {
    display: block;
    border-radius: 0.4rem;
    background: #fff;
    box-shadow: 0 1px 4px #0006;
  }
</style>
