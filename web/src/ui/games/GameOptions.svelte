<!-- @component Which game, how far, and how many of them, for a cream ground. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameChoice } from "../../api/protocol";
  import Choice from "../controls/Choice.svelte";
  import MatchOptions from "./MatchOptions.svelte";
  import { GAMES, targetsOf, variantOf, type GameName } from "./words";

  interface Props {
    choice: GameChoice;
    onchange: (choice: GameChoice) => void;
    /** Offers only the games for two. */
    forTwo?: boolean;
    /** Offers no matches. */
    single?: boolean;
    children?: Snippet;
  }
  const { choice, onchange, forTwo, single, children }: Props = $props();
  const { game, target, match } = $derived(choice);

  const usually = (game: GameName) => ({ game, target: targetsOf(game)[0] });
  const games = $derived(
    (Object.keys(GAMES) as GameName[]).filter(
      (game) => !forTwo || variantOf(usually(game)).seats === 2,
    ),
  );
  const targets = $derived(targetsOf(game));

  /** A shortened game stays short. Five-card's 61 was not chosen, so it is not carried over. */
  function choose(next: GameName): void {
    const stays = target !== targets[0] && targetsOf(next).includes(target);
    onchange({ ...usually(next), ...(stays && { target }), match });
  }
</script>

<div class="options">
  <div class="games">
    <Choice
      label="Game"
      options={Object.fromEntries(games.map((game) => [game, GAMES[game].name]))}
      value={game as string}
      onchange={(game) => choose(game as GameName)}
    />
    <p aria-live="polite">{GAMES[game].about}</p>
  </div>
  <Choice
    label="Played to"
    options={Object.fromEntries(targets.map((target) => [`to ${target}`, `${target} points`]))}
    value="to {target}"
    onchange={(key) => onchange({ game, target: Number(key.slice(3)), match })}
  />
  {#if !single}
    <MatchOptions
      {match}
      variant={variantOf(choice)}
      onchange={(match) => onchange({ game, target, match })}
    />
  {/if}
  {@render children?.()}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    text-align: start;
  }
  .games {
    --choice-basis: 40%;
  }
  /* Two lines are kept for it, so that choosing a game moves nothing under the finger. */
  p {
    min-height: 2.5em;
    margin-top: 0.35rem;
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.25;
  }
  @media (min-width: 560px) {
    .games {
      --choice-basis: auto;
    }
    p {
      min-height: 0;
    }
  }
</style>
