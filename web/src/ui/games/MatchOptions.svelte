<!-- @component One game, the best of so many, or a race to match points. -->
<script lang="ts">
  import { BEST_OF, MATCH_POINTS, type MatchLength, type Variant } from "../../api/protocol";
  import Icon from "../../art/Icon.svelte";
  import Button from "../controls/Button.svelte";
  import Choice from "../controls/Choice.svelte";
  import { matchAbout, matchName } from "./words";

  interface Props {
    match: MatchLength | null;
    variant: Variant;
    onchange: (match: MatchLength | null) => void;
  }
  const { match, variant, onchange }: Props = $props();

  const RACE = "Points race";
  const MATCHES: (MatchLength | null)[] = [
    null,
    ...BEST_OF.map((length) => ({ kind: "best_of" as const, length })),
    { kind: "points", length: 7 },
  ];
  const nameOf = (match: MatchLength | null) =>
    match?.kind === "points" ? RACE : matchName(match);
</script>

{#snippet step(label: string, icon: "minus" | "plus", length: number)}
  <Button
    aria-label={label}
    disabled={length < MATCH_POINTS.least || length > MATCH_POINTS.most}
    onclick={() => onchange({ kind: "points", length })}
  >
    <span class="icon"><Icon name={icon} /></span>
  </Button>
{/snippet}

<div>
  <Choice
    label="Match"
    options={Object.fromEntries(MATCHES.map(nameOf).map((name) => [name, name]))}
    value={nameOf(match)}
    onchange={(name) => onchange(MATCHES.find((each) => nameOf(each) === name) ?? null)}
  />
  <div class="about">
    <p aria-live="polite">{match ? matchAbout(match, variant) : "The first home wins."}</p>
    {#if match?.kind === "points"}
      {@render step("A shorter race", "minus", match.length - 1)}
      <b>{match.length}</b>
      {@render step("A longer race", "plus", match.length + 1)}
    {/if}
  </div>
</div>

<style>
  /* Room is kept for a race's buttons, so that choosing one moves nothing under the finger. */
  .about {
    --button-pad: 0.5em;
    display: flex;
    gap: 0.3rem;
    align-items: start;
    min-height: clamp(2.6rem, 9rem - 18vw, 4.8rem);
    margin-top: 0.45rem;
  }
  p {
    flex: 1;
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.25;
  }
  b {
    width: 1.3em;
    font-size: 1.3rem;
    line-height: var(--touch);
    text-align: center;
  }
  .icon {
    width: 1.2rem;
    height: 1.2rem;
  }
</style>
