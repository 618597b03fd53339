<!-- @component A county-fair blue ribbon for the winner, 3:4. -->
<script lang="ts">
  import { GLINT, upTo } from "./draw";
  import Picture from "./Picture.svelte";
  import Sprig from "./Sprig.svelte";

  const { target }: { target: number } = $props();

  const PLEATS = [
    [1, "#2f6cae", "#24568c"],
    [0.8, "#fffaf0", "#e6d6b0"],
  ] as const;
</script>

<Picture viewBox="-75 -75 150 200">
  <g stroke="#17304d" stroke-width="1.2">
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1) rotate(-15)">
        <path d="M-16 30H22V122L3 106L-16 122Z" fill={side < 0 ? "#24568c" : "#2f6cae"} />
        <path d="M-11 30V112M17 30V112" stroke="#e9bd5c" stroke-width="1.6" />
      </g>
    {/each}
    {#each PLEATS as [size, light, dark] (size)}
      {#each upTo(24) as i (i)}
        <path
          d="M0 0L-9 -67Q0 -76 9 -67Z"
          transform="scale({size}) rotate({15 * i + 37 * (1 - size)})"
          fill={i % 2 ? light : dark}
          stroke-opacity="0.5"
        />
      {/each}
    {/each}
    <circle r="43" fill="#eebb4d" stroke="#8a5a14" />
    <circle r="39" fill="#f8d673" stroke="#c9922a" />
  </g>
  <g transform="translate(0 31) scale(0.86)"><Sprig colour="#a8741c" leaves={4} /></g>
  <path d={GLINT} transform="translate(0 -26) scale(0.75)" fill="#a8741c" />
  <text y="7" font-size="27" font-weight="900" fill="#5a3510">{target}</text>
</Picture>
