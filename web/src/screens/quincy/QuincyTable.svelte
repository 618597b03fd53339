<!-- @component The table against the computer: its players, Undo, Hint and Pause. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Stance } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { me } from "../../player/guest.svelte";
  import { Stored } from "../../player/stored";
  import Scores from "../../table/scoring/Scores.svelte";
  import Table from "../../table/Table.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import CommonTools from "../../ui/controls/CommonTools.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { dialogs } from "../../ui/dialog/open.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { router } from "../../ui/router.svelte";
  import { LEVELS } from "../../ui/words";
  import { Coach } from "./coach.svelte";
  import { quincy } from "./game.svelte";
  import { Hints } from "./hints.svelte";
  import { Computers } from "./remarks/computers.svelte";

  const { gameState } = quincy;
  const hints = new Hints(gameState);
  $effect(() => hints.listen());
  const coach = new Coach(gameState);
  $effect(() => coach.listen());
  const computers = new Computers(gameState);
  $effect(() => computers.listen());

  const id = $derived(gameState.snapshot?.game);
  const storedPause = new Stored("tab", "cribbage.paused");
  /** A pause belongs to one game, so a new game starts without it. */
  let pausedGame = $state(storedPause.get());
  const paused = $derived(pausedGame === id);

  function setPaused(on: boolean): void {
    pausedGame = on ? id! : null;
    storedPause.set(pausedGame);
    doubleTap.guard();
  }

  // Neither runs on a reload, which is to change nothing.
  onDestroy(() => storedPause.set(null));
  onDestroy(() => quincy.leaveResult());

  let scoresOpen = $state(false);

  // Nothing happens behind a dialog, or while the player is on another screen.
  $effect(() => {
    const held = paused || scoresOpen || !!dialogs.current;
    untrack(() => gameState.setPaused(held));
  });
  $effect(() => () => gameState.setPaused(true));

  $effect(() => {
    if (!paused) return;
    const running = document.getAnimations().filter(({ playState }) => playState === "running");
    running.forEach((animation) => animation.pause());
    return () => running.forEach((animation) => animation.play());
  });

  const view = $derived(gameState.view!);
  const over = $derived(view.phase === "over");
  const tag = $derived(LEVELS[gameState.snapshot!.level!]);
  const players = $derived(
    view.computers.map((name, seat) =>
      name
        ? { name, tag, mood: computers.moodOf(seat), says: computers.remarkOf(seat) }
        : { name: me.name },
    ),
  );

  const stance = new Query<Stance>(() => {
    const { variant } = gameState;
    const { move, scores, deal } = gameState.view ?? {};
    if (!me.settings.coach || move !== "discard") return null;
    return `/analysis/stance?game=${variant.game}&target=${variant.target}&dealer=${deal!.dealer}&scores=${scores!.join("+")}`;
  });

  const goOn = () => (quincy.inMatch ? quincy.nextInMatch() : quincy.restart());

  const keys = $derived({
    u: () => gameState.undo(),
    h: () => over || hints.ask(),
    l: () => (scoresOpen = true),
    ...(paused ? { escape: () => setPaused(false) } : {}),
  });
</script>

{#snippet pause()}
  <div class="pause paper">
    <h2 class="sign">Paused</h2>
    <p>{view.computers.length > 2 ? "Everyone" : "Quincy"} will wait as long as you like.</p>
    <Button tone="gold" big icon="play" data-next onclick={() => setPaused(false)}>Resume</Button>
  </div>
{/snippet}

{#key id}
  <Table
    {gameState}
    {players}
    advice={hints.advice ?? coach.advice}
    remark={gameState.picks.cards.length ? "" : stance.value?.words}
    {keys}
    cover={paused ? pause : undefined}
  >
    {#snippet toolbar()}
      <IconButton icon="restart" label="Restart" onclick={() => quincy.restart()} />
      <IconButton
        icon="pause"
        label="Pause"
        aria-pressed={paused}
        onclick={() => setPaused(!paused)}
      />
      <CommonTools />
    {/snippet}
    {#snippet shelf()}
      <Button
        icon={coach.offering ? undefined : "undo"}
        tone={coach.offering ? "gold" : "cream"}
        disabled={!gameState.canUndo}
        onclick={keys.u}
      >
        {coach.offering ? "Take back" : "Undo"}
      </Button>
      <Button icon="hint" disabled={over || paused} onclick={keys.h}>Hint</Button>
      <Button icon="scores" onclick={keys.l}>Scores</Button>
      <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
    {/snippet}
    {#snippet ending()}
      <Button tone="gold" big data-next busy={quincy.starting} onclick={goOn}>
        {quincy.inMatch ? "Next game" : me.settings.choice.match ? "Another match" : "Another game"}
      </Button>
      <Button big onclick={() => router.go(`/review/${id}`)}>Review</Button>
    {/snippet}
  </Table>
{/key}

{#if scoresOpen}<Scores {gameState} {players} onclose={() => (scoresOpen = false)} />{/if}

<style>
  .pause {
    display: grid;
    gap: 0.7rem;
    padding: 1.3rem 1.5rem 1.5rem;
    border-radius: 0.7rem;
    outline: 3px double var(--red);
    outline-offset: -0.55rem;
    box-shadow: var(--raised);
    text-align: center;
  }
  h2 {
    color: #9c2d1f;
    font-size: 2.2rem;
  }
</style>
