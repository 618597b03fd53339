<!-- @component A position to solve, and then how the answer measures up. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { request, type ApiError } from "../../api/http";
  import type { Puzzle, Solution } from "../../api/protocol";
  import { notices } from "../../player/notices.svelte";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import Badge from "../../ui/grades/Badge.svelte";
  import Choices from "../../ui/grades/Choices.svelte";
  import { isSound, percent, type Mark } from "../../ui/grades/words";
  import Actions from "../../ui/page/Actions.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import PickCards from "./PickCards.svelte";
  import PuzzleLayout from "./PuzzleLayout.svelte";
  import Situation from "./Situation.svelte";

  interface Props {
    puzzle: Puzzle;
    /** The route that takes its answer. */
    path: string;
    onsolved: (mark: Mark) => void;
    /** Shown on the paper until it is answered. */
    intro: Snippet;
    /** Shown under the answer, before the buttons. */
    footnote?: Snippet;
    /** The buttons that lead on. The first takes the focus. */
    onward: Snippet<[busy: boolean]>;
  }
  const { puzzle, path, onsolved, intro, footnote, onward }: Props = $props();

  const VERDICTS: Record<Mark, string> = {
    best: "Just right!",
    close: "Good enough!",
    moot: "No harm done",
    slip: "Nearly",
    mistake: "There is a better choice",
    blunder: "There is a better choice",
  };

  const needed = $derived(puzzle.position.starter ? 1 : 2);
  let picked = $state<string[]>([]);
  let solution = $state.raw<Solution | null>(null);
  let busy = $state(false);
  let trouble = $state("");

  function pick(card: string): void {
    const others = picked.filter((each) => each !== card);
    picked = others.length < picked.length ? others : [...others, card].slice(-needed);
  }

  async function answer(): Promise<void> {
    [busy, trouble] = [true, ""];
    try {
      solution = await request<Solution>("POST", path, { cards: picked });
      // The button that leads on appears where this one was.
      doubleTap.guard();
      onsolved(solution.grade.chosen.mark);
      notices.announce(`${VERDICTS[solution.grade.chosen.mark]} ${solution.why}`);
    } catch (error) {
      trouble = (error as ApiError).message;
    }
    busy = false;
  }
</script>

<PuzzleLayout>
  <Situation {puzzle} />
  <PickCards
    label="Your hand"
    cards={puzzle.position.hand}
    open={solution || busy ? [] : puzzle.playable}
    best={solution?.grade.best.cards}
    {picked}
    onpick={pick}
  />
  {#snippet paper()}
    {#if solution}
      {const { grade, why } = $derived(solution)}
      <Sheet title={VERDICTS[grade.chosen.mark]}>
        <p>
          <b>You {needed === 2 ? "threw" : "laid"} <CardNames cards={grade.chosen.cards} /></b>
          <Badge mark={grade.chosen.mark} />
        </p>
        <p>
          {#if !isSound(grade.chosen.mark)}
            That gives up {percent(grade.loss)} of your chance to win. Better is
            <CardNames cards={grade.best.cards} />.
          {/if}
          {why}
        </p>
        {@render footnote?.()}
        <div {@attach (buttons) => buttons.querySelector("button")?.focus()}>
          <Actions>{@render onward(doubleTap.blocks())}</Actions>
        </div>
        <Choices {grade} />
      </Sheet>
    {:else}
      <Sheet title={needed === 2 ? "Which two do you throw?" : "Which card do you lay?"}>
        {@render intro()}
        {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
        <Actions>
          <Button tone="gold" {busy} disabled={picked.length < needed} onclick={answer}>
            {needed === 2 ? "Send to crib" : picked.length ? "Lay this card" : "Pick a card"}
          </Button>
        </Actions>
      </Sheet>
    {/if}
  {/snippet}
</PuzzleLayout>
