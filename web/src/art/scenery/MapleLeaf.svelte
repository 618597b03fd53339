<!-- @component A maple leaf, 40 across, centred on the origin, for use inside a drawing. -->
<script lang="ts">
  import { mirrored } from "../draw";

  const { colour }: { colour: string } = $props();
  const OUTLINE = mirrored("M0 -21L4 -13L9 -15L7 -3L13 -9L14 -5L21 -6L18 2L21 4L10 11L11 15L0 13");
</script>

<path d={OUTLINE} fill={colour} />
<path
  d={mirrored("M0 21L0 -13M0 11L13 0")}
  fill="none"
  stroke="#4a200c"
  stroke-width="1.2"
  opacity="0.55"
/>
