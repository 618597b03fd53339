<!-- @component A corner of the store: Quincy under a sign, and a table whose papers scroll. -->
<script lang="ts" module>
  let left: { place: string; top: number } | undefined;
</script>

<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { on } from "svelte/events";
  import type { Mood } from "../../art/characters/mood";
  import Paws from "../../art/characters/Paws.svelte";
  import Quincy from "../../art/characters/Quincy.svelte";
  import Shelf from "../../art/scenery/Shelf.svelte";
  import TableTop from "../../art/scenery/TableTop.svelte";
  import Wall from "../../art/scenery/Wall.svelte";
  import Button from "../controls/Button.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { focusOn } from "../focus";
  import { router } from "../router.svelte";
  import { screen } from "../screen.svelte";

  interface Props {
    title: string;
    /** Where Back leads if this is the first page visited. */
    back?: string;
    mood?: Mood;
    /** The greatest width of what lies on the table, in rem. */
    width?: number;
    /** It lies in the middle of the table, and not at the far edge. */
    centred?: boolean;
    children: Snippet;
  }
  const { title, back = "/", mood = "idle", width = 62, centred, children }: Props = $props();
  const id = $props.id();

  const leave = () => router.back(back);

  /** Coming back to a page finds it scrolled as it was left. */
  function resume(table: HTMLElement) {
    const place = untrack(() => `${router.depth} ${router.path}`);
    if (!table.contains(document.activeElement)) focusOn(table);
    if (left?.place === place) table.scrollTop = left.top;
    return on(table, "scroll", () => (left = { place, top: table.scrollTop }));
  }
</script>

<main data-phase="title" data-screen={title} class={screen.shape} style:--width="{width}rem">
  <div class="wall" aria-hidden="true">
    <Wall />
    {#if screen.shape === "wide"}<div class="goods"><Shelf goods="pantry" /></div>{/if}
  </div>
  <div class="top"><TableTop /></div>
  <div class="head">
    {#if screen.shape === "wide"}
      <Button icon="back" onclick={leave}>Back</Button>
    {:else}
      <IconButton icon="back" label="Back" onclick={leave} />
    {/if}
    <h1 {id} class="sign">{title}</h1>
    <div class="quincy" aria-hidden="true">
      <Quincy {mood} motion={screen.motion} />
      <div class="paws"><Paws /></div>
    </div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div class="scroll" tabindex="0" role="group" aria-labelledby={id} data-scrolls {@attach resume}>
    <div class={["papers", { centred }]}>{@render children()}</div>
  </div>
</main>

<style>
  main {
    --head: 7.2rem;
    --gap: 1.1rem;
    display: grid;
    grid-template: var(--head) minmax(0, 1fr) / 100%;
    height: 100dvh;
    padding: var(--safe-top) var(--safe-right) 0 var(--safe-left);
    overflow: clip;
  }
  main > div {
    position: relative;
    grid-area: 1 / 1;
    min-height: 0;
  }
  .wall {
    --light-x: 72%;
    overflow: hidden;
  }
  .goods {
    position: absolute;
    bottom: 0.4rem;
    left: calc(50% - 26rem);
    height: 4.6rem;
    aspect-ratio: 3;
  }
  @media (max-width: 1099px) {
    .goods {
      display: none;
    }
  }
  .head {
    z-index: 1;
    display: grid;
    grid-template: 100% / 1fr auto 1fr;
    gap: 0.4rem;
    place-items: center start;
    padding: 0 1.2rem;
  }
  h1 {
    padding: 0.42em 0.9em 0.36em;
    border-radius: 0.35rem;
    outline: 1.5px solid var(--gold);
    outline-offset: -0.2em;
    color: var(--gold-light);
    background: #1e3f39 linear-gradient(#ffffff14, transparent);
    box-shadow: var(--raised);
    font-size: 2rem;
    text-shadow: 0 2px #0008;
    white-space: nowrap;
  }
  .quincy {
    position: relative;
    align-self: end;
    width: calc(var(--head) * 1.3);
    height: calc(var(--head) * 0.975);
    margin-left: 3rem;
  }
  .paws {
    position: absolute;
    bottom: -7%;
    left: 24%;
    width: 52%;
    aspect-ratio: 4;
  }
  main > :is(.top, .scroll) {
    grid-row: 2;
  }
  .scroll {
    margin-top: 0.6rem;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
    scrollbar-color: var(--gold) transparent;
    scroll-padding: 1rem;
  }
  .scroll:focus-visible {
    outline: 1px solid #fff9;
  }
  .papers {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap);
    max-width: calc(var(--width) + 4rem);
    margin: 0 auto;
    padding: 1.3rem 2rem calc(2rem + var(--safe-bottom));
  }
  .wide .centred {
    align-content: center;
    min-height: 94%;
  }
  :is(.tall, .low) {
    --gap: 0.75rem;
    --corner: 0px;
    & .head {
      padding: 0 0.3rem 0 0.5rem;
    }
    & .quincy {
      justify-self: end;
      margin: 0;
    }
    & .papers {
      padding: 0.7rem 0.5rem calc(1.2rem + var(--safe-bottom));
    }
  }
  .tall {
    --head: min(4.6rem, 20vw);
    & h1 {
      padding-inline: 0.65em;
      font-size: min(1.6rem, 5.8vw);
    }
  }
  .low {
    --head: 3.2rem;
    & h1 {
      font-size: 1.25rem;
    }
    & .quincy {
      justify-self: start;
      margin-left: 1.5rem;
    }
    & .papers {
      padding-inline: 1.2rem;
    }
  }
</style>
