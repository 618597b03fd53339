<!-- @component Three or four chairs round a table, as they will be in the game: one's own is nearest. -->
<script lang="ts">
  import type { Chair } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Place from "./Place.svelte";

  interface Props {
    chairs: Chair[];
    own: number;
    busy: boolean;
    /** Only the host can change the chairs. */
    onpress?: (seat: number) => void;
    onswap: () => void;
  }
  const { chairs, own, busy, onpress, onswap }: Props = $props();

  const partners = $derived(chairs.length === 4);
  const places = $derived(partners ? ["near", "left", "far", "right"] : ["near", "left", "right"]);
  const ROLES: Record<string, string> = { near: "You", far: "Your partner" };
</script>

<div class={["places", { partners }]} role="group" aria-label="The chairs">
  <div class="table"></div>
  {#each places as place, fromOwn (place)}
    {const seat = $derived((own + fromOwn) % chairs.length)}
    <div class={place}>
      <Place
        chair={chairs[seat]}
        role={ROLES[place]}
        where={place === "far" ? "across the table" : `on your ${place}`}
        {busy}
        onpress={onpress && seat !== own ? () => onpress(seat) : undefined}
      />
    </div>
  {/each}
  {#if partners && onpress}
    <div class="swap"><Button {busy} onclick={onswap}>Change partners</Button></div>
  {/if}
</div>

<style>
  .places {
    position: relative;
    display: grid;
    grid-template-areas: "left . right" ". near .";
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35rem;
    align-items: center;
  }
  .partners {
    grid-template-areas: "left far right" "left swap right" "left near right";
    grid-template-rows: auto minmax(var(--touch), auto) auto;
  }
  .places > div {
    position: relative;
  }
  .places > .table {
    position: absolute;
    inset: 12% 9%;
    border: 0.3rem solid var(--wood);
    border-radius: 50%;
    background: var(--table) url("../../../art/textures/table.webp");
    box-shadow: inset 0 0 1rem #0007;
  }
  .near {
    grid-area: near;
  }
  .left {
    grid-area: left;
  }
  .far {
    grid-area: far;
  }
  .right {
    grid-area: right;
  }
  .swap {
    --button-pad: 0.2em;
    --button-text: 0.92rem;
    display: grid;
    grid-area: swap;
    margin-bottom: 0.17rem;
  }
</style>
