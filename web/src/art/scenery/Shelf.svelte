<!-- @component A shelf of goods, 3:1. -->
<script lang="ts">
  import { mirrored } from "../draw";
  import Picture from "../Picture.svelte";
  import Jar from "./Jar.svelte";
  import Jug from "./Jug.svelte";
  import Tin from "./Tin.svelte";

  const { goods = "pantry" }: { goods?: "pantry" | "sweets" } = $props();
  const APPLES = [
    [-22, -31, "#c8412a"],
    [21, -31, "#d9a535"],
    [-9, -42, "#9fb04a"],
    [10, -43, "#c8412a"],
    [0, -30, "#d5532f"],
  ] as const;
  const STICKS = [
    [-14, "#c8412a"],
    [14, "#3d7a4c"],
    [0, "#c8412a"],
  ] as const;
</script>

<Picture viewBox="-195 -96 390 130" spill>
  <path d="M-188 10H188L184 24H-184Z" fill="#170a03" opacity="0.3" />
  <g stroke="#2e1a0d" stroke-width="1.4">
    {#if goods === "pantry"}
      <g transform="translate(-150)"><Tin label="TEA" colour="#b23a2a" height={62} /></g>
      <g transform="translate(-84)"><Tin label="OATS" colour="#2a619c" height={78} /></g>
      <g transform="translate(-16)"><Jug /></g>
      <g transform="translate(52)"><Jar colours={["#f0bb3e", "#e68a2e"]} /></g>
      <g transform="translate(132)">
        {#each APPLES as [x, y, fill] (x)}
          <circle cx={x} cy={y} r="12" {fill} />
          <path d="M{x} {y - 8}l2 -7" />
          <path
            d="M{x - 7} {y - 2}q0 -4 3 -5"
            fill="none"
            stroke="#fff"
            stroke-width="2"
            opacity="0.5"
          />
        {/each}
        <path d="M-39 -27H39L32 0H-32Z" fill="#d9ac66" />
        <path d="M-24 -26L-20 0M-8 -26L-7 0M8 -26L7 0M24 -26L20 0M-35 -12H35" stroke="#8a5a2c" />
        <rect x="-42" y="-30" width="84" height="7" rx="3" fill="#ebc686" />
      </g>
    {:else}
      <g transform="translate(-152)"><Jar colours={["#fff6e4", "#d5402c"]} /></g>
      <g transform="translate(-92) scale(1.12)">
        <Jar colours={["#7fb552", "#f0bb3e", "#d5402c"]} rows={5} />
      </g>
      <g transform="translate(-24)"><Tin label="COCOA" colour="#3d7a4c" height={60} /></g>
      <g transform="translate(38)">
        {#each STICKS as [lean, stripe] (lean)}
          <g transform="rotate({lean}) scale({lean < 0 ? -1 : 1} 1)" fill="none">
            <path d="M0 -8V-68a7 7 0 0 1 14 0" stroke-width="7.5" />
            <path d="M0 -8V-68a7 7 0 0 1 14 0" stroke="#fff6e4" stroke-width="5" />
            <path
              d="M0 -8V-68a7 7 0 0 1 14 0"
              stroke={stripe}
              stroke-width="5"
              stroke-dasharray="4 5"
              stroke-linecap="butt"
            />
          </g>
        {/each}
        <path d="M-20 -38H20L17 0H-17Z" fill="#2a619c" />
        <path d="M-18 -29H18M-16 -9H16" stroke="#f6ecd3" stroke-width="2.5" />
      </g>
      <g transform="translate(96) scale(0.92)"><Jar colours={["#b5702f", "#e3b066"]} rows={3} /></g>
      <g transform="translate(152) scale(0.9)"><Jug /></g>
    {/if}
    <path d={mirrored("M142 10L156 10C156 20 150 20 149 33L142 33Z")} fill="#8a5a2c" />
    <rect x="-192" width="384" height="11" rx="2.5" fill="#b57f45" />
    <path d="M-189 2.5H189" stroke="#e2b577" stroke-width="2" />
  </g>
</Picture>
