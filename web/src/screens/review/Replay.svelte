<!-- @component The game again on the table, a moment at a time, with every card face up. -->
<script lang="ts">
  import type { View } from "../../api/protocol";
  import Room from "../../table/layout/Room.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { screen } from "../../ui/screen.svelte";
  import Commentary from "./Commentary.svelte";
  import OpenCards from "./OpenCards.svelte";
  import type { Perspective } from "./perspective";

  interface Props {
    perspective: Perspective;
    at: number;
    ongo: (moment: number) => void;
    onleave: () => void;
  }
  const { perspective, at, ongo, onleave }: Props = $props();

  const { review, seat } = $derived(perspective);
  const moment = $derived(review.moments[at]);
  const fault = $derived(perspective.faultAfter(at));
  const nextDeal = $derived(review.moments.findIndex(({ deal }) => deal > moment.deal));
  // The room draws only the board and the slates from this. The cards are laid out here.
  const view = $derived({
    seat,
    phase: "show",
    pegs: moment.pegs,
    scores: moment.pegs.map(({ front }) => front),
    deal: { dealer: moment.dealer },
  } as View);

  const go = (to: number) => review.moments[to] && ongo(to);

  function onkeydown(event: KeyboardEvent): void {
    // Safari refuses to change the address as fast as a held key repeats.
    if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    const last = review.moments.length - 1;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) go(to);
    else if (event.key === "Escape") onleave();
  }
</script>

<svelte:window {onkeydown} />

<main data-phase="over" data-screen="Replay">
  <h1 class="unseen">The game, step by step</h1>
  <Room {view} seating={perspective.seating} skunks={review.skunks} brief>
    {#snippet toolbar()}
      <Button icon="back" aria-label="Back to the review" onclick={onleave}>
        {screen.shape === "wide" ? "Back to the review" : "Review"}
      </Button>
    {/snippet}
    {#snippet shelf()}
      <Button disabled={at === 0} onclick={() => go(at - 1)}>Step back</Button>
      <Button
        tone="gold"
        disabled={at === review.moments.length - 1}
        onclick={() => go(at + 1)}
        {@attach (button) => button.focus()}
      >
        Next
      </Button>
      <Button disabled={nextDeal < 0} onclick={() => go(nextDeal)}>Next deal</Button>
      <Button disabled={!fault} onclick={() => go(fault!.moment)}>Next mistake</Button>
    {/snippet}
    <div class={[screen.shape, { many: perspective.seating.many }]}>
      <OpenCards {perspective} {at} />
      <Commentary {perspective} {at} />
    </div>
  </Room>
</main>

<style>
  div {
    display: grid;
    grid-template: 100% / minmax(0, 1.4fr) minmax(0, 1fr);
    gap: 1.2rem;
    height: 100%;
  }
  .low {
    grid-template-columns: minmax(0, 1fr) minmax(15.5rem, 0.85fr);
    gap: 0.6rem;
  }
  .tall {
    grid-template: min(72vw, 54%) minmax(0, 1fr) / 100%;
    gap: 0.5rem;
  }
  .tall.many {
    grid-template-rows: min(88vw, 69%) minmax(0, 1fr);
  }
</style>
