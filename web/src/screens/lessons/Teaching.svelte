<!-- @component Quincy's words in a lesson, and the answers to choose from. -->
<script lang="ts">
  import Button from "../../ui/controls/Button.svelte";
  import { fit } from "../../ui/fit";
  import type { Tries } from "./tries.svelte";

  interface Props {
    title: string;
    /** "2 of 5" */
    place: string;
    tries: Tries;
    onanswer: (given: string[]) => void;
  }
  const { title, place, tries, onanswer }: Props = $props();
  const { step, reply, isSolved, wasWrong } = $derived(tries);
</script>

<section class="paper" aria-label="Quincy says">
  <header>
    <h1>{title}</h1>
    <span>{place}</span>
  </header>
  <div class="space" aria-live="polite">
    <div class="words" {@attach fit(step.say + reply)}>
      {#if !isSolved}<p>{step.say}</p>{/if}
      {#if reply}<p class={["reply", { wasWrong }]}>{reply}</p>{/if}
    </div>
  </div>
  {#if step.ask === "choose" && !isSolved}
    <div class="options" role="group" aria-label="Your answer">
      {#each step.answers as { given } (given[0])}
        <Button data-next onclick={() => onanswer([...given])}>{given[0]}</Button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
    padding: 0.3rem 0.6rem 0.35rem;
    border-radius: 0.5rem;
    box-shadow: var(--raised);
  }
  header {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    color: #8f2416;
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.2;
  }
  h1 {
    font: inherit;
  }
  span {
    white-space: nowrap;
  }
  .space {
    display: flex;
    align-items: center;
    container-type: size;
  }
  .words {
    max-height: 100cqh;
    font-size: calc(clamp(1rem, min(6cqw, 13cqh), 1.45rem) * var(--fit, 1));
    font-weight: 600;
    line-height: 1.22;
  }
  .reply {
    color: #1d5a34;
    font-weight: 800;
  }
  .wasWrong {
    color: #8f2416;
  }
  .options {
    display: flex;
    gap: 0.6rem;
    padding-bottom: 0.3rem;
  }
  .options > :global(*) {
    flex: 1;
  }
</style>
