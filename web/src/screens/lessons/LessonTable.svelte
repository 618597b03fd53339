<!-- @component A lesson at Quincy's table. The address holds its step, so a reload keeps the place. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { USUAL_GAME, type Lesson, type LessonStep, type View } from "../../api/protocol";
  import { playSound } from "../../art/sound";
  import { me } from "../../player/guest.svelte";
  import { animateCards, measure, type Places } from "../../table/cards/animation";
  import { focusNextMove, onKey } from "../../table/keys";
  import Room from "../../table/layout/Room.svelte";
  import { Seating } from "../../table/seating";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { USUAL_CHOICE } from "../../ui/games/words";
  import { router } from "../../ui/router.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { quincy } from "../quincy/game.svelte";
  import LessonCards from "./LessonCards.svelte";
  import { markDone } from "./progress";
  import Teaching from "./Teaching.svelte";
  import { Tries } from "./tries.svelte";

  const FIRST_COURSE = "first_game";
  const READY =
    "You are ready for a real game, and I will go easy. Yellow notes from the coach will help you, and so will the Hint button.";
  const START = { back: 0, front: 0 };
  const ACTIONS = { pick: "Check", throw: "Send to crib", cut: "Cut the deck", go: "Go" };

  const { lesson }: { lesson: Lesson } = $props();

  const endsInGame = $derived(lesson.course === FIRST_COURSE && !lesson.following);
  const steps = $derived.by((): LessonStep[] => {
    const last = { ...lesson.steps.at(-1)!, say: READY, pegs: [START, START], dealer: null };
    return endsInGame ? [...lesson.steps, last] : [...lesson.steps];
  });
  const asked = $derived(Math.trunc(Number(router.query("step"))) || 0);
  const at = $derived(Math.max(0, Math.min(asked, steps.length - 1)));
  const step = $derived(steps[at]);
  const tries = $derived(new Tries(step));
  const ask = $derived(tries.isSolved ? "next" : step.ask);
  const hasCards = $derived(!!step.cards.length || step.count !== null);
  const brief = $derived(screen.shape === "low" || (hasCards && screen.shape === "tall short"));
  const isLast = $derived(at === steps.length - 1);

  const mood = $derived(tries.isSolved ? "pleased" : tries.wasWrong ? "thinking" : "idle");
  const seating = $derived(
    new Seating([{ name: me.name }, { name: "Quincy", mood }], 0, USUAL_GAME),
  );
  // The room draws only the board and the slates from this.
  const view = $derived({
    seat: 0,
    phase: "show",
    pegs: step.pegs,
    scores: step.pegs.map(({ front }) => front),
    deal: { dealer: step.dealer ?? undefined },
  } as View);

  function go(id: string, to: number): void {
    doubleTap.guard();
    router.go(`/learn/${id}${to ? `?step=${to}` : ""}`, { replace: true });
  }

  function leave(): void {
    if (lesson.following) go(lesson.following.id, 0);
    else if (endsInGame) go(lesson.id, steps.length - 1);
    else router.go("/learn", { replace: true });
  }

  function next(): void {
    if (at === lesson.steps.length - 1) markDone(lesson.id);
    if (!isLast) go(lesson.id, at + 1);
    else if (!endsInGame) leave();
    else {
      me.change({ level: "easy", coach: true, counting: "table", choice: USUAL_CHOICE });
      router.go("/", { replace: true });
      quincy.restart();
    }
  }

  function answer(given: string[]): void {
    doubleTap.guard();
    tries.answer(given);
    if (!tries.wasWrong) playSound("points");
    if (tries.isSolved && !step.praise) next();
  }

  const act = () => (ask === "pick" || ask === "throw" ? answer(tries.picked) : next());

  $effect(() => {
    void [at, ask];
    void tick().then(focusNextMove);
  });
  let main = $state<HTMLElement>();
  let before: Places | null = null;
  $effect.pre(() => {
    void step;
    before = untrack(() => (main && screen.travel ? measure(main) : null));
  });
  $effect(() => {
    void step;
    untrack(() => before && animateCards(main!, before, screen.pace));
  });
</script>

<svelte:window onkeydown={(event) => onKey(event, {})} />

<main data-phase="title" data-screen="Lesson" bind:this={main}>
  <Room {view} {seating} skunks={false} {brief}>
    {#snippet toolbar()}
      <Button icon="back" onclick={() => router.go("/learn", { replace: true })}>Lessons</Button>
    {/snippet}
    {#snippet shelf()}
      <Button disabled={!at} onclick={() => go(lesson.id, at - 1)}>Back</Button>
      <Button disabled={isLast && endsInGame} onclick={leave}>Skip lesson</Button>
      <Button
        tone="gold"
        disabled={ask === "lay" || ask === "choose" || (ask === "throw" && tries.picked.length < 2)}
        data-next={["next", "cut", "go"].includes(ask) || undefined}
        onclick={act}
      >
        {ACTIONS[ask as keyof typeof ACTIONS] ?? (isLast && endsInGame ? "Play a game" : "Next")}
      </Button>
    {/snippet}
    <div class={[screen.shape, { bare: !hasCards }]}>
      {#if hasCards}
        <LessonCards {tries} {ask} {seating} onlay={(card) => answer([card])} oncut={next} />
      {/if}
      <Teaching
        title={isLast && endsInGame ? "Well done" : lesson.title}
        place="{at + 1} of {steps.length}"
        {tries}
        onanswer={answer}
      />
    </div>
  </Room>
</main>

<style>
  main :global(.shelf button) {
    --button-pad: 0.1em;
  }
  div {
    display: grid;
    grid-template: 100% / minmax(0, 1.3fr) minmax(0, 1fr);
    gap: 1.2rem;
    height: 100%;
  }
  .low {
    grid-template-columns: minmax(305px, 1fr) minmax(0, 1fr);
    gap: 0.5rem;
  }
  .tall {
    grid-template: minmax(0, 1.15fr) minmax(0, 1fr) / 100%;
    gap: 0.4rem;
  }
  div.bare {
    grid-template: minmax(0, 17rem) / minmax(0, 32rem);
    place-content: center;
  }
</style>
