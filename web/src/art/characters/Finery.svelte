<!-- @component A visitor's hat and spectacles, drawn over a head whose centre is the origin. -->
<script lang="ts">
  import { mirrored, upTo } from "../draw";
  import type { Hat, Spectacles } from "./visitors";

  interface Props {
    hat: Hat;
    spectacles: Spectacles;
    wool: string;
    scarf: string;
  }
  const { hat, spectacles, wool, scarf }: Props = $props();
</script>

{#if hat === "bobble"}
  <circle cy="-122" r="15" fill={scarf} />
  <path d={mirrored("M0 -114C34 -114 54 -96 56 -68L0 -68")} fill={wool} />
  <path d={mirrored("M0 -82Q32 -82 59 -72Q65 -62 60 -52Q32 -62 0 -62")} fill={scarf} />
{:else if hat === "cap"}
  <path d={mirrored("M0 -108C44 -108 76 -92 66 -62L0 -66")} fill={wool} />
  <path d={mirrored("M0 -80Q44 -80 66 -62Q68 -50 56 -52Q28 -60 0 -58")} fill={scarf} />
  <circle cy="-108" r="5" fill={scarf} />
{:else if hat === "topper"}
  <path d={mirrored("M0 -132Q26 -132 42 -127L36 -68L0 -68")} fill="#37323a" />
  <path d={mirrored("M0 -92L38 -92L36 -72L0 -72")} fill={scarf} />
  <path d={mirrored("M0 -74Q44 -74 64 -80Q70 -58 0 -58")} fill="#37323a" />
{:else if hat === "straw"}
  <ellipse cy="-72" rx="90" ry="16" fill="#edcb6e" />
  <path d={mirrored("M0 -118C30 -118 42 -106 44 -76Q24 -69 0 -69")} fill="#edcb6e" />
  <path d={mirrored("M0 -85Q24 -85 42 -91L44 -76Q24 -69 0 -69")} fill={wool} />
{:else if hat === "flower"}
  <g transform="translate(-46 -72)">
    {#each upTo(6) as petal (petal)}
      <ellipse cy="-19" rx="11" ry="15" transform="rotate({petal * 60})" fill={scarf} />
    {/each}
    <circle r="11" fill={wool} />
  </g>
{/if}
{#if spectacles}
  {const round = $derived(spectacles === "round")}
  <g fill="#fff" fill-opacity="0.18" stroke={round ? "#2e1a0d" : "#8f2416"} stroke-width="5">
    {#each [-56, 7] as x (x)}
      <rect {x} y={round ? -37 : -32} width="49" height={round ? 49 : 39} rx={round ? 25 : 8} />
    {/each}
    <path d="M-7 -16Q0 -21 7 -16M56 -17L73 -22M-56 -17L-73 -22" fill="none" />
  </g>
{/if}
